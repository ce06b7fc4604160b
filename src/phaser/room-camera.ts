import type { System } from './system';

export interface RoomCameraOptions {
  dim?: number;
}

export class RoomCamera implements System {
  end(): void {}
}

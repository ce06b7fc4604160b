export type { RoomCameraOptions } from './options';
export { RoomCamera } from './room-camera';

import type { Session } from '../session';
import type { Stage } from '../stage/stage';
import type { System } from '../system';
import { Director } from './director';

/** Takes over the main camera while `camera: 'room'` is set and a player is tracked. */
export class RoomCamera implements System {
  private director?: Director;

  constructor(private readonly session: Session) {}

  enter(stage: Stage): void {
    // The last director is not released, since the new stage has given the camera its own bounds.
    this.director = undefined;
    stage.onClose(() => this.director?.undim());
    this.afterPhysics(0, 0);
  }

  afterPhysics(_time: number, delta: number): void {
    const { stage, camera } = this.session;
    const { roster, cameras } = this.session.party!;
    const heroes = roster.heroes.filter((hero) => cameras.of(hero) === camera);
    const isOn = stage && roster.options.camera === 'room' && heroes.length > 0;
    if (this.director && (!isOn || this.director.camera !== camera)) {
      this.director.release();
      this.director = undefined;
    }
    if (isOn) (this.director ??= new Director(stage, camera)).update(heroes, roster.options.roomCamera ?? {}, delta);
  }

  beforeRender(): void {
    this.director?.draw();
  }
}

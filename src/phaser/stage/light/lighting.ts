import type * as Phaser from 'phaser';
import type { Session } from '../../session';
import type { Stage } from '../stage';
import type { System } from '../../system';
import { LightSheet } from './sheet';

/** Draws the light of each stage that has any, for each camera that shows it. */
export class Lighting implements System {
  private readonly sheets = new Map<Phaser.Cameras.Scene2D.Camera, LightSheet>();
  /** It stands still while the scene is paused. */
  private time = 0;

  constructor(private readonly session: Session) {}

  enter(stage: Stage): void {
    stage.light?.field.open(() => this.session.heroes);
    stage.onClose(() => this.keepOnly([]));
  }

  afterPhysics(_time: number, delta: number): void {
    const light = this.session.stage?.light;
    this.time += delta;
    light?.advance(delta);
    // Remove finished lights here too, since a headless game never renders.
    light?.field.catchUp();
  }

  beforeRender(): void {
    const { stage, scene } = this.session;
    const light = stage?.light;
    if (!light) return;
    const isFullDay = light.ambient === 1 && light.ambientColour === 0xffffff;
    const cameras = scene.sys.cameras.cameras.filter(
      (each) => !isFullDay && each.visible && stage.tiles.isShownBy(each),
    );
    this.keepOnly(cameras);
    light.field.catchUp();
    for (const camera of cameras) {
      if (!this.sheets.has(camera)) this.sheets.set(camera, new LightSheet(stage, light, camera));
      this.sheets.get(camera)!.draw(this.time);
    }
  }

  private keepOnly(cameras: readonly Phaser.Cameras.Scene2D.Camera[]): void {
    for (const [camera, sheet] of this.sheets)
      if (!cameras.includes(camera) && this.sheets.delete(camera)) sheet.destroy();
  }
}

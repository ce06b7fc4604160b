import type * as Phaser from 'phaser';
import type { Actor, Point } from '../actor';
import { targetOf } from '../stage/camera';
import type { Stage } from '../stage/stage';

/**
 * Makes a camera follow one hero. If the game makes the camera follow something else, that is left alone until the next
 * call to `track`.
 */
export class Follower {
  protected heroes: readonly Actor[] = [];

  constructor(protected readonly camera: Phaser.Cameras.Scene2D.Camera) {}

  /** Whether the camera still follows what it was told to. */
  get isInCharge(): boolean {
    return this.heroes.includes(targetOf(this.camera) as Actor);
  }

  /** The other parameters are for the subclass `Framing`, which follows several heroes. */
  aim(heroes: readonly Actor[], maxZoomOut?: number, stage?: Stage): void;
  aim(heroes: readonly Actor[]): void {
    if (heroes.length === 0 && this.isInCharge) this.camera.stopFollow();
    if (heroes.length > 0 && targetOf(this.camera) !== heroes[0]) this.follow(heroes[0]);
    this.setHeroes(heroes);
  }

  update?(stage: Stage, delta: number): void;

  /** Moves the camera to the heroes with no easing. */
  jump(stage: Stage): void {
    if (!this.isInCharge) return;
    this.update?.(stage, Infinity);
    const { x, y } = targetOf(this.camera)!;
    this.camera.centerOn(x, y);
  }

  protected setHeroes(heroes: readonly Actor[]): void {
    for (const hero of this.heroes) hero.off('destroy', this.drop, this);
    for (const hero of heroes) hero.on('destroy', this.drop, this);
    this.heroes = heroes;
  }

  /** With its default arguments, startFollow would reset the camera's rounding and lerp. */
  protected follow(target: Point): void {
    const { camera } = this;
    camera.startFollow(target, camera.roundPixels, camera.lerp.x, camera.lerp.y);
  }

  /** Reading the position of a destroyed Matter sprite throws. */
  private drop(hero: Actor): void {
    if (targetOf(this.camera) === hero) this.camera.stopFollow();
  }
}

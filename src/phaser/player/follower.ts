import type * as Phaser from 'phaser';
import type { Actor, Point } from '../actor';
import { targetOf } from '../stage/camera';
import type { Stage } from '../stage/stage';

/** Has a camera follow one hero. A game that has it follow something else is left alone until it next calls `track`. */
export class Follower {
  protected heroes: readonly Actor[] = [];

  constructor(protected readonly camera: Phaser.Cameras.Scene2D.Camera) {}

  /** Whether the camera still follows what it was told to. */
  get isInCharge(): boolean {
    return this.heroes.includes(targetOf(this.camera) as Actor);
  }

  /** The rest is for a `Framing`, which holds several. */
  aim(heroes: readonly Actor[], maxZoomOut?: number, stage?: Stage): void;
  aim(heroes: readonly Actor[]): void {
    if (heroes.length === 0 && this.isInCharge) this.camera.stopFollow();
    if (heroes.length > 0 && targetOf(this.camera) !== heroes[0]) this.follow(heroes[0]);
    this.setHeroes(heroes);
  }

  update?(stage: Stage, delta: number): void;

  /** Goes to the heroes at once. */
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

  /** Left to itself, startFollow would undo the camera's own rounding and easing. */
  protected follow(target: Point): void {
    const { camera } = this;
    camera.startFollow(target, camera.roundPixels, camera.lerp.x, camera.lerp.y);
  }

  /** A Matter sprite that is destroyed throws when it is asked where it is. */
  private drop(hero: Actor): void {
    if (targetOf(this.camera) === hero) this.camera.stopFollow();
  }
}

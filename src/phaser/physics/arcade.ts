import type * as Phaser from 'phaser';
import type { Stage } from '../stage/stage';
import { type Actor, arcadeBodyOf } from './actor';
import { easeIntoGap } from './gaps';
import { type Bodies, isAdrift, type Physics } from './physics';

/** Arcade only separates overlaps smaller than its tile bias, so longer moves are made in steps of at most this many pixels. */
const LONGEST_STEP = 8;

/** Collides bodies with whichever stage is current after each physics step, so there is no collider to go stale. */
export class ArcadePhysics implements Physics {
  private stage?: Stage;

  constructor(
    private readonly world: Phaser.Physics.Arcade.World,
    private readonly bodies: Bodies,
  ) {
    world.on('worldstep', this.step, this);
    // Doors and furniture collide as blank tiles, which Arcade would skip.
    world.tileFilterOptions.isNotEmpty = false;
  }

  follow(stage: Stage): void {
    if (stage === this.stage) return;
    this.stage = stage;
    const { x, y, width, height } = stage.toPixels(stage.level.bounds);
    this.world.setBounds(x, y, width, height);
  }

  adopt(hero: Actor, collides: boolean): void {
    // A gate is a gap in the map's edge.
    if (collides) arcadeBodyOf(hero)?.setCollideWorldBounds(true);
  }

  /** A game's own collider on a destroyed layer would throw at the next step. */
  forget(stage: Stage): void {
    const layers: unknown[] = Object.values(stage.layers);
    for (const collider of [...this.world.colliders.update()] as Phaser.Physics.Arcade.Collider[]) {
      if ([collider.object1, collider.object2].flat().some((object) => layers.includes(object))) collider.destroy();
    }
  }

  destroy(): void {
    this.world.off('worldstep', this.step, this);
  }

  private step(): void {
    for (const actor of this.bodies.colliding()) {
      const body = arcadeBodyOf(actor);
      if (body?.enable && this.stage) this.sweep(body, this.stage);
    }
  }

  private sweep(body: Phaser.Physics.Arcade.Body, stage: Stage): void {
    const { position, prev, gameObject } = body;
    if (isAdrift(stage, body)) return void position.copy(prev);
    const end = position.clone();
    const start = { x: prev.x, y: prev.y, width: body.width, height: body.height };
    const eased = gameObject === this.bodies.hero && easeIntoGap(stage, start, end.clone().subtract(prev));
    if (eased) end[eased.side] = prev[eased.side] + eased.shift;
    const longest = Math.min(LONGEST_STEP, stage.map.tileWidth / 2, stage.map.tileHeight / 2);
    const steps = Math.ceil(Math.max(Math.abs(end.x - prev.x), Math.abs(end.y - prev.y)) / longest) || 1;
    let [dx, dy] = [(end.x - prev.x) / steps, (end.y - prev.y) / steps];

    for (let left = steps - 1; left >= 0 && stage === this.stage && body.enable; left--) {
      const [x, y] = [end.x - dx * left, end.y - dy * left];
      position.set(x, y);
      this.world.collide(gameObject, stage.layers.walls);
      if (position.x !== x) [end.x, dx] = [position.x, 0];
      if (position.y !== y) [end.y, dy] = [position.y, 0];
    }
    body.updateCenter();
  }
}

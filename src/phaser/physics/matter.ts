import type * as Phaser from 'phaser';
import { contains, grow } from '../../core/base/geometry';
import type { Stage } from '../stage/stage';
import { type Actor, boxOf, matterBodyOf, middleOf, moveActor, type Point, pressures, TRACE } from './actor';
import { easeIntoGap } from './gaps';
import { type Bodies, isAdrift, type Physics } from './physics';
import { mergeCells } from './rectangles';
import { canGo, WAYS } from './sweep';

/** The walls' collision category: the last that `nextCategory` would hand out. */
const WALLS = 1 << 30;

/** Keeps a few static rectangles over whatever blocks in the window. */
export class MatterPhysics implements Physics {
  private readonly world: Phaser.Physics.Matter.World;
  private walls = new Map<string, MatterJS.BodyType>();
  private readonly starts = new Map<Actor, Point>();
  private stage?: Stage;
  private revision = 0;

  constructor(
    private readonly matter: Phaser.Physics.Matter.MatterPhysics,
    private readonly bodies: Bodies,
  ) {
    this.world = matter.world;
    this.world.on('beforeupdate', this.beforeStep, this).on('afterupdate', this.afterStep, this);
  }

  follow(stage: Stage): void {
    const { tiles, level } = stage;
    if (stage === this.stage && tiles.revision === this.revision) return;
    if (stage !== this.stage) this.starts.clear();
    this.stage = stage;
    this.revision = tiles.revision;
    const old = this.walls;
    this.walls = new Map();
    // The ring of cells just off the map does the work of Arcade's world bounds.
    const blocks = (x: number, y: number): boolean => tiles.blocks(x, y) || !contains(level.bounds, x, y);
    for (const cells of mergeCells(grow(stage.window, 1), blocks)) {
      const box = stage.toPixels(cells);
      const { x, y } = middleOf(box);
      const key = [x, y, box.width, box.height].join();
      const wall = old.get(key) ?? this.matter.add.rectangle(x, y, box.width, box.height, { isStatic: true });
      Object.assign(wall, { label: 'dungeon-wall', friction: 0 }).collisionFilter.category = WALLS;
      this.walls.set(key, wall);
      old.delete(key);
    }
    this.world.remove([...old.values()]);
  }

  adopt(hero: Actor, collides: boolean): void {
    const body = matterBodyOf(hero);
    if (!body) return;
    const filter = body.collisionFilter;
    filter.mask = collides ? filter.mask | WALLS : filter.mask & ~WALLS;
    // A corner would spin the hero, who then no longer fits a door.
    if (collides) this.matter.body.setInertia(body, Infinity);
  }

  destroy(): void {
    this.world.off('beforeupdate', this.beforeStep, this).off('afterupdate', this.afterStep, this);
  }

  private beforeStep(): void {
    for (const actor of this.bodies.colliding()) {
      const body = matterBodyOf(actor);
      if (!body) continue;
      body.collisionFilter.mask |= WALLS;
      if (this.stage) this.steer(this.stage, actor, body);
      this.starts.set(actor, { x: actor.x, y: actor.y });
    }
  }

  private steer(stage: Stage, actor: Actor, body: MatterJS.BodyType): void {
    const velocity = { ...body.velocity };
    const pressure = { x: 0, y: 0 };
    const [x, y] = [velocity.x, velocity.y].map((speed) => (Math.abs(speed) > TRACE ? speed : 0));
    const eased = actor === this.bodies.hero && easeIntoGap(stage, boxOf(actor, stage.painter.tileSize), { x, y });
    if (eased) {
      moveActor(actor, { x: actor.x, y: actor.y, [eased.side]: actor[eased.side] + eased.shift });
      velocity[eased.side] = 0;
    }
    // A body pressed against a wall would sink into it, and then catch on the next rectangle of the same wall.
    const box = boxOf(actor, stage.painter.tileSize);
    for (const [axis, , breadth] of body.restitution === 0 ? WAYS : []) {
      const way = Math.sign(velocity[axis]);
      // From a pixel back, the look ahead ends just past the body's edge.
      if (!way || canGo(stage, { ...box, [axis]: box[axis] - way }, axis, way / 100, box[breadth] / 4)) continue;
      pressure[axis] = velocity[axis];
      velocity[axis] = 0;
    }
    pressures.set(actor, pressure);
    if (eased || pressure.x || pressure.y) this.matter.body.setVelocity(body, velocity);
  }

  /** Takes back a step that had no walls to stop it, or was so long that it went into or through one. */
  private afterStep(): void {
    const { stage } = this;
    this.starts.forEach((start, actor) => {
      if (!stage || !actor.scene) return;
      const box = boxOf(actor, stage.painter.tileSize);
      const end = middleOf(box);
      const { velocity } = matterBodyOf(actor)!;
      const [dx, dy] = [actor.x - start.x, actor.y - start.y];
      // A callback that moved the body by hand is not to be undone.
      if (Math.hypot(dx, dy) > 2 * Math.hypot(velocity.x, velocity.y) + stage.map.tileWidth) return;
      const steps = Math.ceil((2 * Math.hypot(dx, dy)) / stage.map.tileWidth);
      const isBlocked = (back: number): boolean => {
        const cell = stage.toCell({ x: end.x - (dx * back) / steps, y: end.y - (dy * back) / steps });
        return stage.tiles.blocks(cell.x, cell.y);
      };
      if (isAdrift(stage, box)) return moveActor(actor, start);
      for (let back = steps - 1; back >= 0 && !isBlocked(steps); back--) {
        const share = (back + 1) / steps;
        if (isBlocked(back)) return moveActor(actor, { x: actor.x - dx * share, y: actor.y - dy * share });
      }
    });
    this.starts.clear();
  }
}

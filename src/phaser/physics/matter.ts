import * as Phaser from 'phaser';
import type { CellTest } from '../../core/base/cells';
import { type Box, grow } from '../../core/base/geometry';
import { obstaclesIn } from '../../core/model/obstacles';
import type { Stage } from '../stage/stage';
import { type Actor, boxOf, matterBodyOf, middleOf, type Point, press, solidPartsOf } from '../actor';
import { SKIN } from './mover';
import { mannerOf, overseers } from './overseer';
import { type Bodies, intentOf, Physics, shift } from './physics';
import { mergeCells } from './rectangles';

/** The walls' collision category: the last that `nextCategory` would hand out. */
const WALLS = 1 << 30;
/** The collision category of obstacles that fliers pass over. It is used only once a scene has had a flier. */
const PITS = 1 << 29;

/** What is known of a body in the current step. */
interface Progress {
  readonly force: Point;
  hit: Point;
  /** Its velocity before any collision. */
  readonly velocity: Point;
}

/**
 * Sweeps each body after Matter has moved it and before Matter looks for contacts, and again once Matter has solved
 * them. A few static rectangles cover whatever blocks in the window. They give the game its collision events, and give
 * bodies their bounce and spin.
 */
export class MatterPhysics extends Physics {
  private readonly world: Phaser.Physics.Matter.World;
  private readonly progress = new Map<Actor, Progress>();
  private readonly onBeforeSolve = (): void => this.beforeSolve();
  private walls = new Map<string, MatterJS.BodyType>();
  private builtFor?: { window: Box; revision: number };
  private hasFliers = false;

  constructor(
    private readonly matter: Phaser.Physics.Matter.MatterPhysics,
    bodies: Bodies,
  ) {
    super(bodies);
    this.world = matter.world;
    this.world.on('beforeupdate', this.beforeStep, this).on('afterupdate', this.afterStep, this);
    engineEvents().on(this.world.engine, 'beforeSolve', this.onBeforeSolve);
  }

  override follow(stage: Stage): void {
    super.follow(stage);
    this.progress.clear();
    this.builtFor = undefined;
    this.buildWalls();
  }

  override settleAll(): void {
    this.mover!.settleWith(() => super.settleAll());
    this.buildWalls();
  }

  adopt(hero: Actor, collides: boolean): void {
    const body = matterBodyOf(hero);
    if (!body) return;
    const filter = body.collisionFilter;
    filter.mask = collides ? filter.mask | WALLS : filter.mask & ~(WALLS | PITS);
    // A corner would spin the hero, who then no longer fits a door.
    if (collides) this.matter.body.setInertia(body, Infinity);
  }

  destroy(): void {
    this.world.off('beforeupdate', this.beforeStep, this).off('afterupdate', this.afterStep, this);
    engineEvents().off(this.world.engine, 'beforeSolve', this.onBeforeSolve);
  }

  /**
   * A body that can rotate is swept as the largest square that it contains at any angle. Matter handles the rest of its
   * shape.
   */
  protected boxOf(actor: Actor): Box | undefined {
    const body = matterBodyOf(actor);
    if (!body || body.isStatic) return undefined;
    const isUpright = body.angle === 0 && body.angularVelocity === 0 && body.vertices!.length === 4;
    if (isUpright || body.inertia === Infinity) return boxOf(actor, this.mover!.stage.painter.tileSize);
    const { circleRadius: radius, position: centre } = body;
    if (radius && mannerOf(actor)?.hits)
      return { x: centre.x - radius, y: centre.y - radius, width: 2 * radius, height: 2 * radius };
    const { position, vertices } = solidPartsOf(body).reduce((best, part) => (part.area > best.area ? part : best));
    const half = innerRadius(position, vertices!) * Math.SQRT1_2;
    return { x: position.x - half, y: position.y - half, width: 2 * half, height: 2 * half };
  }

  private beforeStep(): void {
    overseers.get(this.matter.scene)?.refresh();
    this.forEachBody((actor) => {
      const { force, velocity } = matterBodyOf(actor)!;
      this.setMask(actor);
      // Read the force now, because Matter adds gravity to it before the next event.
      this.progress.set(actor, { force: { ...force }, hit: { x: 0, y: 0 }, velocity: { ...velocity } });
    });
    if (this.hasFliers) this.buildWalls();
  }

  private setMask(actor: Actor): void {
    const { collisionFilter: filter, inertia } = matterBodyOf(actor)!;
    const { flies, hits } = mannerOf(actor) ?? {};
    if (flies && !this.hasFliers) [this.hasFliers, this.builtFor] = [true, undefined];
    const all = this.hasFliers ? WALLS | PITS : WALLS;
    // Matter would bounce a spinning body off a wall by its tip, and the sweep would then have no hit to report.
    const met = hits && inertia !== Infinity ? 0 : flies ? WALLS : all;
    filter.mask = (filter.mask & ~all) | met;
  }

  private beforeSolve(): void {
    this.forEachBody((actor, end) => {
      const progress = this.progress.get(actor);
      if (!progress) return;
      const { position, positionPrev } = matterBodyOf(actor) as MatterJS.BodyType & { positionPrev: Point };
      const move = { x: position.x - positionPrev.x, y: position.y - positionPrev.y };
      const intent = intentOf(move, progress.force);
      this.mover!.accept(actor, { ...end, x: end.x - move.x, y: end.y - move.y });
      const { box, hit } = this.mover!.move(actor, move, intent);
      press(actor, hit, { x: 60 * intent.x, y: 60 * intent.y });
      progress.hit = hit;
      shift(actor, end, { x: box.x + SKIN * hit.x, y: box.y + SKIN * hit.y });
    });
  }

  private afterStep(): void {
    this.forEachBody((actor, box) => {
      const body = matterBodyOf(actor)!;
      const { hit, velocity } = this.progress.get(actor) ?? {};
      const from = this.mover!.placeOf(actor);
      if (!hit || !from) return;
      // The solver can push a body by about its own size. A longer move is a jump that a callback has made.
      const isShove = Math.hypot(box.x - from.x, box.y - from.y) < 2 * Math.max(box.width, box.height);
      shift(actor, box, this.mover!.accept(actor, box, isShove));
      // Matter has not bounced a sensor, or a body beyond the rectangles of the window, so that is done here.
      const turned = (axis: 'x' | 'y'): number =>
        body.velocity[axis] * (hit[axis] * body.velocity[axis] > 0 ? -body.restitution : 1);
      if (this.mover!.isBrushing(actor, hit, velocity!) && body.restitution === 0)
        this.matter.body.setVelocity(body, velocity!);
      else if (hit.x || hit.y) this.matter.body.setVelocity(body, { x: turned('x'), y: turned('y') });
    });
    this.progress.clear();
    overseers.get(this.matter.scene)?.deliver();
  }

  private buildWalls(): void {
    const { stage, revision } = this.mover!;
    const { window, level } = stage;
    if (window === this.builtFor?.window && revision === this.builtFor.revision) return;
    this.builtFor = { window, revision };
    const old = this.walls;
    this.walls = new Map();
    // The ring of cells just off the map does the work of Arcade's world bounds.
    const area = grow(window, 1);
    const stopsWalkers = obstaclesIn(level, area);
    const stopsAll = this.hasFliers ? obstaclesIn(level, area, { flies: true }) : stopsWalkers;
    const add = (category: number, isChosen: CellTest): void => {
      for (const cells of mergeCells(area, isChosen)) {
        const box = stage.toPixels(cells);
        const { x, y } = middleOf(box);
        const key = [x, y, box.width, box.height, category].join();
        const wall = old.get(key) ?? this.matter.add.rectangle(x, y, box.width, box.height, { isStatic: true });
        Object.assign(wall, { label: 'dungeon-wall', friction: 0 }).collisionFilter.category = category;
        this.walls.set(key, wall);
        old.delete(key);
      }
    };
    // Terrain that stops only fliers is left to the sweep.
    add(WALLS, (x, y) => stopsWalkers(x, y) && stopsAll(x, y));
    if (this.hasFliers) add(PITS, (x, y) => stopsWalkers(x, y) && !stopsAll(x, y));
    this.world.remove([...old.values()]);
  }
}

/** Phaser passes on most of the engine's events, but not `beforeSolve`. */
function engineEvents(): Record<'on' | 'off', (engine: object, name: string, listener: () => void) => void> {
  return (Phaser.Physics.Matter as unknown as { Matter: { Events: never } }).Matter.Events;
}

/** The distance from a point inside a convex outline to the nearest of its sides. */
function innerRadius(centre: Point, corners: readonly Point[]): number {
  return corners.reduce((least, a, at) => {
    const b = corners[(at + 1) % corners.length];
    const twiceArea = Math.abs((b.x - a.x) * (centre.y - a.y) - (b.y - a.y) * (centre.x - a.x));
    return Math.min(least, twiceArea / Math.hypot(b.x - a.x, b.y - a.y));
  }, Infinity);
}

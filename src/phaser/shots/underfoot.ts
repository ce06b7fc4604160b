import type { Box, TerrainName } from '../../core';
import { type Actor, boxOf, middleOf, type Point } from '../actor';
import { isBeyondWindows } from '../physics/adrift';
import { isFlier } from '../physics/overseer';
import { Way } from '../physics/way';
import type { Session } from '../session';
import type { System } from '../system';
import { castPoint } from './line';
import { Shots } from './shots';

/** The terrain that one actor has crossed. */
interface Tread {
  /** The terrain of the last `terrain` event for this actor. */
  told?: TerrainName;
  /** The terrains that it has stepped onto since then, in order. */
  readonly ahead: TerrainName[];
  /** Whether physics has reported its path in this frame. If not, `way` works the path out. */
  isSwept: boolean;
  readonly way: Way;
}

/** Raises `terrain` for the players and for all that was given to `collide`. */
export class Underfoot implements System {
  private treads = new WeakMap<Actor, Tread>();

  constructor(private readonly session: Session) {
    // This also makes `Shots` run before this system, so that an object with no body is stopped before its terrain is
    // read.
    session.use(Shots).onPass = (actor, from, to) => this.pass(actor, from, to);
  }

  enter(): void {
    this.treads = new WeakMap();
  }

  afterPhysics(_time: number, delta: number): void {
    const { session } = this;
    const { stage } = session;
    for (const actor of session.actors()) {
      if (session.stage !== stage) return;
      if (actor.scene && actor.active && !isFlier(actor)) this.announce(actor, this.catchUp(actor, delta));
      else this.treads.delete(actor);
    }
  }

  private pass(actor: Actor, from: Box, to: Box): void {
    if (!actor.active || isFlier(actor)) return;
    const tread = this.treadOf(actor);
    const start = middleOf(from);
    const visit = (x: number, y: number): boolean => (this.stepOn(tread, x, y), false);
    tread.isSwept = true;
    this.standAt(tread, start);
    const ground = { tile: this.session.stage!.painter.tileSize, blocks: visit };
    castPoint(ground, start, { x: to.x - from.x, y: to.y - from.y }, () => false);
  }

  private catchUp(actor: Actor, delta: number): Tread {
    const stage = this.session.stage!;
    const tread = this.treadOf(actor);
    const box = boxOf(actor, stage.painter.tileSize);
    const now = middleOf(box);
    // Reading the terrain under an actor outside the sliding window would generate its chunk again and again.
    const isHeld = isBeyondWindows(stage, box) && !this.session.heroes.includes(actor);
    if (tread.isSwept || isHeld) tread.way.reset();
    else for (const point of tread.way.leadTo(now, [], delta)) this.standAt(tread, point);
    if (!isHeld) this.standAt(tread, now);
    tread.isSwept = false;
    return tread;
  }

  private announce(actor: Actor, tread: Tread): void {
    const { session } = this;
    const { stage } = session;
    const { x, y } = actor;
    if (tread.ahead.length === 0) return;
    for (const terrain of tread.ahead.splice(0)) {
      session.emit('terrain', (tread.told = terrain), actor);
      // If a listener has moved or removed the actor, it did not cross the remaining terrains.
      const goesOn = actor.scene && actor.active && actor.x === x && actor.y === y && session.stage === stage;
      if (!goesOn) return tread.way.reset();
    }
  }

  private standAt(tread: Tread, point: Point): void {
    const { x, y } = this.session.stage!.toCell(point);
    this.stepOn(tread, x, y);
  }

  private stepOn({ ahead, told }: Tread, x: number, y: number): void {
    const terrain = this.session.stage!.level.terrainAt(x, y);
    if (terrain !== (ahead.at(-1) ?? told)) ahead.push(terrain);
  }

  private treadOf(actor: Actor): Tread {
    let tread = this.treads.get(actor);
    if (tread) return tread;
    tread = { told: undefined, ahead: [], isSwept: false, way: new Way(actor, this.session.stage!.painter.tileSize) };
    this.treads.set(actor, tread);
    return tread;
  }
}

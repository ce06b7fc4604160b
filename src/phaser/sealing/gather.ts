import { beside, cellsIn, everyCell, someCell } from '../../core/base/cells';
import { type Box, type Cell, clamp, overlaps } from '../../core/base/geometry';
import type { Arena } from '../../core/model/arena';
import { distanceField } from '../../core/model/distance-field';
import type { Entity } from '../../core/model/entity';
import { squaredDistance } from '../../core/model/footing';
import { blocksBody } from '../../core/model/obstacles';
import { type Actor, boxOf, moveActor } from '../actor';
import { partOf } from '../outfit';
import { isFlier } from '../physics/overseer';
import { cellsUnder } from '../physics/sweep';
import { detachTweens } from '../physics/tweens';
import type { Session } from '../session';
import type { Stage } from '../stage/stage';

/** When a room is sealed, moves all actors clear of its gates, and brings all players to the same side of them. */
export class Gathering {
  constructor(
    private readonly session: Session,
    private readonly stage: Stage,
    private readonly arena: Arena,
  ) {}

  run(): void {
    const { session, stage, arena } = this;
    const { heroes } = session;
    const bodies = stage.entitySprites.all.filter((sprite) => sprite.body && sprite.entity.kind !== 'door');
    for (const actor of new Set([...session.actors(), ...bodies])) {
      const isInGate = (x: number, y: number): boolean => arena.isOpening({ x, y });
      if (!actor.scene || !actor.active || !this.isIn(actor)) continue;
      if (someCell(this.cellsUnder(this.boxOf(actor)), isInGate)) this.stepIn(actor);
    }
    const leader = heroes.find((hero) => this.isIn(hero));
    for (const hero of leader ? heroes : []) if (!this.isIn(hero)) this.bring(hero, leader!);
  }

  /** An actor in a doorway counts as inside. */
  private isIn(actor: Actor): boolean {
    const cell = this.stage.cellOf(actor);
    return this.arena.holds(cell.x, cell.y) || this.arena.isOpening(cell);
  }

  /** Moves an actor out of a doorway and into the room, by the shortest distance. */
  private stepIn(actor: Actor): void {
    const box = this.boxOf(actor);
    const cell = this.stage.cellOf(actor);
    const flies = !this.stage.level.isWalkable(cell.x, cell.y);
    const away = ({ x, y }: Box): number => Math.hypot(x - box.x, y - box.y);
    // Physics cannot separate actors that have no bodies, and in a grid-based game each needs its own cell, so occupied
    // places are avoided.
    const others = actor.body ? [] : this.session.actors().filter((other) => other !== actor);
    const taken = (place: Box): number => Number(others.some((other) => overlaps(this.boxOf(other), place)));
    const [place] = this.squaresFor(actor, flies)
      .map((cells) => this.stage.toPixels(cells))
      .map(({ x, y, width, height }) => ({
        ...box,
        x: clamp(box.x, x, x + width - box.width),
        y: clamp(box.y, y, y + height - box.height),
      }))
      .sort((a, b) => taken(a) - taken(b) || away(a) - away(b));
    if (place) this.put(actor, place);
  }

  /** Places a player beside another, on a cell that no pit or cage separates from them. */
  private bring(hero: Actor, leader: Actor): void {
    const { stage, session, arena } = this;
    const player = session.party!.playerOf(hero);
    if (!player) return;
    const from = stage.cellOf(leader);
    const near = isFlier(leader) ? this.shoreNear(from) : from;
    partOf(session.outfit, 'coop').placeBeside(session, player, near, (x, y) => arena.holds(x, y));
    session.physics?.restart(hero);
  }

  /**
   * The nearest cell that can be walked to from a doorway. A flying player may be over an island, which a walking
   * player could never leave.
   */
  private shoreNear(cell: Cell): Cell {
    const { arena } = this;
    const field = distanceField(this.stage.level, this.thresholds(), { doors: false, maxDistance: 64 });
    const shore = cellsIn(arena.bounds).filter(({ x, y }) => arena.holds(x, y) && field.at(x, y) < Infinity);
    return shore.sort((a, b) => squaredDistance(a, cell) - squaredDistance(b, cell))[0] ?? cell;
  }

  /** The cells just inside each opening that can be walked through. */
  private thresholds(): Cell[] {
    const { arena } = this;
    const isWalkable = ({ x, y }: Cell): boolean => this.stage.level.isWalkable(x, y);
    const cells = arena.openings.filter(isWalkable).flatMap((opening) => beside(opening));
    return cells.filter((cell) => arena.holds(cell.x, cell.y) && isWalkable(cell));
  }

  /** Every block of cells in the arena that is just large enough for an actor, and has no obstacle for it. */
  private squaresFor(actor: Actor & { entity?: Entity }, flies: boolean): Box[] {
    const { arena } = this;
    const { level } = this.stage;
    const { width, height } = this.cellsUnder({ ...this.boxOf(actor), x: 0, y: 0 });
    const bears = (x: number, y: number): boolean =>
      arena.holds(x, y) && (level.isWalkable(x, y) || (flies && level.traitsAt(x, y).flyable));
    const stops = (entity: Entity): boolean =>
      entity !== actor.entity && (blocksBody(entity) || entity.kind === 'exit');
    return cellsIn(arena.bounds)
      .map(({ x, y }) => ({ x, y, width, height }))
      .filter((cells) => everyCell(cells, bears) && !level.entitiesIn(cells).some(stops));
  }

  private put(actor: Actor, place: Box): void {
    const box = this.boxOf(actor);
    detachTweens(actor);
    moveActor(actor, { x: actor.x + place.x - box.x, y: actor.y + place.y - box.y });
    this.session.physics?.restart(actor);
  }

  private boxOf(actor: Actor): Box {
    return boxOf(actor, this.stage.painter.tileSize);
  }

  private cellsUnder(box: Box): Box {
    return cellsUnder(box, this.stage.painter.tileSize);
  }
}

import type { Box, Cell, Entity, Room } from '../../core';
import { everyCell } from '../../core/base/cells';
import { footprintOf, isTrap } from '../../core/model/entity';
import { around, contains, intersect } from '../../core/base/geometry';
import { blocksBody, isPinched, obstaclesIn } from '../../core/model/obstacles';
import { isInRoom } from '../../core/model/room';
import type { TrackOptions } from '../options';
import { type Actor, arcadeBodyOf, boxOf, halt, headingOf, middleOf, moveActor, type Point, release } from '../actor';
import { canBeOn, isFlier } from '../physics/overseer';
import { cellsUnder } from '../physics/sweep';
import { detachTweens } from '../physics/tweens';
import type { Session } from '../session';
import type { Stage } from '../stage/stage';
import { Contacts, isBeside } from './contacts';
import { ENCOUNTERS, encounterWith, meet } from './encounters';
import type { Party } from './party';
import type { Visitor } from './visitor';
import { Way } from '../physics/way';

/** A frame may run one physics step more than its length suggests. */
const STEP_MS = 17;

/** A tracked hero on one stage. */
export class Player {
  readonly contacts: Contacts;
  private readonly way: Way;
  /** The last cell that they have entered, after the one before it. */
  lastSteps: readonly Cell[] = [];
  private room?: Room;
  private hasBeenInside = false;
  /** The exit on which they are waiting for the others. */
  private awaited?: Entity;
  /** The exit that they have triggered, for as long as they stay on it. */
  private taken?: Entity;

  constructor(
    private readonly session: Session,
    readonly stage: Stage,
    readonly hero: Actor,
  ) {
    this.contacts = new Contacts(stage);
    this.way = new Way(hero, stage.painter.tileSize);
    this.spareWhatIsOn(stage.toCell(stage.spawn));
  }

  get cell(): Cell {
    return this.stage.cellOf(this.hero);
  }

  get heading(): Point {
    return this.way.heading;
  }

  get box(): Box {
    return boxOf(this.hero, this.stage.painter.tileSize);
  }

  get options(): TrackOptions {
    return this.party.roster.optionsOf(this.hero);
  }

  /** A listener may have changed the stage or the hero. */
  get isCurrent(): boolean {
    return this.party.playerOf(this.hero) === this;
  }

  /** Whether the hero is active and their body is enabled. */
  get isAble(): boolean {
    return this.hero.active && arcadeBodyOf(this.hero)?.enable !== false;
  }

  private get party(): Party {
    return this.session.party!;
  }

  /** Places the hero on a point and stops them. The point is the centre of a cell, unless `isExact` is true. */
  place(point: Point, isExact: boolean): void {
    const { hero, stage } = this;
    detachTweens(hero);
    moveActor(hero, point);
    const { box } = this;
    const middle = middleOf(box);
    const inside = intersect(box, stage.toPixels(around(stage.toCell(point), 0)));
    // A body that is offset from its sprite must not start inside a neighbouring wall.
    if (!isExact && inside.width * inside.height < box.width * box.height) {
      moveActor(hero, { x: 2 * point.x - middle.x, y: 2 * point.y - middle.y });
    }
    halt(hero);
    this.spareWhatIsOn(this.cell);
  }

  leaveRoom(): void {
    const { room } = this;
    this.room = undefined;
    if (room) this.session.emit('leave', room, this.hero);
  }

  /** Runs before the physics step, so that a door is open by the time the body would hit it. */
  update(delta: number, trail: readonly Point[]): void {
    const { hero, box } = this;
    const { x, y } = hero;
    // The game may have been saved while this player was waiting on an exit for the others.
    if (this.lastSteps.length === 0)
      this.awaited = this.exitsUnderfoot().find((exit) => !this.party.mayLeave(this, exit));
    const passed = this.way.leadTo(middleOf(box), trail, delta);
    const goesOn = (): boolean => this.isCurrent && !this.session.journey?.isTravelling && hero.x === x && hero.y === y;
    for (const point of passed) {
      const there = { ...box, x: point.x - box.width / 2, y: point.y - box.height / 2 };
      if (goesOn()) this.visit(there, { x: 0, y: 0 });
    }
    const heading = headingOf(hero);
    const seconds = (delta + STEP_MS) / 1000;
    if (goesOn()) this.visit(box, { x: heading.x * seconds, y: heading.y * seconds });
    if (goesOn()) this.waitForOthers();
    // A listener has moved the hero, or a trip is holding them.
    if (!goesOn()) this.way.reset();
    release(hero);
  }

  /** Touches a door or chest that the game has placed the hero on, before their body is pushed out of it. */
  meetObstacles(): void {
    const { x, y } = this.cell;
    const obstacles = this.stage.level.entitiesAt(x, y).filter((entity) => blocksBody(entity));
    for (const entity of this.contacts.hold(obstacles)) this.meet(entity, this.box);
  }

  interact(): Entity | undefined {
    const { cell, stage } = this;
    const visitor = this.visitorAt(this.box);
    const rank = (entity: Entity): number => (ENCOUNTERS as readonly unknown[]).indexOf(encounterWith(entity, visitor));
    const isInReach = (entity: Entity): boolean =>
      entity.kind === 'exit'
        ? contains(footprintOf(entity), cell.x, cell.y)
        : isBeside(footprintOf(entity), cell) ||
          stage.level.isWalkable(entity.x, cell.y) ||
          stage.level.isWalkable(cell.x, entity.y);
    const middle = middleOf(this.box);
    const distance = (entity: Entity): number => {
      const { x, y } = stage.toWorld(entity);
      return Math.hypot(x - middle.x, y - middle.y);
    };
    const near = stage.level.entitiesIn(around(cell, 1)).filter(isInReach);
    const acrossCounters = near
      .filter(({ variant }) => variant === 'counter')
      .flatMap(({ x, y }) =>
        stage.level.entitiesIn(intersect(around({ x, y }, 1), around({ x: 2 * x - cell.x, y: 2 * y - cell.y }, 1))),
      )
      .filter(({ kind }) => kind === 'npc');
    const [best] = [...near, ...acrossCounters]
      .filter((entity) => rank(entity) >= 0)
      .sort((a, b) => rank(a) - rank(b) || distance(a) - distance(b));
    if (best) this.meet(best, this.box);
    return best;
  }

  bump(cell: Cell): boolean {
    const { level } = this.stage;
    const { x, y } = cell;
    const { box } = this;
    const { cells } = this.visitorAt(box);
    if (isPinched(obstaclesIn(level, around(cell, 1), { cells, flies: isFlier(this.hero) }), this.cell, cell))
      return false;
    const obstacles = (): Entity[] =>
      level.entitiesAt(x, y).filter((entity) => blocksBody(entity, cells) || ['npc', 'monster'].includes(entity.kind));
    for (const entity of obstacles()) this.meet(entity, box);
    return this.isCurrent && canBeOn(this.hero, level, cell) && obstacles().length === 0;
  }

  /**
   * Raises the events for one position along the hero's movement. `move` is how far their body is about to go from
   * there.
   */
  private visit(box: Box, move: Point): void {
    const cell = this.stage.toCell(middleOf(box));
    const last = this.lastSteps.at(-1);
    if (cell.x !== last?.x || cell.y !== last.y) {
      this.lastSteps = [last ?? cell, cell];
      this.enterCell(cell);
    }
    if (this.isCurrent) this.checkInside(box);
    if (!this.isCurrent) return;
    for (const entity of this.contacts.begin(box, this.hero.body ? move : undefined)) this.meet(entity, box);
  }

  private enterCell(cell: Cell): void {
    const { session, hero } = this;
    const room = this.stage.level.roomAt(cell.x, cell.y);
    if (hero === session.heroes[0]) session.journey?.stepOn(cell);
    session.emit('cell', cell, hero);
    // Compared by id, because a streamed level may create a new object for the same room.
    if (room?.id === this.room?.id) return;
    this.leaveRoom();
    if (!room || !this.isCurrent) return;
    this.room = room;
    this.hasBeenInside = false;
    session.emit('room', room, hero);
  }

  private checkInside(box: Box): void {
    const { room, stage } = this;
    if (!room || this.hasBeenInside) return;
    const isClear = (x: number, y: number): boolean => isInRoom(room, x, y) || !stage.level.isWalkable(x, y);
    this.hasBeenInside = everyCell(cellsUnder(box, stage.painter.tileSize), isClear);
    if (this.hasBeenInside) this.session.emit('inside', room, this.hero);
  }

  private meet(entity: Entity, box: Box): void {
    const { session } = this;
    if (!this.isCurrent || session.journey?.isTravelling || (isTrap(entity) && isFlier(this.hero))) return;
    if (encounterWith(entity, this.visitorAt(box)) === 'exit' && !this.setsOff(entity)) return;
    meet(entity, this.visitorAt(box));
    if (this.isCurrent && encounterWith(entity, this.visitorAt(box)) === 'exit')
      session.journey?.takeExit(entity, this);
  }

  /** Players who leave together trigger an exit once, when the last of them arrives. */
  private setsOff(exit: Entity): boolean {
    const { party } = this;
    this.awaited = undefined;
    if (this.options.exits !== 'all') return true;
    if (party.all.some((other) => other !== this && other.taken === exit)) return false;
    if (party.mayLeave(this, exit)) this.taken = exit;
    else this.awaited = exit;
    return !this.awaited;
  }

  private waitForOthers(): void {
    const { awaited, taken } = this;
    if (taken && !this.exitsUnderfoot().includes(taken)) this.taken = undefined;
    if (!awaited) return;
    if (!this.exitsUnderfoot().includes(awaited)) this.awaited = undefined;
    else if (this.isAble) this.meet(awaited, this.box);
  }

  private exitsUnderfoot(): Entity[] {
    const { x, y } = this.cell;
    return this.stage.level.entitiesAt(x, y).filter(({ kind }) => kind === 'exit');
  }

  /** The hero, as if on a box of pixels. One with no body stands on a single cell. */
  private visitorAt(box: Box): Visitor {
    const { stage, options, hero, session } = this;
    const cells = hero.body ? cellsUnder(box, stage.painter.tileSize) : around(stage.toCell(middleOf(box)), 0);
    return { stage, hero, cells, options, keys: session.keys, emit: session.emit };
  }

  /**
   * Stairs or a trap that the hero starts on, such as after loading a save, do not trigger until the hero steps off and
   * on again.
   */
  private spareWhatIsOn({ x, y }: Cell): void {
    this.contacts.hold(this.stage.level.entitiesAt(x, y).filter((entity) => entity.kind === 'exit' || isTrap(entity)));
  }
}

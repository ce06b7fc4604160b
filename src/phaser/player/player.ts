import type { Box, Cell, Entity, Room } from '../../core';
import { around, contains, grow, intersect } from '../../core/base/geometry';
import { footprintOf } from '../../core/model/entity';
import type { TrackOptions } from '../options';
import { type Actor, boxOf, halt, headingOf, middleOf, moveActor, type Point } from '../physics/actor';
import type { Session } from '../session';
import type { Stage } from '../stage/stage';
import { isBlocking } from '../stage/tile-window';
import { Contacts, isBeside } from './contacts';
import { type Encounter, encounterWith, meet } from './encounters';

/** What `interact` prefers when several things are within reach. */
const PRIORITIES: readonly (Encounter | undefined)[] = ['talk', 'door', 'pickup', 'exit', 'touch'];
/** A frame may run one physics step more than its length suggests. */
const STEP_MS = 17;

/** The tracked hero on one stage. */
export class Player {
  private readonly contacts: Contacts;
  private lastCell?: Cell;
  private room?: Room;

  constructor(
    private readonly session: Session,
    private readonly stage: Stage,
    private readonly hero: Actor,
  ) {
    this.contacts = new Contacts(stage);
    this.spareExits();
  }

  get cell(): Cell {
    return this.stage.cellOf(this.hero);
  }

  private get box(): Box {
    return boxOf(this.hero, this.stage.painter.tileSize);
  }

  private get options(): TrackOptions {
    return this.session.trackOptions;
  }

  /** A listener may have changed the stage or the hero. */
  private get isCurrent(): boolean {
    return this.session.player === this;
  }

  /** Stands the hero, at rest, on a point: the centre of a cell, unless it `isExact`. */
  place(point: Point, isExact: boolean): void {
    const { hero, stage } = this;
    moveActor(hero, point);
    const { box } = this;
    const middle = middleOf(box);
    const inside = intersect(box, stage.toPixels(around(stage.toCell(point), 0)));
    // A body that is offset from its sprite must not start in the wall next door.
    if (!isExact && inside.width * inside.height < box.width * box.height) {
      moveActor(hero, { x: 2 * point.x - middle.x, y: 2 * point.y - middle.y });
    }
    halt(hero);
  }

  /** Moves a hero to the spawn who was made before the level: at the origin, or anywhere that cannot be stood on. */
  rescue(): void {
    const { hero, stage, cell } = this;
    const isStuck = this.options.collide !== false && !stage.level.isWalkable(cell.x, cell.y);
    if (isStuck || (hero.x === 0 && hero.y === 0)) this.place(stage.spawn, false);
  }

  /** Runs before the physics step, so that a door is open by the time the body would hit it. */
  update(delta: number): void {
    const { hero, stage, session, cell } = this;
    if (cell.x !== this.lastCell?.x || cell.y !== this.lastCell.y) {
      const [lastRoom, room] = [this.room, stage.level.roomAt(cell.x, cell.y)];
      this.lastCell = cell;
      this.room = room;
      session.journey?.stepOn(cell);
      session.emit('cell', cell);
      if (room && room !== lastRoom && this.isCurrent) session.emit('room', room);
    }
    if (!this.isCurrent) return;
    const { x, y } = headingOf(hero);
    const seconds = (delta + STEP_MS) / 1000;
    const move = hero.body ? { x: x * seconds, y: y * seconds } : undefined;
    for (const entity of this.contacts.begin(this.box, move)) this.meet(entity);
  }

  interact(): Entity | undefined {
    const { cell, stage } = this;
    const rank = (entity: Entity): number => PRIORITIES.indexOf(encounterWith(entity, this.options));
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
    const [best] = stage.level
      .entitiesIn(grow(around(cell, 0), 1))
      .filter((entity) => rank(entity) >= 0 && isInReach(entity))
      .sort((a, b) => rank(a) - rank(b) || distance(a) - distance(b));
    if (best) this.meet(best);
    return best;
  }

  bump({ x, y }: Cell): boolean {
    const { level } = this.stage;
    const obstacles = (): Entity[] =>
      level.entitiesAt(x, y).filter((entity) => isBlocking(entity) || ['npc', 'monster'].includes(entity.kind));
    for (const entity of obstacles()) this.meet(entity);
    return this.isCurrent && level.isWalkable(x, y) && obstacles().length === 0;
  }

  private meet(entity: Entity): void {
    const { session } = this;
    if (!this.isCurrent || session.journey?.isTravelling) return;
    meet(this.stage, entity, this.options, session.keys, session.emit);
    if (this.isCurrent && encounterWith(entity, this.options) === 'exit') session.journey?.takeExit(entity);
  }

  /** Lets the hero stand on the stairs that a save was made on, until they step off and on again. */
  private spareExits(): void {
    const { x, y } = this.stage.toCell(this.stage.spawn);
    this.contacts.hold(this.stage.level.entitiesAt(x, y).filter(({ kind }) => kind === 'exit'));
  }
}

import type * as Phaser from 'phaser';
import type { Box, Cell, Entity, Room } from '../../core';
import { footprintOf } from '../../core/level/entity';
import { around, contains, grow, intersect } from '../../core/space/geometry';
import type { TrackOptions } from '../options';
import { type Actor, arcadeBodyOf, boxOf, headingOf, middleOf, moveActor, type Point } from '../physics/actor';
import type { Session } from '../session';
import type { Stage } from '../stage/stage';
import { isBlocking } from '../stage/tile-window';
import { Contacts, isBeside } from './contacts';
import { type Encounter, encounterWith, meet } from './encounters';
import { easeIntoGap } from './gaps';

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

  /** Stands the hero, at rest, on a point. */
  place(point: Point): void {
    const { hero, stage } = this;
    moveActor(hero, point);
    const { box } = this;
    const middle = middleOf(box);
    const inside = intersect(box, stage.toPixels(around(stage.toCell(point), 0)));
    // A body that is offset from its sprite must not start in the wall next door.
    if (inside.width * inside.height < box.width * box.height) {
      moveActor(hero, { x: 2 * point.x - middle.x, y: 2 * point.y - middle.y });
    }
    arcadeBodyOf(hero)?.stop();
    (hero as Partial<Phaser.Physics.Matter.Sprite>).setVelocity?.(0, 0);
  }

  /** Lets the hero stand on what is here already, such as the stairs that a save was made on. */
  settle(): void {
    this.contacts.begin(this.box, this.hero.body ? { x: 0, y: 0 } : undefined);
  }

  /** Runs before the physics step, so that a door is open by the time the body would hit it. */
  update(delta: number): void {
    const { hero, stage, session, cell } = this;
    if (cell.x !== this.lastCell?.x || cell.y !== this.lastCell.y) {
      const [lastRoom, room] = [this.room, stage.level.roomAt(cell.x, cell.y)];
      this.lastCell = cell;
      this.room = room;
      session.emit('cell', cell);
      if (room && room !== lastRoom && this.isCurrent) session.emit('room', room);
    }
    if (!this.isCurrent) return;
    const heading = headingOf(hero);
    const over = (ms: number): Point => ({ x: (heading.x * ms) / 1000, y: (heading.y * ms) / 1000 });
    for (const entity of this.contacts.begin(this.box, hero.body ? over(delta + STEP_MS) : undefined))
      this.meet(entity);
    const shift = this.isCurrent && this.options.collide !== false && easeIntoGap(stage, this.box, over(delta));
    if (shift) moveActor(hero, { x: hero.x + shift.x, y: hero.y + shift.y });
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
    if (this.isCurrent) meet(this.stage, entity, this.options, session.keys, session.emit);
  }
}

import { type Check, checkThat, parseBoolean, parseFields } from '../../core/base/check';
import { around, type Cell, overlaps, stepsBetween } from '../../core/base/geometry';
import type { Entity } from '../../core/model/entity';
import { checkHour, keepsDay } from '../../core/world/people/day';
import { Errands } from '../../core/world/people/errands';
import { Spots } from '../../core/world/people/spots';
import { Townsfolk } from '../../core/world/people/townsfolk';
import { moveActor, type Point } from '../actor';
import type { Session } from '../session';
import type { Stage } from '../stage/stage';
import type { System } from '../system';

/** The options of `setHour`. */
export interface HourOptions {
  /** Teleports NPCs to where they should be, such as after a night's sleep. */
  atOnce?: boolean;
  /**
   * How fast NPCs walk from now on, in pixels a second: by default three tiles a second. With 0, only `stepPeople`
   * moves them.
   */
  speed?: number;
}

/** A step under way. */
interface Stride {
  /** In cells, with fractions. */
  at: Point;
  readonly ahead: Cell[];
}

const TILES_A_SECOND = 3;
const MS_BETWEEN_ROUNDS = 250;
/** Each NPC that sets out may need pathfinding, so a crowd sets out over several frames. */
const STARTS_A_FRAME = 3;
/** An NPC who is spoken to waits for at most this long, while a player stays this close. */
const POLITE = { ms: 10_000, steps: 2 };

/** Sets the hour of the session's world or, with no world, of the session. */
export function setHour(session: Session, hour: number, options: HourOptions = {}): void {
  const checks: Record<keyof HourOptions, Check> = {
    atOnce: parseBoolean,
    speed: checkThat((value) => Number.isFinite(value) && (value as number) >= 0, 'a number from 0 up'),
  };
  const { atOnce, speed } = parseFields(options, 'setHour', checks);
  session.hour = checkHour(hour);
  if (session.journey) session.journey.world.hour = hour;
  const life = session.use(DailyLife);
  life.speed = speed ?? life.speed;
  life.catchUp(atOnce);
}

/** Moves NPCs' sprites according to their schedules. The rules are in the core. */
export class DailyLife implements System {
  speed?: number;
  private readonly strides = new Map<Entity, Stride>();
  /** The people of this stage, once they have been put in their places. */
  private folk?: Townsfolk;
  /** The NPCs that this round has not checked yet. */
  private idle: Entity[] = [];
  private wait = 0;
  private spokenTo?: { person: Entity; left: number };

  constructor(private readonly session: Session) {
    const listener = (person: Entity): unknown => (this.spokenTo = { person, left: POLITE.ms });
    session.listeners.add({ name: 'talk', listener, context: this, isOnce: false });
  }

  private get players(): Cell[] {
    const { stage, party } = this.session;
    const cells = party?.all.map(({ cell }) => cell) ?? [];
    return cells.length > 0 ? cells : [stage!.toCell(stage!.spawn)];
  }

  enter(stage: Stage): void {
    // A turn-based game moves people itself.
    stage.follow('update', (entity) => entity.data.doing === 'sleep' && this.show(entity, entity));
    const { journey, hour } = this.session;
    if (journey && hour !== undefined) journey.world.hour ??= hour;
    this.catchUp(true);
  }

  /** Puts people in their places, unless that has been done on this stage. */
  catchUp(isAnew = false): void {
    const { session } = this;
    const { stage, journey } = session;
    if (journey) session.hour = journey.world.hour;
    if (isAnew || session.hour === undefined) this.folk = undefined;
    if (this.folk || !stage || session.hour === undefined) return;
    this.endStrides();
    this.idle = [];
    this.folk = journey ? journey.world.townsfolk : new Townsfolk(stage.level);
    this.folk?.place(session.hour, this.players);
    for (const person of this.folk?.present ?? []) this.show(person, person);
  }

  beforePhysics(delta: number): void {
    this.catchUp();
    const { folk, session, strides } = this;
    if (this.spokenTo && (this.spokenTo.left -= delta) <= 0) this.spokenTo = undefined;
    this.wait -= delta;
    if (this.speed === 0) return this.endStrides();
    if (!folk || (this.wait > 0 && strides.size === 0 && this.idle.length === 0)) return;
    const { players } = this;
    const spots = new Spots(folk.level, players);
    const errands = new Errands(folk, session.hour!, players, spots);
    if (this.wait <= 0 && this.idle.length === 0) {
      this.wait = MS_BETWEEN_ROUNDS;
      folk.admit(session.hour!, spots);
      errands.shutDoors();
      this.idle = folk.present;
    }
    const setOut = (person: Entity): boolean => {
      const isAddressed =
        this.spokenTo?.person === person && players.some((cell) => stepsBetween(cell, person) <= POLITE.steps);
      const stays =
        !this.isFree(person) || (isAddressed && (person.data.doing !== 'walk' || spots.isOutOfTheWay(person, person)));
      const ahead = stays ? [] : errands.nextStep(person);
      if (ahead.length > 0) strides.set(person, { at: this.placeOf(person), ahead });
      return ahead.length > 0;
    };
    for (let starts = 0; starts < STARTS_A_FRAME && this.idle.length > 0;) {
      const person = this.idle.pop()!;
      if (!strides.has(person) && setOut(person)) starts++;
    }
    const { tileWidth } = session.stage!.map;
    for (const person of [...strides.keys()]) {
      let left = (((this.speed ?? TILES_A_SECOND * tileWidth) / tileWidth) * delta) / 1000;
      while ((left = this.glide(person, left)) > 0) {
        errands.endStep(person);
        if (!setOut(person)) break;
      }
    }
  }

  private endStrides(): void {
    const { level } = this.session.stage!;
    for (const person of this.strides.keys()) if (level.entity(person.id) === person) this.show(person, person);
    this.strides.clear();
  }

  /** Moves a person so many cells along their step. If that ends it, returns what is left over, and otherwise 0. */
  private glide(person: Entity, cells: number): number {
    const stride = this.strides.get(person);
    if (!stride) return 0;
    const { ahead } = stride;
    // The game may have moved them, or taken them over.
    if (!this.isFree(person) || Math.hypot(stride.at.x - person.x, stride.at.y - person.y) > 1.5) {
      this.strides.delete(person);
      return 0;
    }
    for (; ahead.length > 0; ahead.shift()) {
      const [from, to] = [stride.at, ahead[0]];
      const distance = Math.hypot(to.x - from.x, to.y - from.y);
      const share = Math.min(1, cells / distance);
      stride.at = share < 1 ? { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share } : to;
      this.show(person, stride.at);
      if (share < 1) return 0;
      cells -= distance;
    }
    this.strides.delete(person);
    return Math.max(cells, Number.MIN_VALUE);
  }

  /** Where a person is drawn, in cells with fractions. One who strolls may be between two. */
  private placeOf(person: Entity): Point {
    const { entitySprites, map } = this.session.stage!;
    const sprite = entitySprites.of(person);
    const at = sprite && { x: sprite.x / map.tileWidth - 0.5, y: sprite.y / map.tileHeight - 0.5 };
    return at && stepsBetween(at, person) <= 1 ? at : { x: person.x, y: person.y };
  }

  /** Puts a person and their sprite at a place, in cells with fractions. */
  private show(person: Entity, at: Point): void {
    const { stage, party } = this.session;
    const sprite = stage!.entitySprites.of(person);
    const cell = { x: Math.round(at.x), y: Math.round(at.y) };
    const isInBed = stage!.level.entitiesAt(cell.x, cell.y).some((other) => other.solid && other !== person);
    // Sprites are sorted by their feet, so this draws a sleeper over the bed.
    if (sprite?.scene)
      moveActor(sprite, stage!.toWorld({ x: at.x, y: isInBed ? Math.max(at.y, cell.y + 0.001) : at.y }));
    if (stepsBetween(cell, person) === 0) return;
    stage!.level.move(person, cell);
    // An NPC brushing past a player who is standing still must not raise `talk`.
    for (const { heading, contacts, cell: there } of party?.all ?? [])
      if (!heading.x && !heading.y && overlaps(around(there, 1), around(cell, 0))) contacts.hold([person]);
  }

  /** Whether a person is still on this stage, and not controlled by the game. */
  private isFree(person: Entity): boolean {
    const { stage, systems } = this.session;
    if (stage!.level.entity(person.id) !== person || !keepsDay(person)) return false;
    const sprite = stage!.entitySprites.of(person);
    return !sprite || ![...systems.values()].some((system) => system.steers?.(sprite));
  }
}

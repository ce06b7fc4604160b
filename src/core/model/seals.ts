import { everyCell } from '../base/cells';
import { checkThat, parseFields } from '../base/check';
import { deferFaults } from '../base/faults';
import { around, type Cell, centreOf, contains, grow, stepped } from '../base/geometry';
import { Arena, checkRoom, doorAt, freeCellsOf, type Opening } from './arena';
import { squaredDistance } from './footing';
import { isSealGate, SEAL_GATE } from './door';
import { DIRECTIONS, type Entity, type EntityKind, isDoor, type NewEntity } from './entity';
import type { Level } from './level';
import { malformed } from './record/envelope';
import type { SealRecord } from './record/schema';
import type { Room } from './room';

/** How long a seal lasts. */
export interface SealOptions {
  /** The room opens by itself once no entity of this kind is left in it. If there is none, it is not sealed. */
  while?: EntityKind;
}

interface Seal {
  arena: Arena;
  kind?: EntityKind;
}

const CHECKS = { while: checkThat((kind) => typeof kind === 'string' && kind !== '', "a kind, such as 'monster'") };

/** These belong to their cell, and stay under a gate. */
const BUILT_IN_PLACE = ['door', 'exit', 'trap', 'switch', 'prop', 'fixture', 'breakable'];

/** The sealed rooms of one level. A room is barred by its doors' `sealedBy`, and where it has none, by doors that last only so long. */
export class Seals {
  /** Whether an entity is out of the fight, though it is still on the level. A stage knows that from its sprite. */
  isBeaten?: (entity: Entity) => boolean;
  /** The cells of the players who can fight, which a stage knows too. */
  playerCells?: () => Cell[];
  private readonly byRoom = new Map<string, Seal>();
  private isWatching = false;

  constructor(private readonly level: Level) {}

  arenaOf(room: Room): Arena | undefined {
    return this.byRoom.get(room?.id)?.arena;
  }

  seal(room: Room, options: SealOptions = {}): boolean {
    const { level, byRoom } = this;
    checkRoom(level, room, 'seal');
    const kind = parseFields(options, 'seal', CHECKS).while;
    return deferFaults(() => {
      // Its far doors and monsters come into being only as they are discovered.
      if (level.isStreamed) level.reveal(centreOf(room), { box: grow(room.interior, 1) });
      const wasSealed = byRoom.has(room.id);
      const seal = { arena: new Arena(level, room), kind };
      if (!this.isHeld(seal)) return wasSealed;
      this.keep(seal);
      this.bar(seal);
      if (!wasSealed && byRoom.has(room.id)) level['emit']('seal', room);
      return true;
    });
  }

  unseal(room: Room): boolean {
    checkRoom(this.level, room, 'unseal');
    const arena = this.arenaOf(room);
    if (!arena) return false;
    this.byRoom.delete(room.id);
    deferFaults(() => {
      for (const door of this.doorsOf(arena)) this.release(door, room);
      this.level['emit']('unseal', room);
    });
    return true;
  }

  /** Opens each room that has nothing left to be sealed for. */
  review(): void {
    for (const seal of this.byRoom.values()) if (!this.isHeld(seal)) this.unseal(seal.arena.room);
  }

  /** Ends each fight that players who arrive on a cell are shut out of, since nobody could win it. */
  openFightsAwayFrom(cell: Cell): void {
    for (const { arena, kind } of [...this.byRoom.values()]) {
      if (kind !== undefined && !arena.holds(cell.x, cell.y)) this.unseal(arena.room);
    }
  }

  pack(): SealRecord[] | undefined {
    if (this.byRoom.size === 0) return undefined;
    return [...this.byRoom].map(([id, { arena, kind }]) => [id, arena.room.x, arena.room.y, kind ?? null]);
  }

  /** The doors come barred with the rest of a save's entities. */
  restore(records: readonly SealRecord[]): void {
    for (const [id, x, y, kind] of records) {
      const room = this.level.roomsIn(around({ x, y }, 0)).find((each) => each.id === id);
      if (!room) throw malformed('"seals" names a room that is not there');
      this.keep({ arena: new Arena(this.level, room), kind: kind ?? undefined });
    }
  }

  private keep(seal: Seal): void {
    const { level, byRoom } = this;
    byRoom.set(seal.arena.room.id, seal);
    if (this.isWatching) return;
    this.isWatching = true;
    level.on('terrain', (cell) => this.mend(cell));
    level.on('remove', (entity) => (isDoor(entity) ? this.mend(entity) : this.noteLeaving(entity, entity)));
    level.on('move', (entity, from) => (isDoor(entity) ? this.mend(from) : this.noteLeaving(entity, from)));
  }

  private noteLeaving(entity: Entity, from: Cell): void {
    for (const seal of this.byRoom.values()) {
      if (seal.kind !== entity.kind || !seal.arena.holds(from.x, from.y)) continue;
      const isStillIn = entity !== from && seal.arena.holds(entity.x, entity.y);
      if (!isStillIn && !this.isHeld(seal)) this.unseal(seal.arena.room);
    }
  }

  /** Bars the hole that a bomb or the game has made at a cell. */
  private mend({ x, y }: Cell): void {
    for (const seal of this.byRoom.values()) {
      if (!contains(seal.arena.bounds, x, y)) continue;
      seal.arena = new Arena(this.level, seal.arena.room);
      this.bar(seal);
    }
  }

  /** Whether a seal has any reason to last. One who stands in a doorway counts, and one out of the players' reach does not. */
  private isHeld({ arena, kind }: Seal): boolean {
    if (kind === undefined) return true;
    const isInReach = arena.reachFrom(this.playerCells?.() ?? []);
    const counts = (entity: Entity): boolean =>
      entity.kind === kind &&
      (arena.holds(entity.x, entity.y) || arena.isOpening(entity)) &&
      isInReach(entity) &&
      !this.isBeaten?.(entity);
    // Each is asked about, since a stage must see a monster fight to know later that it is beaten.
    return this.level.entitiesIn(arena.bounds).filter(counts).length > 0;
  }

  /** It may be run again, and a listener may open the room meanwhile. */
  private bar(seal: Seal): void {
    const { level } = this;
    const { id } = seal.arena.room;
    for (const opening of seal.arena.openings) {
      if (level.isStreamed && !level.isDiscovered(opening.x, opening.y)) level.reveal(opening, 0);
      this.clear(opening, seal);
      if (this.byRoom.get(id) !== seal) return;
      const door = doorAt(level, opening);
      const { sealedBy = [] } = door?.data ?? {};
      if (!door) level.add(gateFor(opening, id));
      else if (!sealedBy.includes(id)) level.update(door, { sealedBy: [...sealedBy, id] });
    }
  }

  /** Brings in whatever would be caught in a gate, so that no key is lost and no monster is out of reach. */
  private clear(opening: Opening, { arena, kind }: Seal): void {
    const { level } = this;
    for (const entity of level.entitiesAt(opening.x, opening.y)) {
      if (entity.mounted || isDoor(entity) || (BUILT_IN_PLACE.includes(entity.kind) && entity.kind !== kind)) continue;
      const free = freeCellsOf(level, arena.room);
      const isFree = (x: number, y: number): boolean => free.some((cell) => cell.x === x && cell.y === y);
      // With free cells all round it, a chest is in nobody's way.
      const roomy = entity.solid ? free.filter((cell) => everyCell(around(cell, 1), isFree)) : [];
      const away = (cell: Cell): number => squaredDistance(cell, opening);
      const [to] = (roomy.length > 0 ? roomy : free).sort((a, b) => away(a) - away(b));
      if (level.entity(entity.id) === entity) level.move(entity, to ?? insideOf(opening));
    }
  }

  private doorsOf({ bounds, room }: Arena): Entity[] {
    return this.level.entitiesIn(bounds).filter((entity) => isDoor(entity) && entity.data.sealedBy?.includes(room.id));
  }

  private release(door: Entity, { id }: Room): void {
    const { level } = this;
    // A listener may have taken it away, or sealed the room again.
    if (level.entity(door.id) !== door || this.byRoom.has(id)) return;
    const others = door.data.sealedBy!.filter((each) => each !== id);
    if (others.length > 0) return level.update(door, { sealedBy: others });
    delete door.data.sealedBy;
    if (isSealGate(door)) level.remove(door);
    else level.update(door, {});
  }
}

/** A gate is one cell wide, so that two rooms may share a part of a breach. */
function gateFor({ x, y, side }: Opening, roomId: string): NewEntity {
  const axis = side === 'north' || side === 'south' ? 'x' : 'y';
  return { kind: 'door', variant: SEAL_GATE, x, y, data: { span: 1, axis, open: true, sealedBy: [roomId] } };
}

function insideOf(opening: Opening): Cell {
  return stepped(opening, DIRECTIONS.indexOf(opening.side), -1);
}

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

/** The options of `level.seal`. */
export interface SealOptions {
  /** The room opens by itself once no entity of this kind is left in it. If there is none, it is not sealed. */
  while?: EntityKind;
}

interface Seal {
  arena: Arena;
  kind?: EntityKind;
}

const CHECKS = { while: checkThat((kind) => typeof kind === 'string' && kind !== '', "a kind, such as 'monster'") };

/** These kinds are not moved out of a doorway when a gate closes over it. */
const BUILT_IN_PLACE = ['door', 'exit', 'trap', 'switch', 'prop', 'fixture', 'breakable'];

/**
 * The sealed rooms of one level. A room's doors are barred through their `sealedBy`. An opening with no door gets a
 * temporary gate.
 */
export class Seals {
  /**
   * Whether an entity is out of the fight although it is still on the level. A stage supplies this, from the entity's
   * sprite.
   */
  isBeaten?: (entity: Entity) => boolean;
  /** The cells of the players who can fight. A stage supplies this too. */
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
      // Reveal the whole room, since its far doors and monsters exist only once they are discovered.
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

  /** Opens each room that has no reason left to stay sealed. */
  review(): void {
    for (const seal of this.byRoom.values()) if (!this.isHeld(seal)) this.unseal(seal.arena.room);
  }

  /**
   * Opens each room that is waiting for a fight, if the players have arrived outside it, since they could never win
   * that fight.
   */
  openFightsAwayFrom(cell: Cell): void {
    for (const { arena, kind } of [...this.byRoom.values()]) {
      if (kind !== undefined && !arena.holds(cell.x, cell.y)) this.unseal(arena.room);
    }
  }

  pack(): SealRecord[] | undefined {
    if (this.byRoom.size === 0) return undefined;
    return [...this.byRoom].map(([id, { arena, kind }]) => [id, arena.room.x, arena.room.y, kind ?? null]);
  }

  /** Restores the seals of a save. The doors are already barred, since they are saved with the other entities. */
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

  /**
   * Whether a room should stay sealed. An entity in a doorway counts, and one that the players cannot reach does not.
   */
  private isHeld({ arena, kind }: Seal): boolean {
    if (kind === undefined) return true;
    const isInReach = arena.reachFrom(this.playerCells?.() ?? []);
    const counts = (entity: Entity): boolean =>
      entity.kind === kind &&
      (arena.holds(entity.x, entity.y) || arena.isOpening(entity)) &&
      isInReach(entity) &&
      !this.isBeaten?.(entity);
    // Test every entity and do not stop at the first, since a stage must see a monster fighting to know later that it
    // is beaten.
    return this.level.entitiesIn(arena.bounds).filter(counts).length > 0;
  }

  /** Bars every opening. It is safe to run again, and it stops if a listener unseals the room meanwhile. */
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

  /**
   * Moves into the room whatever would be caught under a gate, so that no key is lost and no monster is out of reach.
   */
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

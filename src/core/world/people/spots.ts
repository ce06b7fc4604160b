import { beside, type CellTest } from '../../base/cells';
import { around, type Cell, cellKey, stepsBetween } from '../../base/geometry';
import { staysJoined } from '../../kit/stays-joined';
import { type Entity, isDoor, type Stop } from '../../model/entity';
import type { Level } from '../../model/level';
import { isExact } from './day';

/** How many cells around a stop are tried. */
const MOST_TRIED = 300;
/**
 * A seated person may make others walk round a table, as long as the detour stays within this many steps of the seat.
 */
const DETOUR = 4;

/** Where people may stand still on one level, with the players where they are now. */
export class Spots {
  constructor(
    private readonly level: Level,
    private readonly players: readonly Cell[],
  ) {}

  /** Whether a player, or an NPC other than this one, is on a cell. */
  isTaken(person: Entity, { x, y }: Cell): boolean {
    return (
      this.players.some((player) => player.x === x && player.y === y) ||
      this.level.entitiesAt(x, y).some((other) => other !== person && other.kind === 'npc')
    );
  }

  /** Whether a post or a bed is there to be used. Only a bed may be solid. */
  isFree(person: Entity, stop: Stop): boolean {
    const { x, y, doing } = stop;
    const isInTheWay = (other: Entity): boolean =>
      other !== person && other.solid && !(doing === 'sleep' && other.kind === 'prop');
    const { level } = this;
    return (
      isExact(stop) && level.isWalkable(x, y) && !this.isTaken(person, stop) && !level.entitiesAt(x, y).some(isInTheWay)
    );
  }

  /** Whether a person standing on a cell blocks no path, door, stairs, counter or chest. */
  isOutOfTheWay(person: Entity, cell: Cell): boolean {
    const { level } = this;
    const blocks = (other: Entity): boolean =>
      other !== person &&
      (other.solid || other.kind === 'exit' || (other.kind === 'npc' && other.data.doing !== 'walk'));
    const isOpen = (x: number, y: number): boolean => level.isWalkable(x, y) && !level.entitiesAt(x, y).some(blocks);
    const isUsed = ({ kind, variant }: Entity): boolean =>
      kind === 'door' || kind === 'exit' || kind === 'chest' || variant === 'counter';
    const isAtSomething = (at: Cell): boolean =>
      [at, ...beside(at)].some(({ x, y }) => level.entitiesAt(x, y).some(isUsed));
    if (!isOpen(cell.x, cell.y) || this.isTaken(person, cell) || isAtSomething(cell)) return false;
    const { passageWidth = 1 } = level.config;
    if (staysJoined(isOpen, cell.x, cell.y, passageWidth)) return true;
    const isSeat = level.entitiesAt(cell.x, cell.y).some(({ kind }) => kind === 'prop');
    return isSeat && passageWidth === 1 && hasDetour(cell, isOpen);
  }

  /**
   * The cell to stand on for a stop: the stop's own cell if it is free, or else the nearest that is out of the way. It
   * looks beyond a door only if necessary.
   */
  findFor(person: Entity, stop: Stop): Cell {
    if (this.isFree(person, stop)) return { x: stop.x, y: stop.y };
    const { level } = this;
    const seen = new Set([cellKey(stop.x, stop.y)]);
    const doorways: Cell[] = [];
    const queue: Cell[] = [{ x: stop.x, y: stop.y }];
    while (seen.size < MOST_TRIED) {
      const cell = queue.shift() ?? doorways.shift();
      if (!cell) break;
      if (this.isOutOfTheWay(person, cell)) return cell;
      for (const next of beside(cell)) {
        if (seen.has(cellKey(next.x, next.y)) || !level.isWalkable(next.x, next.y)) continue;
        seen.add(cellKey(next.x, next.y));
        const entities = level.entitiesIn(around(next, 0));
        if (!entities.some((other) => other.solid && other !== person))
          (entities.some(isDoor) ? doorways : queue).push(next);
      }
    }
    return { x: person.x, y: person.y };
  }
}

/** Whether every side of a cell is a short walk from the others without it. */
function hasDetour(cell: Cell, isOpen: CellTest): boolean {
  const seen = new Set([cellKey(cell.x, cell.y)]);
  const isNew = (at: Cell): boolean =>
    stepsBetween(at, cell) <= DETOUR &&
    isOpen(at.x, at.y) &&
    !seen.has(cellKey(at.x, at.y)) &&
    !!seen.add(cellKey(at.x, at.y));
  const parts = beside(cell).map((side) => {
    const part = [side].filter(isNew);
    for (const at of part) part.push(...beside(at).filter(isNew));
    return part;
  });
  return parts.filter((part) => part.length > 0).length === 1;
}

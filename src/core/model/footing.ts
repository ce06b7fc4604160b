import { cellsIn } from '../base/cells';
import { type Check, checkThat, parseBoolean, parseInteger } from '../base/check';
import { DungeonError, quote } from '../base/errors';
import type { Box, Cell } from '../base/geometry';
import { type Opener, toPass } from './door';
import { type Entity, footprintOf, isDoor, isTrap } from './entity';
import type { Level } from './level';
import { HIGHEST_COST, type Terrain } from './terrain';

/** Describes the actor that moves. `findPath`, `distanceField` and `walkTo` all take these options. */
export interface WalkerOptions {
  /**
   * The actor's size in cells: 1 by default. It takes up a square of that side, and its cell is the one under its
   * centre.
   */
  width?: number;
  /** Whether it passes over water, chasms and traps. Every step then costs 1. */
  flies?: boolean;
  /** Whether it may go through the shut doors that a touch opens. */
  doors?: boolean;
  /** What a step onto a cell costs, in place of its terrain's cost: from 1 to 100, or `Infinity` to keep out. */
  cost?: (x: number, y: number, terrain: Terrain) => number;
}

/** The extra options that the package itself may give a walker. */
export interface Traveller extends WalkerOptions {
  /** In place of `doors`: whether it can open a shut door. */
  opens?(door: Entity, opener: Opener): boolean;
  /** Whether it ignores an entity as an obstacle, as it ignores itself. */
  ignores?(entity: Entity): boolean;
}

const WIDEST_WALKER = 8;

export const WALKER_CHECKS: Record<keyof WalkerOptions, Check> = {
  width: (value, name) => parseInteger(value, name, 1, WIDEST_WALKER),
  flies: parseBoolean,
  doors: parseBoolean,
  cost: checkThat((value) => typeof value === 'function', 'a function'),
};

/** A walker makes a detour of up to this many steps to avoid a trap. */
export const TRAP_COST = 8;

/** Where one walker can go on one level, and at what cost. */
export class Footing {
  readonly width: number;
  /** Whether each step depends only on the terrain's `walkable` and `cost`. */
  readonly isPlain: boolean;

  constructor(
    readonly level: Level,
    private readonly walker: Traveller,
  ) {
    this.width = walker.width ?? 1;
    this.isPlain = this.width === 1 && !walker.flies && !walker.cost;
  }

  /** Whether the walker can stand on, or fly over, the terrain of one cell. */
  bears(x: number, y: number): boolean {
    const { grid } = this.level;
    const { walkable, flyable } = grid.palette.terrains[grid.codeAt(x, y)];
    return walkable || (flyable && this.walker.flies === true);
  }

  /** What one cell costs, ignoring entities. */
  costOfCell(x: number, y: number): number {
    if (!this.bears(x, y)) return Infinity;
    const { flies, cost } = this.walker;
    const { grid } = this.level;
    const terrain = grid.palette.terrains[grid.codeAt(x, y)];
    if (!cost) return flies ? 1 : terrain.cost;
    const given = cost(x, y, terrain);
    if (typeof given === 'number' && given >= 1 && (given <= HIGHEST_COST || given === Infinity)) return given;
    throw new DungeonError(
      `Option "cost" must give a number from 1 to ${HIGHEST_COST}, or Infinity, but gave ${quote(given)} at (${x}, ${y}).`,
    );
  }

  /** The highest cost among the cells under a walker who stands here. */
  costAt(x: number, y: number): number {
    const { width } = this;
    let most = 1;
    for (let row = 0; row < width; row++) {
      for (let column = 0; column < width && most < Infinity; column++) {
        most = Math.max(most, this.costOfCell(x + column - (width >> 1), y + row - (width >> 1)));
      }
    }
    return most;
  }

  /** Whether an entity stops the walker, from whichever side it comes. */
  isStoppedBy(entity: Entity): boolean {
    if (entity.solid) return !this.walker.ignores?.(entity);
    const needs = isDoor(entity) ? toPass(entity) : 'nothing';
    if (needs === 'nothing' || needs === 'barred') return needs === 'barred';
    const { opens, doors = true } = this.walker;
    return !(opens ? opens(entity, needs) : doors && needs === 'touch');
  }

  /** Whether an entity is a trap that would go off under the walker. */
  shuns(entity: Entity): boolean {
    return isTrap(entity) && !this.walker.flies && (entity.data.springs === 'always' || !entity.data.sprung);
  }

  /** The cells under a walker who stands on one. */
  squareAt({ x, y }: Cell): Box {
    const { width } = this;
    return { x: x - (width >> 1), y: y - (width >> 1), width, height: width };
  }

  /** The positions at which the walker overlaps an entity. For exits and traps, only the walker's centre counts. */
  reachOf(entity: Entity): Box {
    return entity.kind === 'exit' || isTrap(entity) ? footprintOf(entity) : this.placesOver(footprintOf(entity));
  }

  fitsAt(cell: Cell): boolean {
    const isStopped = (entity: Entity): boolean => this.isStoppedBy(entity);
    return this.costAt(cell.x, cell.y) < Infinity && !this.level.entitiesAhead(this.squareAt(cell)).some(isStopped);
  }

  /**
   * The positions where a wide walker fits and covers a cell, nearest first. If there are none, just the cell itself.
   */
  placesAt(cell: Cell): Cell[] {
    if (this.width === 1) return [cell];
    const away = (place: Cell): number => squaredDistance(place, cell);
    const places = cellsIn(this.placesOver({ x: cell.x, y: cell.y, width: 1, height: 1 }))
      .filter((place) => this.fitsAt(place))
      .sort((a, b) => away(a) - away(b));
    return places.length > 0 ? places : [cell];
  }

  private placesOver({ x, y, width, height }: Box): Box {
    const more = this.width - 1;
    return { x: x - (more >> 1), y: y - (more >> 1), width: width + more, height: height + more };
  }
}

export function squaredDistance(a: Cell, b: Cell): number {
  return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

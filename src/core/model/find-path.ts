import { parseBoolean, parseFields, parseNumber, parseRecord } from '../base/check';
import type { Level } from './level';
import { type Cell, checkCell, clamp, contains } from '../base/geometry';
import { Footing, type Traveller, WALKER_CHECKS, type WalkerOptions } from './footing';
import { Pathfinder } from './pathfinder';

/** The options of `findPath`. */
export interface PathOptions extends WalkerOptions {
  /** Allows diagonal steps. They cost the square root of 2, and never cut a corner. */
  diagonal?: boolean;
  /** Lets the path end on a cell that blocks, so that its last step bumps into a chest, a locked door or a wall. */
  bump?: boolean;
  /** If the goal cannot be reached, gives the path to the nearest reachable cell in place of `null`. */
  nearest?: boolean;
  /** The most cells to search before giving up: by default 250,000 on a streamed level, else no limit. */
  limit?: number;
}

const STREAMED_LIMIT = 250_000;

let spare: Pathfinder | undefined;

/**
 * Finds a cheapest path with A*. It returns the cells with both ends included, or `null` if there is no path. Each step
 * costs what its terrain does, and a step onto a trap costs more. The path goes through doors that a touch opens, and
 * through one-way doors only in their direction. It avoids other shut doors, solid entities, and exits other than its
 * goal. Whatever stands on `from` is not an obstacle, since that is usually the actor itself.
 */
export function findPath(level: Level, from: Cell, to: Cell, options: PathOptions = {}): Cell[] | null {
  checkCell(from, 'findPath');
  checkCell(to, 'findPath');
  parseRecord(options, 'findPath', ['diagonal', 'bump', 'nearest', 'limit', ...Object.keys(WALKER_CHECKS)]);
  const { width, flies, doors, cost } = options;
  const walker: Traveller = parseFields({ width, flies, doors, cost }, 'findPath', WALKER_CHECKS);
  walker.ignores = ({ x, y }) => x === from.x && y === from.y;
  return findWay(new Footing(level, walker), from, to, options);
}

/** Like `findPath`, for a walker whose `Footing` has already been made. */
export function findWay(footing: Footing, from: Cell, to: Cell, options: PathOptions): Cell[] | null {
  const { level } = footing;
  const { diagonal = false, bump = false, nearest = false } = options;
  const { limit = level.isStreamed ? STREAMED_LIMIT : Infinity } = options;
  parseBoolean(diagonal, 'diagonal');
  parseBoolean(bump, 'bump');
  parseBoolean(nearest, 'nearest');
  parseNumber(limit, 'limit', 1, Infinity);
  const { bounds } = level;
  if (!footing.bears(from.x, from.y) || !(nearest || contains(bounds, to.x, to.y))) return null;
  const [start] = footing.placesAt(from);
  const [goal] = footing.placesAt({
    x: clamp(to.x, bounds.x, bounds.x + bounds.width - 1),
    y: clamp(to.y, bounds.y, bounds.y + bounds.height - 1),
  });

  // Reading a streamed level runs its generator, which may look for a path of its own.
  const finder = spare ?? new Pathfinder();
  spare = undefined;
  const path = finder.find({ level, footing, from: start, goal, diagonal, bump, nearest, limit });
  if (finder.release()) spare = finder;
  return path;
}

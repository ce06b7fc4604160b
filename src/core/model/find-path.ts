import { parseBoolean, parseFields, parseNumber, parseRecord } from '../base/check';
import type { Level } from './level';
import { type Cell, checkCell, clamp, contains } from '../base/geometry';
import { Footing, type Traveller, WALKER_CHECKS, type WalkerOptions } from './footing';
import { Pathfinder } from './pathfinder';

/** How `findPath` may go. */
export interface PathOptions extends WalkerOptions {
  /** Allows diagonal steps. They cost the square root of 2, and never cut a corner. */
  diagonal?: boolean;
  /** Lets the path end on a cell that blocks, so that its last step bumps into a chest, a locked door or a wall. */
  bump?: boolean;
  /** Where there is no way to the goal, gives the path to the reachable cell that is nearest to it, in place of `null`. */
  nearest?: boolean;
  /** The most cells to search before giving up: by default 250,000 on a streamed level, else no limit. */
  limit?: number;
}

const STREAMED_LIMIT = 250_000;

let spare: Pathfinder | undefined;

/**
 * A cheapest path as cells, both ends included, or `null` if there is none. Each step costs what its terrain does, and more onto a trap.
 * It goes through the doors that a touch opens, one-way ones the right way only, and avoids other doors that are shut, solid
 * entities and exits other than its goal. Whatever stands on `from` is no obstacle, since that is usually the walker.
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

/** `findPath`, for a walker whose footing is known. */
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

import {
  around,
  type Box,
  type Cell,
  centreOf,
  compassPoint,
  signpostText,
  contains,
  type Draft,
  forEachCell,
  grow,
  moved,
} from '../../kit';
import type { Land } from './land';
import { distance } from './measures';

/** How far from its fork a signpost may stand. */
const REACH = 3;
/** A signpost names the points of interest within the first distance, and the sites within the second. */
export const SIGN_SIGHT = 24;
const SITE_SIGHT = 250;
const MOST_WAYS = 4;
/** Of two forks this near, only the first has a signpost. */
const LEAST_GAP = 7;

/**
 * Puts a signpost at the start and at each fork in a box of the level, skipping those in `done`. `origin` is the
 * draft's position in the level.
 */
export function placeSignposts(draft: Draft, land: Land, box: Box, origin: Cell, done: Set<string>): void {
  const near = grow(box, REACH + LEAST_GAP);
  const trails = land.waysides.near(near).filter(({ trail }) => trail.length > 8);
  const forks = [land.start, ...land.roads.forksIn(near), ...trails.map(({ trail }) => trail[0])];
  forks.forEach((fork, rank) => {
    if (!contains(grow(box, REACH), fork.x, fork.y)) return;
    if (forks.some((other, otherRank) => otherRank < rank && distance(other, fork) < LEAST_GAP)) return;
    if (done.has(`fork ${fork.x},${fork.y}`)) return;
    done.add(`fork ${fork.x},${fork.y}`);
    const at = moved(fork, { x: -origin.x, y: -origin.y });
    const verge: Cell[] = [];
    forEachCell(around(at, REACH), (x, y) => draft.terrainAt(x, y) === 'ground' && verge.push({ x, y }));
    const middle = { x: at.x + 0.5, y: at.y + 0.4 };
    const cell = verge
      .sort((a, b) => distance(a, middle) - distance(b, middle))
      .find(({ x, y }) => draft.canPlace(x, y, true));
    const ways = waysFrom(fork, land);
    const text = signpostText(ways);
    if (cell && text) draft.place({ kind: 'prop', variant: 'signpost', solid: true, ...cell, data: { text, ways } });
  });
}

function waysFrom(fork: Cell, land: Land): { name: string; direction: string; x: number; y: number }[] {
  const byDistance = (a: Cell, b: Cell): number => distance(a, fork) - distance(b, fork);
  const titled = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);
  const sites = land.sites
    .map(({ x, y, name, style, variant }) => ({
      x,
      y,
      name: name ?? titled(style && style !== 'walled' ? style : variant!),
    }))
    .sort(byDistance);
  const sights = land.waysides
    .near(around(fork, SIGN_SIGHT))
    .filter(({ trail }) => trail.length > 0)
    .map((plot) => ({ ...centreOf(plot), name: titled(plot.prefab.name) }))
    .sort(byDistance);
  const nearSites = sites.filter(
    (site, rank) => (rank === 0 && sights.length === 0) || distance(site, fork) < SITE_SIGHT,
  );
  return [...nearSites.slice(0, MOST_WAYS - 1), ...sights]
    .slice(0, MOST_WAYS)
    .map((place) => ({ ...place, direction: compassPoint(fork, place) }));
}

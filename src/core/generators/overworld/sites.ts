import {
  around,
  type Box,
  type Cell,
  centreOf,
  DungeonError,
  grow,
  intersect,
  type Random,
  randomCellIn,
  type Steps,
} from '../../kit';
import type { Relief } from './relief';
import { least, type Roads } from './roads';

/** How many cells are weighed for each site. */
const CANDIDATES = 60;

/** On a cramped map the first sites can shut out the last. */
const ATTEMPTS = 20;

/**
 * Picks the start and then `count` sites, on easy ground within `reach` of it and well apart, and builds a road to each.
 * No two are within `gap` cells of each other.
 */
export function* placeSites(
  count: number,
  { inner, reach, gap }: { inner: Box; reach: number; gap: number },
  relief: Relief,
  roads: Roads,
  random: Random,
): Steps<Cell[]> {
  const candidatesIn = (box: Box): Cell[] =>
    Array.from({ length: CANDIDATES }, () => randomCellIn(intersect(inner, box), random));
  const drawbackOf = ({ x, y }: Cell): number =>
    relief.drawback(x, y) + Math.max(0, 1 - Math.abs(relief.toRiver(x, y)) / 8) + Number(relief.growth(x, y) > 0) / 2;
  const middle = around(centreOf(inner), 24);
  yield* roads.prepare(grow(middle, 16));
  const wayside = roads.cellsIn(grow(middle, 16));
  const usualGap = Math.min(reach, (inner.width + inner.height) / 3) / Math.sqrt(Math.max(1.5, count / 3));
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const starts = wayside.length > 0 ? wayside : candidatesIn(middle);
    const sites = [attempt === 0 ? least(starts, drawbackOf) : random.pick(starts)];
    const roomAt = (cell: Cell): number => Math.min(...sites.map((site) => distance(site, cell)));
    while (sites.length <= count) {
      const cells = candidatesIn(around(sites[0], reach)).filter((cell) => roomAt(cell) > gap);
      if (cells.length === 0) break;
      yield;
      sites.push(least(cells, (cell) => drawbackOf(cell) + 8 * Math.max(0, 1 - roomAt(cell) / usualGap)));
    }
    if (sites.length <= count) continue;
    for (const site of sites) yield* roads.addSpur(site);
    return sites;
  }
  throw new DungeonError(
    `There is no room for ${count} "sites". Ask for fewer, or use a larger "width", "height" or "siteDistance".`,
  );
}

function distance(a: Cell, b: Cell): number {
  return Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));
}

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
  stepped,
  type Steps,
} from '../../kit';
import type { Country } from './country';
import { least } from './measures';
import type { Roads } from './roads';
import type { SiteSpec } from './site-option';

/** How many candidate cells are scored for each site. A site that needs water or a biome gets more. */
const CANDIDATES = 60;
const FUSSY_CANDIDATES = 300;

/** On a cramped map the first sites can shut out the last. */
const ATTEMPTS = 20;

/** A site and its position. */
export interface Site extends Cell, Partial<SiteSpec> {
  /** For a port, the direction of its water, as an index in `STEPS`. */
  readonly harbour?: number;
}

const WAYS = [0, 1, 2, 3];

/**
 * Picks the start and then the sites, on easy ground within `reach` of it and well apart. No two
 * are within `gap` cells of each other.
 */
export function* placeSites(
  specs: readonly SiteSpec[],
  { inner, reach, gap }: { inner: Box; reach: number; gap: number },
  country: Country,
  roads: Roads,
  random: Random,
): Steps<Site[]> {
  const { relief, seas } = country;
  const candidatesIn = (box: Box, length: number = CANDIDATES): Cell[] =>
    Array.from({ length }, () => randomCellIn(intersect(inner, box), random));
  const crossOf = (cell: Cell, steps: number): Cell[] => [cell, ...WAYS.map((way) => stepped(cell, way, steps))];
  const drawbackOf = (cell: Cell, { style, biome }: Partial<SiteSpec> = {}): number => {
    const { x, y } = cell;
    const strays = biome ? crossOf(cell, 4).filter((near) => country.biomeNear(near) !== biome).length : 0;
    const usual = 2 * strays + 2 * crossOf(cell, 3).filter((near) => country.isRiver(near.x, near.y)).length;
    if (style !== 'port') return usual + country.drawback(x, y) + Number(relief.growth(x, y) > 0) / 2;
    return usual + 30 * Math.abs(relief.height(x, y) - 0.08) + (seas.depthAt(x, y) > 0.2 ? 0 : 4);
  };
  const middle = around(centreOf(inner), 24);
  yield* roads.prepare(grow(middle, 16));
  const wayside = roads.cellsIn(grow(middle, 16)).filter((_, index) => index % 3 === 0);
  // If possible, the start is within reach of the water and biomes that the sites need.
  const needs = specs.filter(({ style, biome }) => style === 'port' || biome).slice(0, 4);
  const ideals = needs.map((spec) =>
    least(
      candidatesIn(grow(middle, reach), FUSSY_CANDIDATES),
      (cell) => drawbackOf(cell, spec) + span(cell, centreOf(inner)) / 20,
    ),
  );
  const startDrawback = (cell: Cell): number =>
    ideals.reduce(
      (sum, ideal) => sum + Math.max(0, span(cell, ideal) - 0.8 * reach) / 4,
      drawbackOf(cell) + span(cell, centreOf(inner)) / 40,
    );
  const usualGap = Math.min(reach, (inner.width + inner.height) / 3) / Math.sqrt(Math.max(1.5, specs.length / 3));
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const starts = wayside.length > 0 ? wayside : candidatesIn(middle);
    const sites: Site[] = [attempt === 0 ? least(starts, startDrawback) : random.pick(starts)];
    const roomAt = (cell: Cell): number => Math.min(...sites.map((site) => span(site, cell)));
    for (const spec of specs) {
      const count = needs.includes(spec) ? FUSSY_CANDIDATES : CANDIDATES;
      const cells = candidatesIn(around(sites[0], reach), count).filter((cell) => roomAt(cell) > gap);
      if (cells.length === 0) break;
      yield;
      const cell = least(cells, (each) => drawbackOf(each, spec) + 8 * Math.max(0, 1 - roomAt(each) / usualGap));
      const depthOf = (way: number): number => relief.height(stepped(cell, way, 6).x, stepped(cell, way, 6).y);
      sites.push({ ...spec, ...cell, ...(spec.style === 'port' && { harbour: least(WAYS, depthOf) }) });
    }
    if (sites.length > specs.length) return sites;
  }
  throw new DungeonError(
    `There is no room for ${specs.length} "sites". Ask for fewer, or use a larger "width", "height" or "siteDistance".`,
  );
}

/** The greater of the distances across and down. */
function span(a: Cell, b: Cell): number {
  return Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));
}

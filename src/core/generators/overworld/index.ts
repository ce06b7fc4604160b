import type { SharedSettings } from '../../generation/config';
import type { Draft } from '../../generation/draft';
import { defineGenerator } from '../../generation/generator';
import { option, parseChoice, refuse } from '../../generation/options';
import { finish, type Steps } from '../../generation/steps';
import type { NewEntity } from '../../level/entity';
import { forEachThinWall } from '../../passes/thin-walls';
import { type Box, type Cell, clamp, intersect } from '../../space/geometry';
import { OUTDOOR_POPULATION } from '../population';
import { Land, SHEET } from './land';
import { Reach } from './reach';

type Site = 'town' | 'dungeon';

const MOST_SITES = 100;

const STRIP = 32 * SHEET;

/** On a smaller map than this every road leads to a site. */
const NETWORK_SIDE = 200;

/** On a finite map, the shared passes dig to any cut-off land of this many cells. */
const WORTH_A_BRIDGE = 120;

export const overworld = defineGenerator({
  name: 'overworld',
  about: 'Grassland, forest, mountains, lakes and rivers, with roads and bridges to its towns and dungeon mouths.',
  size: { default: { width: 128, height: 96 } },
  stairs: false,
  lockable: false,
  look: () => 'forest',
  // Most of a long journey should be quiet.
  populate: () =>
    OUTDOOR_POPULATION.map((rule) => ({ ...rule, density: (rule.density ?? 0) / (rule.kind === 'prop' ? 1 : 3) })),
  options: {
    scale: option.integer({
      about: 'About how many cells across a lake or a mountain is.',
      default: ({ width, height }: SharedSettings) => clamp(Math.round(Math.sqrt(width * height) / 3), 12, 48),
      min: 8,
      max: 200,
    }),
    lakes: option.number({ about: 'The share of the land under lakes.', default: 0.14, min: 0, max: 0.4 }),
    mountains: option.number({ about: 'The share of the land under mountains.', default: 0.16, min: 0, max: 0.4 }),
    forest: option.number({ about: 'The share of the rest that is wooded.', default: 0.3, min: 0, max: 0.8 }),
    rivers: option.number({ about: 'About how many cells wide rivers are; 0 for none.', default: 3, min: 0, max: 6 }),
    sites: option.custom<readonly Site[]>({
      about: "The exits that roads lead to, each `'town'` or `'dungeon'`. A world fills this in from its plan.",
      default: ['town', 'dungeon'],
      parse(value, name) {
        if (!Array.isArray(value) || value.length > MOST_SITES)
          throw refuse(name, `a list of up to ${MOST_SITES}, such as ['town', 'dungeon']`, value);
        return Array.from(value, (site) => parseChoice<Site>(site, name, ['town', 'dungeon']));
      },
    }),
    siteDistance: option.integer({
      about: 'The sites lie within this many cells of the start, across and down.',
      default: 45,
      min: 10,
      max: 140,
    }),
  },
  *carve(draft, options) {
    const { width, height, passageWidth } = draft;
    yield 'lay roads';
    const hasNetwork = Math.max(width, height) >= NETWORK_SIDE;
    const land = yield* Land.of({ ...options, passageWidth }, draft, hasNetwork, draft.random.fork('overworld'));
    yield 'raise the land';
    const reach = new Reach(land, passageWidth, WORTH_A_BRIDGE);
    yield* copyLand(draft, reach, draft);
    draft.start = land.start;
    for (const exit of exitsOf(land, options.sites)) draft.add(exit);
  },
  stream(options, { bounds, random, savedExits }) {
    const land = finish(Land.of(options, bounds, true, random));
    const landmarks = exitsOf(land, options.sites);
    for (const exit of savedExits.slice(0, MOST_SITES)) finish(land.addSite(exit));
    const reach = new Reach(land, options.passageWidth);
    return {
      carve: (draft) => copyLand(draft, reach, draft.origin),
      start: land.start,
      landmarks,
      joins: false,
      tunnels: false,
    };
  },
});

function exitsOf(land: Land, variants: readonly Site[]): NewEntity[] {
  return land.sites.map((site, index) => ({ kind: 'exit', variant: variants[index], ...site }));
}

/** A spur of mountain too thin for `minWall` turns to boulders, which block as it did and so change no way. */
function* copyLand(draft: Draft, reach: Reach, origin: Cell): Steps {
  const { width, height, grid } = draft;
  draft.filler = 'tree';
  draft.paving = 'ground';
  // Sheet by sheet, in strips narrow enough that the sheets and roads above are still remembered.
  for (let strip = -(origin.x & (SHEET - 1)); strip < width; strip += STRIP) {
    for (let y = -(origin.y & (SHEET - 1)); y < height; y += SHEET) {
      for (let x = strip; x < Math.min(width, strip + STRIP); x += SHEET) {
        copyBox(draft, intersect(draft, { x, y, width: SHEET, height: SHEET }), reach, origin);
        yield;
      }
    }
  }
  yield* forEachThinWall(grid, draft.minWall, (x, y) => draft.set(x, y, 'rock'));
}

function copyBox(draft: Draft, box: Box, reach: Reach, origin: Cell): void {
  for (let y = box.y; y < box.y + box.height; y++) {
    for (let x = box.x; x < box.x + box.width; x++)
      if (!draft.isReserved(x, y)) draft.grid.codes[y * draft.width + x] = reach.codeAt(origin.x + x, origin.y + y);
  }
}

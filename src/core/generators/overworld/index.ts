import {
  type Box,
  type Cell,
  check,
  clamp,
  defineGenerator,
  type Draft,
  finish,
  intersect,
  type NewEntity,
  option,
  replaceThinWalls,
  type SharedSettings,
  type Steps,
} from '../../kit';
import { OUTDOOR_POPULATION } from '../shared/population';
import { TERRAINS } from './cover';
import { Land, SHEET } from './land';
import { OpenLand } from './open-land';

type SiteKind = 'town' | 'dungeon';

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
  entrance: 'roads',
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
    sites: option.custom<readonly SiteKind[]>({
      about: "The exits that roads lead to, each `'town'` or `'dungeon'`. A world fills this in from its plan.",
      default: ['town', 'dungeon'],
      parse(value, name) {
        if (!Array.isArray(value) || value.length > MOST_SITES)
          throw check.refusal(name, `a list of up to ${MOST_SITES}, such as ['town', 'dungeon']`, value);
        return Array.from(value, (site) => check.choice<SiteKind>(site, name, ['town', 'dungeon']));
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
    const openLand = new OpenLand(land, passageWidth, WORTH_A_BRIDGE);
    yield* copyLand(draft, openLand, draft);
    draft.start = land.start;
    for (const exit of exitsOf(land, options.sites)) draft.add(exit);
  },
  stream(options, { bounds, random, savedExits }) {
    const land = finish(Land.of(options, bounds, true, random));
    const landmarks = exitsOf(land, options.sites);
    for (const exit of savedExits.slice(0, MOST_SITES)) finish(land.addSite(exit));
    const openLand = new OpenLand(land, options.passageWidth);
    return {
      carve: (draft) => copyLand(draft, openLand, draft.origin),
      start: land.start,
      landmarks,
      joins: false,
      tunnels: false,
    };
  },
});

function exitsOf(land: Land, variants: readonly SiteKind[]): NewEntity[] {
  return land.sites.map((site, index) => ({ kind: 'exit', variant: variants[index], ...site }));
}

/** A spur of mountain too thin for `minWall` turns to boulders, which block as it did and so change no way. */
function* copyLand(draft: Draft, openLand: OpenLand, origin: Cell): Steps {
  const { width, height } = draft;
  draft.filler = 'tree';
  draft.paving = 'ground';
  // Sheet by sheet, in strips narrow enough that the sheets and roads above are still remembered.
  for (let strip = -(origin.x & (SHEET - 1)); strip < width; strip += STRIP) {
    for (let y = -(origin.y & (SHEET - 1)); y < height; y += SHEET) {
      for (let x = strip; x < Math.min(width, strip + STRIP); x += SHEET) {
        copyBox(draft, intersect(draft, { x, y, width: SHEET, height: SHEET }), openLand, origin);
        yield;
      }
    }
  }
  yield* replaceThinWalls(draft, 'rock');
}

function copyBox(draft: Draft, box: Box, openLand: OpenLand, origin: Cell): void {
  for (let y = box.y; y < box.y + box.height; y++) {
    // A stretch at a time, since most cells are like the one before.
    for (
      let from = box.x, cover = openLand.codeAt(origin.x + from, origin.y + y), x = from + 1;
      from < box.x + box.width;
      x++
    ) {
      const next = x < box.x + box.width ? openLand.codeAt(origin.x + x, origin.y + y) : -1;
      if (next === cover) continue;
      draft.fillRect(from, y, x - from, 1, TERRAINS[cover]);
      from = x;
      cover = next;
    }
  }
}

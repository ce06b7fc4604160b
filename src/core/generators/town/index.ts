import {
  biomeOf,
  check,
  type PopulateRule,
  defineGenerator,
  type Draft,
  option,
  type SharedSettings,
  type Steps,
} from '../../kit';
import { furnitureOption } from '../shared/castle';
import { buildingOptions, furnishBuildings, ownRolesOf, raiseBuilding, storey, storeyConfig } from './buildings';
import { enclose, openGates, raiseTowers } from './defences';
import { buildingAreaOf } from './layout';
import { furnishSquare, plantTrees, raiseLamps } from './outdoors';
import { layPaths, paveStreets } from './paving';
import { peopleOptions, settlePeople } from './people';
import { planTown, type TownSettings, usualBuildings } from './plan';
import { STYLE_NAMES, type TownStyle, TRAITS } from './styles';
import { buildHarbour } from './water';
import { layOutYards } from './yards';

export type { TownStyle };

/** The columns that a river and its banks take, so that a town with one has as many buildings as one without. */
const ROOM_FOR_A_RIVER = 10;

export const town = defineGenerator({
  name: 'town',
  about: 'A walled town, a hamlet, a port or a city, with streets, furnished buildings and people.',
  size: {
    default: TRAITS.walled.size,
    defaultFor({ style = 'walled', river }) {
      const size = TRAITS[style as TownStyle]?.size;
      return size && river ? { ...size, width: size.width + ROOM_FOR_A_RIVER } : size;
    },
    min: { width: 30, height: 30 },
    max: { width: 256, height: 256 },
  },
  stairs: false,
  entrance: 'gate',
  lockable: false,
  look: () => 'town',
  includeWithin: buildingAreaOf,
  populate: usualProps,
  options: {
    style: option.choice({ about: 'What kind of town it is.', default: 'walled', choices: STYLE_NAMES }),
    river: option.boolean({ about: 'Whether a river runs through it, with bridges.', default: false }),
    ...buildingOptions,
    buildings: option.range({
      about: 'How many buildings there are.',
      default: (settings) => usualBuildings(settings as TownSettings),
      min: 1,
      max: 1000,
    }),
    buildingRoles: option.custom<readonly string[]>({
      about: 'The roles of the buildings that get the best lots. The rest are homes, with a few more of these.',
      default: usualRoles,
      parse: check.texts,
    }),
    furniture: furnitureOption,
    ...peopleOptions,
  },
  carve: carveTown,
  storey: (level, building, number) => ({
    ...storeyConfig(level, building, number),
    generator: storey,
  }),
  *furnish(draft, settings) {
    yield* furnishBuildings(draft, settings);
    yield* settlePeople(draft, settings);
  },
});

/** The plants of the town's biome, and barrels and crates against the walls. */
function usualProps({ biome, style }: TownSettings): PopulateRule[] {
  const { flat, solid } = biomeOf(biome).plants;
  const goods = ['barrel', 'crate'];
  const rules = [
    { variant: flat, solid: false, density: 0.02, on: 'ground' },
    { variant: flat, solid: false, density: 0.06, place: 'wall', on: 'ground' },
    { variant: [...goods, ...solid, ...solid, ...solid], density: 0.035, place: 'wall', on: 'ground' },
    { variant: style === 'port' || style === 'city' ? goods : [], density: 0.04, place: 'wall', on: 'road' },
  ] as const;
  return rules.filter(({ variant }) => variant.length > 0).map((rule) => ({ kind: 'prop', ...rule }));
}

/** The game's own types come first, so that even a small town has them. */
function usualRoles(shared: SharedSettings): string[] {
  const settings = shared as TownSettings;
  return [...ownRolesOf(settings), ...TRAITS[settings.style].roles];
}

function* carveTown(draft: Draft, settings: TownSettings): Steps {
  yield 'plan streets';
  const plan = yield* planTown(draft, settings);
  yield 'lay streets';
  enclose(draft, plan);
  for (const box of plan.water) draft.fill(box, 'water');
  paveStreets(draft, plan);
  const entrances = openGates(draft, plan);
  raiseTowers(draft, plan);
  yield 'raise buildings';
  for (const lot of plan.lots) {
    const room = draft.rooms.length;
    entrances.push(raiseBuilding(draft, lot, lot.role, plan.random, settings));
    if (lot.district) draft.rooms[room].data.district = lot.district;
    yield;
  }
  yield* layPaths(draft, entrances);
  yield 'lay out yards';
  buildHarbour(draft, plan);
  furnishSquare(draft, plan);
  yield* layOutYards(draft, plan);
  if (settings.furniture) raiseLamps(draft, plan);
  yield 'plant trees';
  yield* plantTrees(draft, plan);
}

import { check, defaultSlotRules, defineGenerator, option, parseSlotRules, prefabOf } from '../../kit';
import { doorsOption, furnishCastle, furnitureOption } from '../shared/castle';
import { parsePrefabs } from '../shared/prefabs';
import { DEAD_END_REWARDS } from '../shared/population';
import { Grower } from './grower';
import { Stock } from './stock';

export const prefab = defineGenerator({
  name: 'prefab',
  about: 'Rooms that a designer drew, joined at their doorways directly or by corridors.',
  // A game's own prefabs stay as they were drawn, and a floor of chosen prefabs gets no others.
  defaults: ({ prefabs, tags }) => ({
    ...(prefabs.some((piece) => typeof piece !== 'string') && { features: [] }),
    ...((!prefabs.includes('defaults') || tags.length > 0) && { setPieces: [] }),
  }),
  // The slots hold most of what there is to find.
  populate: () => [
    ...DEAD_END_REWARDS,
    { kind: 'monster', variant: ['rat', 'bat'], density: 0.01, place: 'corridor', minDistance: 10 },
    { kind: 'prop', variant: ['bones', 'rubble'], solid: false, density: 0.02, place: 'corridor' },
  ],
  options: {
    prefabs: option.custom({
      about: "The prefabs to build from. `'defaults'` stands for all the built-in ones, or give their names.",
      default: ['defaults'],
      parse: parsePrefabs,
    }),
    tags: option.custom({
      about: 'Use only the prefabs that have any of these tags.',
      default: [],
      parse: (given: string | readonly string[], name): readonly string[] => check.names(given, name),
    }),
    corridors: option.number({
      about: 'The chance that a prefab is tried at the end of a corridor rather than wall to wall.',
      default: 0.6,
      min: 0,
      max: 1,
    }),
    loops: option.number({
      about: 'The chance that a doorway tries to connect to an earlier room. With 0 there are no loops.',
      default: 0.6,
      min: 0,
      max: 1,
    }),
    slotRules: option.custom({
      about: "What spawns in slots, by weight: `[{ kind: 'chest', weight: 1 }, { weight: 2 }]` fills one in three.",
      default: defaultSlotRules,
      parse: parseSlotRules,
    }),
    doors: doorsOption,
    furniture: furnitureOption,
  },
  *carve(draft, options) {
    draft.tidiesDoors = options.doors;
    const included = options.include.map((entry) => prefabOf(entry.prefab));
    const stock = yield* Stock.of(draft, options.prefabs, options.tags, included);
    yield* new Grower(draft, stock, options).build();
  },
  furnish: furnishCastle,
});

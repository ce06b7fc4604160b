import {
  check,
  clamp,
  defaultSlotRules,
  defineGenerator,
  DungeonError,
  option,
  parseSlotRules,
  type PopulateRule,
  type Prefab,
  type Range,
  type SharedSettings,
  type Size,
  listOf,
} from '../../kit';
import { doorsOption, furnishCastle, furnitureOption } from '../shared/castle';
import { CASTLE_POPULATION } from '../shared/population';
import { parsePrefabs } from '../shared/prefabs';
import { type ShapeChoice, shapesOption } from '../shared/shapes-option';
import { Carver } from './carve';
import { flowError, rollChart } from './chart';
import { checkChart } from './check';
import { type Flow, MOST_ROOMS } from './flow';
import { type FloorPlan, layOutChart } from './layout';
import { checkForms } from './layout/room-forms';
import { Spacing } from './layout/spacing';
import { leastRooms, makeFlow, USUAL_BRANCHING, USUAL_ROOMS, usualLocks } from './make-flow';
import { LONGEST_SIDE, parseFlows, SMALLEST_SIDE } from './parse';

/** The cells that a room takes at `passageWidth` 1, counting its walls, its corridors and the unused rock around it. */
const CELLS_A_ROOM = 190;
const MOST_USUAL_ROOMS = 120;

const POPULATION: readonly PopulateRule[] = [
  ...CASTLE_POPULATION,
  { kind: 'monster', table: 'castle monsters', perRoom: [1, 2], role: ['fight', 'goal'], minDistance: 10 },
];

/**
 * The default for `rooms`: a range from the fewest that the locks and secrets need to the most that the map is likely
 * to hold.
 */
function usualRooms({ width, height, passageWidth, minWall, locks, secrets }: SharedSettings): Range {
  const least = leastRooms(locks, secrets);
  const scale = ((passageWidth + minWall.width + 2) * (passageWidth + minWall.height + 2)) / 16;
  const held = Math.floor((width * height) / (CELLS_A_ROOM * scale));
  const most = Math.max(least, held < Infinity ? clamp(held, 2, MOST_USUAL_ROOMS) : USUAL_ROOMS + least - 2);
  return [least, most];
}

export const flow = defineGenerator({
  name: 'flow',
  about: 'Exactly the room graph that you write, or a random one with loops, locks and shortcuts.',
  size: { min: { width: 5, height: 5 } },
  handles: ['locks', 'secrets', 'include'],
  // The flow says where the stairs go, and a shortcut may well put them beside the start.
  defaults: ({ flow: written, rooms, secrets }) => ({
    stairsDistance: 0,
    locks: written ? 0 : usualLocks(rooms[1], secrets),
    // A written flow, or an exact count of rooms, must not get extra rooms as set pieces.
    ...((written || rooms[0] === rooms[1]) && { setPieces: [] }),
  }),
  populate: () => POPULATION,
  options: {
    flow: option.custom<Flow | readonly Flow[] | null>({
      about:
        'The rooms and their links, or a list of such flows to pick from by `weight`. Without it a random one is made.',
      default: null,
      parse: (given, name) => (given === null ? null : parseFlows(given, name)),
    }),
    layout: option.choice({
      about: "`'grid'` gives equal rooms, wall to wall, with centred doors.",
      choices: ['free', 'grid'],
      default: 'free',
    }),
    rooms: option.range({
      about: 'How many rooms a random flow has: the highest number in this range that fits the map.',
      default: usualRooms,
      min: 2,
      max: MOST_ROOMS,
    }),
    branching: option.number({
      about: 'How much a random flow loops and branches.',
      default: USUAL_BRANCHING,
      min: 0,
      max: 1,
    }),
    roomSize: option.range({
      about: 'The sides of a room that has no `size` of its own. One with many links grows to hold them.',
      default: ({ passageWidth, minWall }) => [
        Math.max(5, 2 * passageWidth + 1),
        Math.max(11, 4 * passageWidth + 3 * Math.max(minWall.width, minWall.height)),
      ],
      min: SMALLEST_SIDE,
      max: LONGEST_SIDE,
    }),
    gridRoom: option.custom({
      about: 'The inside of every room on a grid, as `{ width, height }`.',
      default: ({ passageWidth }) => ({ width: 10 + passageWidth, height: 6 + passageWidth }),
      parse(given: Size, name): Size {
        check.record(given, name, ['width', 'height']);
        const parse = (side: keyof Size): number =>
          check.integer(given[side], `${name}.${side}`, SMALLEST_SIDE, LONGEST_SIDE);
        return { width: parse('width'), height: parse('height') };
      },
    }),
    shapes: {
      ...shapesOption,
      about: 'The [shapes](design.md#shapes) of a room that has no `shape` of its own.',
      default: (settings): readonly ShapeChoice[] => [
        'layout' in settings && settings.layout === 'grid' ? 'rectangle' : 'defaults',
      ],
    } as typeof shapesOption,
    corridors: option.number({
      about: 'The chance that two linked rooms have a corridor between them, where the link leaves that open.',
      default: 0.6,
      min: 0,
      max: 1,
    }),
    prefabs: option.custom<readonly (Prefab | string)[]>({
      about: "The prefabs that rooms may ask for by name or tag. `'defaults'` stands for the built-in ones.",
      default: ['defaults'],
      parse: parsePrefabs,
    }),
    slotRules: option.custom({
      about: 'What spawns in the slots of prefabs, as for `prefab`.',
      default: defaultSlotRules,
      parse: parseSlotRules,
    }),
    doors: doorsOption,
    furniture: furnitureOption,
  },
  *layOut(settings, random) {
    const { seed, locks, secrets, include, branching } = settings;
    if (include.length > 0) throw flowError('a flow cannot "include" prefabs. Give them to its rooms as "prefabs".');
    const spacing = new Spacing(settings, settings.layout === 'grid' ? settings.gridRoom : undefined);
    if (settings.flow) {
      if (locks + secrets > 0)
        throw flowError(`a written flow has just its own links, so leave out "${locks ? 'locks' : 'secrets'}".`);
      for (const each of listOf(settings.flow)) yield* checkForms(each, spacing, settings, random.fork('check'));
      const chosen = random.fork('flow').pickByWeight(listOf(settings.flow), ({ weight = 1 }) => weight)!;
      const chart = rollChart(chosen, random.fork('rooms'));
      checkChart(chosen, chart);
      const layout = yield* layOutChart(chart, spacing, settings, random);
      if (layout instanceof DungeonError) throw layout;
      return layout;
    }
    const [fewest, most] = settings.rooms;
    const least = Math.min(most, Math.max(fewest, leastRooms(locks, secrets)));
    for (let rooms = most; ; rooms = Math.max(least, Math.floor(0.8 * rooms))) {
      const invented = makeFlow({ seed, rooms, locks, secrets, branching });
      const layout = yield* layOutChart(
        rollChart(invented, random),
        spacing,
        settings,
        random,
        rooms > least ? 0.1 : 1,
      );
      if (!(layout instanceof DungeonError)) return layout;
      if (rooms === least) throw layout;
    }
  },
  carve: (draft, settings, layout?: FloorPlan) => new Carver(draft, layout!, settings).carve(),
  furnish: furnishCastle,
});

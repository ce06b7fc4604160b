import {
  around,
  type Box,
  type Cell,
  centreOf,
  defineGenerator,
  type Draft,
  grow,
  option,
  type Random,
  repeat,
  type Steps,
} from '../../kit';
import { CAVE_POPULATION, OUTDOOR_POPULATION, populationOf } from '../shared/population';
import { borderOf, type Landscape, landscapeOf } from './landscape';

/** A field this dense has no natural clearings, so clearings are made for a wide hero where the stairs can go. */
const THICKET = 0.6;

export const field = defineGenerator({
  name: 'field',
  about: 'Open ground strewn with trees, rocks and deep ponds, or a great cavern underground.',
  lockable: false,
  look: ({ underground }) => (underground ? 'cave' : 'forest'),
  populate: ({ underground, biome }) =>
    underground ? CAVE_POPULATION : biome ? populationOf([biome], 1) : OUTDOOR_POPULATION,
  options: {
    density: option.number({ about: 'The share of the ground that is blocked.', default: 0.22, min: 0, max: 0.7 }),
    ponds: option.number({
      about: 'The share of the blocked ground that is deep water.',
      default: 0.35,
      min: 0,
      max: 1,
    }),
    rocks: option.number({
      about: 'The share of the rest that is rock rather than tree.',
      default: 0.12,
      min: 0,
      max: 1,
    }),
    underground: option.boolean({
      about: 'A cavern, with floor and walls in place of grass and forest.',
      default: false,
    }),
  },
  *carve(draft, options) {
    const random = draft.random.fork('field');
    yield 'strew trees, rocks and ponds';
    yield* strewerOf(random, options, draft)(draft, draft);
    // If an included prefab brought the stairs, the shared pass chooses a start far from them.
    if (draft.entities.some(({ kind }) => kind === 'exit')) return;
    yield 'clear the start';
    const inner = grow(draft, -5);
    draft.start = {
      x: inner.x + random.int(0, Math.max(0, inner.width - 1)),
      y: inner.y + random.int(0, Math.max(0, inner.height - 1)),
    };
    const radius = draft.passageWidth > 2 ? 3 : 2;
    clear(draft, around(draft.start, radius));
    if (draft.passageWidth === 1 || options.density <= THICKET) return;
    for (const x of [inner.x, inner.x + inner.width - 1]) {
      for (const y of [inner.y, inner.y + inner.height - 1]) clear(draft, around({ x, y }, radius));
    }
  },
  stream(options, { bounds, random }) {
    const strew = strewerOf(random, options, bounds);
    return {
      *carve(draft) {
        yield* strew(draft, draft.origin);
        clear(draft, draft.fromLevel(around(centreOf(bounds), 2)));
      },
    };
  },
});

/** The landscape depends only on position, so a draft just reads its own part, which begins at `origin`. */
function strewerOf(random: Random, landscape: Landscape, bounds: Box): (draft: Draft, origin: Cell) => Steps {
  const { underground } = landscape;
  const terrainAt = landscapeOf(random, landscape, bounds);
  // An endless level begins left of the origin, and has no border.
  const isBorder = bounds.x < 0 ? undefined : borderOf(bounds, random);
  const border = underground ? 'wall' : 'tree';
  return (draft, { x: left, y: top }) => {
    draft.filler = underground ? 'rock' : 'tree';
    draft.paving = underground ? 'floor' : 'ground';
    return repeat(draft.height, 10 * draft.width, (y) => {
      for (let x = 0; x < draft.width; x++)
        draft.set(x, y, isBorder?.(left + x, top + y) ? border : terrainAt(left + x, top + y));
    });
  };
}

/** Clears a box, and one more cell beyond the middle of each side. */
function clear(draft: Draft, box: Box): void {
  for (const part of [grow(box, 1, -1), grow(box, -1, 1), box]) draft.fill(part, draft.paving);
}

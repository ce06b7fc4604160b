import { defineGenerator } from '../generation/generator';
import { option } from '../generation/options';
import { repeat } from '../generation/steps';
import { around, grow } from '../space/geometry';
import { streamField } from '../stream/generators/field';
import { borderOf, landscapeOf } from './landscape';
import { CAVE_POPULATION, OUTDOOR_POPULATION } from './population';

export const field = defineGenerator({
  name: 'field',
  about: 'Open ground strewn with trees, rocks and deep ponds, or a great cavern underground.',
  lockable: false,
  look: ({ underground }) => (underground ? 'cave' : 'forest'),
  populate: ({ underground }) => (underground ? CAVE_POPULATION : OUTDOOR_POPULATION),
  options: {
    density: option.number({ about: 'The share of the ground that is blocked.', default: 0.22, min: 0, max: 0.7 }),
    ponds: option.number({ about: 'The share of that which is deep water.', default: 0.35, min: 0, max: 1 }),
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
    draft.filler = options.underground ? 'rock' : 'tree';
    draft.paving = options.underground ? 'floor' : 'ground';
    const terrainAt = landscapeOf(random, options, draft);
    const isBorder = borderOf(draft, random);
    yield 'strew trees, rocks and ponds';
    yield* repeat(draft.height, 4 * draft.width, (y) => {
      for (let x = 0; x < draft.width; x++)
        draft.set(x, y, isBorder(x, y) ? (options.underground ? 'wall' : 'tree') : terrainAt(x, y));
    });
    // With stairs that came in a piece, the shared pass puts the start far from them.
    if (draft.entities.some(({ kind }) => kind === 'exit')) return;
    yield 'clear the start';
    const inner = grow(draft, -5);
    draft.start = {
      x: inner.x + random.int(0, Math.max(0, inner.width - 1)),
      y: inner.y + random.int(0, Math.max(0, inner.height - 1)),
    };
    const clearing = around(draft.start, draft.passageWidth > 2 ? 3 : 2);
    draft.fill(grow(clearing, 1, -1), draft.paving);
    draft.fill(grow(clearing, -1, 1), draft.paving);
    draft.fill(clearing, draft.paving);
  },
  stream: streamField,
});

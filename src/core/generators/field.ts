import { defineGenerator } from '../generation/generator';
import { option } from '../generation/options';
import { repeat } from '../generation/steps';
import type { TerrainName } from '../level/terrain';
import { hashAt, noiseAt } from '../random/noise';
import type { Random } from '../random/random';
import { around, type Box, grow, type Size } from '../space/geometry';
import { CAVE_POPULATION, OUTDOOR_POPULATION } from './population';

export interface Landscape {
  density: number;
  ponds: number;
  rocks: number;
  underground: boolean;
}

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
});

/** How many cells are sampled to find the heights that give the chosen shares. */
const SAMPLES = 512;

/** The terrain of any cell, from its position alone. The shares of `landscape` hold over `sampled`. */
export function landscapeOf(random: Random, landscape: Landscape, sampled: Box): (x: number, y: number) => TerrainName {
  const { density, ponds, rocks, underground } = landscape;
  const [basins, shores, groves, trunks, boulders] = Array.from({ length: 5 }, () => random.salt());
  const depthAt = (x: number, y: number): number =>
    noiseAt(basins, (x + y / 3) / 12, (y - x / 3) / 10) + noiseAt(shores, x / 4.3, y / 4.3) / 4;
  const growthAt = (x: number, y: number): number => noiseAt(groves, x / 6.5, y / 6.5) + hashAt(trunks, x, y) * 0.9;
  const cells = Array.from({ length: SAMPLES }, () => [
    sampled.x + random.int(0, sampled.width - 1),
    sampled.y + random.int(0, sampled.height - 1),
  ]);
  const topShare = (heightAt: (x: number, y: number) => number, share: number): number =>
    Float64Array.from(cells, ([x, y]) => heightAt(x, y)).sort()[Math.round(SAMPLES * (1 - share))] ?? Infinity;
  const waterline = topShare(depthAt, density * ponds);
  const treeline = topShare(growthAt, (density * (1 - ponds)) / (1 - density * ponds));
  return (x, y) => {
    if (depthAt(x, y) >= waterline) return 'water';
    if (growthAt(x, y) < treeline) return underground ? 'floor' : 'ground';
    return hashAt(boulders, x, y) < rocks ? 'rock' : 'tree';
  };
}

/** A ragged border, so that the field does not end at a ruled line. */
export function borderOf({ width, height }: Size, random: Random): (x: number, y: number) => boolean {
  const salt = random.salt();
  const deepest = Math.min(4, Math.min(width, height) / 10);
  return (x, y) => {
    const inset = Math.min(x, y, width - 1 - x, height - 1 - y);
    return inset <= deepest && inset <= deepest * noiseAt(salt, x / 4, y / 4);
  };
}

import { biomeOf, type BiomeName } from '../model/biome';
import { BiomeCells } from '../model/biome-cells';
import type { Draft } from './draft';
import { working } from './working-draft';

/**
 * Gives a draft a biome for each cell. It returns an array with an entry for each cell, row after row, to fill with
 * indexes into `names`. A streamer must also list the names as its `biomes`.
 */
export function layBiomes(draft: Draft, names: readonly BiomeName[]): Uint8Array {
  const { width, height } = draft;
  const biomes = new BiomeCells(
    { x: 0, y: 0, width, height },
    names.map((name) => biomeOf(name).name),
  );
  working(draft).grid.biomes = biomes;
  return biomes.cells;
}

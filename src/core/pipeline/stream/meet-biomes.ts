import { forEachCell } from '../../base/cells';
import { noiseAt } from '../../base/noise';
import { knownBiomes } from '../../model/biome';
import { type BiomeCells, OLD_BIOME } from '../../model/biome-cells';
import type { Chunk } from './chunk';

/**
 * How far the biome of saved ground extends into new ground at most, and the width of the belt of grassland between two
 * that clash.
 */
const RUN_ON = 9;
const BELT = 3;

/** Extends the biomes of saved ground from another release into a new chunk, with an irregular edge. */
export function meetBiomes(biomes: BiomeCells, outdated: readonly Chunk[]): void {
  const known = knownBiomes();
  const clash = (...names: string[]): boolean => {
    const [a, b] = names.map((name) => known.find((biome) => biome.name === name)?.temperature ?? [0, 1]);
    return a[0] > b[1] || b[0] > a[1];
  };
  forEachCell(biomes.box, (x, y) => {
    let [nearest, least] = [outdated[0], Infinity];
    for (const chunk of outdated) {
      const across = Math.max(chunk.x - x, 0, x - chunk.x - chunk.width + 1);
      const down = Math.max(chunk.y - y, 0, y - chunk.y - chunk.height + 1);
      const distance = Math.sqrt(across * across + down * down);
      if (distance < least) [nearest, least] = [chunk, distance];
    }
    const saved = nearest.biomes?.at(x, y) ?? OLD_BIOME;
    const beyond = least - 1 - (RUN_ON - 1) * noiseAt(0, x / 6, y / 6);
    if (beyond <= 0) biomes.set(x, y, saved);
    else if (beyond <= BELT && clash(saved, biomes.at(x, y))) biomes.set(x, y, OLD_BIOME);
  });
}

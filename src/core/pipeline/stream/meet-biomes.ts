import { forEachCell } from '../../base/cells';
import { noiseAt } from '../../base/noise';
import { knownBiomes } from '../../model/biome';
import { type BiomeCells, OLD_BIOME } from '../../model/biome-cells';
import type { Chunk } from './chunk';

/** How far the biome of saved ground runs on into new ground at most, and how wide a mild belt after it is. */
const RUN_ON = 9;
const BELT = 3;

/** Lets the biomes of saved ground that another release made run on to a ragged edge in a new chunk. */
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

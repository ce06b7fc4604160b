import type { OutdoorLook } from '../../biome-lineage';
import { inBiome } from '../biomes';
import { dress } from '../dressing/dressing';
import { landArt } from '../dressing/land';
import { townThings } from '../dressing/town-things';
import { defineLook } from '../look';
import { WOODLAND } from './woodland';

const LOOK: OutdoorLook = { ...WOODLAND, hasPeaks: true, inBiome };

/** The built-in theme `forest`: grass, woods and cliffs, and the biomes of land. */
export const forest = dress(defineLook('forest', LOOK), [townThings, landArt]);

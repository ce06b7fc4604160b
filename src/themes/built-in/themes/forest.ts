import { inBiome } from '../biomes';
import { landSprites } from '../dressing/land';
import { defineLook } from '../look';
import { WOODLAND } from './woodland';

/** The built-in theme `forest`: grass, woods and cliffs, and the biomes of land. */
export const forest = Object.assign(defineLook('forest', { ...WOODLAND, hasPeaks: true, props: landSprites() }), {
  inBiome,
});

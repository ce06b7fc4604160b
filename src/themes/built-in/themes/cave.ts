import { defineLook } from '../look';
import { DIRT, EARTH } from '../tiles/surfaces';
import { TOADSTOOL } from '../tiles/trees';
import { BEDROCK } from '../tiles/walls';

/** The built-in theme `cave`: bedrock, earth and toadstools. */
export const caveTheme = defineLook('cave', {
  floor: EARTH,
  ground: EARTH,
  on: 'floor',
  paving: DIRT,
  wall: BEDROCK,
  trees: [
    [TOADSTOOL, 'cCGE'],
    [TOADSTOOL, 'FrRb'],
  ],
  stoneInks: 'zVvq',
  waterInks: 'YWu',
});

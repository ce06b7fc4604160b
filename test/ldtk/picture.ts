import { generate } from '../../src/core';
import { themeFromLdtk } from '../../src/ldtk';
import { toPixels } from '../../src/tiled';
import { RUINS, ruinsImage } from './ruins';

/** The manual's picture of a dungeon in auto-layer rules. */
export function ruinsPicture() {
  const size = { width: 52, height: 32, minWall: { width: 1, height: 2 } };
  const level = generate({ seed: 'c', ...size, features: ['lake'] });
  return toPixels(level, themeFromLdtk(RUINS, { groups: 'Flowers' }), { images: { Ruins: ruinsImage() } });
}

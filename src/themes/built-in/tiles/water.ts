import { animated, defineLayout, type Layout } from '../../layouts/layout';
import type { Atlas } from '../atlas';
import { inked, pattern, Picture, TILE } from '../picture';
import { ALL_ROUND, when } from './choices';
import { depthIn, rippleAt } from './shape';

/** Water is inked 1 for foam, 2 for the shallows and 3 for the deep. */
const CRESTS = ['..11... .2..2.. 2....22', '...11.. 222..22', '....... ..222..', '..222.. 22...2.'];

/** Water lies below its banks, so the far one shows. `surf` is the bands of ink next to the bank. */
function drawShore(mask: number, surf: string): Picture {
  const depths = depthIn(mask, 15);
  const [farBank, nearBank] = ['bnnb' + surf, 'Mb' + surf];
  return new Picture().fill((x, y) => {
    const at = y * TILE + x;
    const inside = depths[at] - (rippleAt(x, y) >> 1);
    const bands = y > 0 && depths[at - TILE] < depths[at] ? farBank : nearBank;
    return inside >= 0 && bands[Math.min(inside, bands.length - 1)];
  });
}

export function water(atlas: Atlas, inks: string): Layout {
  const shores = ['12223', '21223'].map((surf) => atlas.blob((mask) => drawShore(mask, inked(surf, inks))));
  // Two sets, half a cycle apart, so that a lake does not blink as one.
  const waves = [0, 2].map((phase) => {
    const draw = (frame: number): Picture =>
      new Picture().fill(inks[2]).scatter(inked(CRESTS[(frame + phase) % 4], inks), phase);
    return animated(atlas.series(4, draw), 3);
  });
  const openWater = when((spot) => spot.random < 0.1, waves[0], waves[1]);
  return when((spot) => spot.random < 0.2 && spot.mask === ALL_ROUND, openWater, animated(shores, 1.5));
}

/** Planks for crossing from left to right, or down the map, with a rail on each side that faces the water. */
function drawBridge(isAcross: boolean, hasFirstRail: boolean, hasLastRail: boolean): Picture {
  const plankAt = pattern('tttn');
  const railAt = pattern('kkkkkkkk tttttfft nnnnnttn kkkkkbbk');
  return new Picture().fill((x, y) => {
    const [along, aside] = isAcross ? [x, y] : [y, x];
    return (hasFirstRail && aside < 4) || (hasLastRail && aside > 11) ? railAt(along, aside) : plankAt(along, 0);
  });
}

export function bridges(atlas: Atlas): Layout {
  const tiles = atlas.series(8, (at) => drawBridge(at > 3, (at & 1) > 0, (at & 2) > 0));
  return defineLayout(tiles, (spot) => {
    const isWet = (dx: number, dy: number): number => +(spot.terrain(dx, dy) === 'water');
    const isAcross = isWet(0, -1) + isWet(0, 1) >= isWet(-1, 0) + isWet(1, 0);
    return isAcross ? 4 + isWet(0, -1) + 2 * isWet(0, 1) : isWet(-1, 0) + 2 * isWet(1, 0);
  });
}

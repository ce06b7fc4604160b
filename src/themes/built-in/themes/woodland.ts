import type { Look } from '../look';
import { DIRT, FLAGSTONES, GRASS } from '../tiles/surfaces';
import { OAK, PINE } from '../tiles/trees';
import { CLIFF } from '../tiles/walls';

/** What the other looks start from. */
export const WOODLAND: Look = {
  floor: FLAGSTONES,
  ground: GRASS,
  on: 'ground',
  paving: DIRT,
  wall: CLIFF,
  trees: [
    [PINE, 'gGEE'],
    [OAK, 'egGE'],
    [OAK, 'yonb'],
  ],
  stoneInks: 'lSsd',
  waterInks: 'cYW',
};

import { defineLook, type Look } from './look';
import { BOARDS, COBBLES, DIRT, EARTH, FLAGSTONES, GRASS } from './tiles/surfaces';
import { OAK, PINE, TOADSTOOL } from './tiles/trees';
import { BEDROCK, CLIFF, MASONRY, RAMPART, TIMBER } from './tiles/walls';

export { HERO_SHEET } from './entities';

const WOODLAND: Look = {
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

export const castle = defineLook('castle', {
  ...WOODLAND,
  ground: FLAGSTONES,
  on: 'floor',
  crumblesTo: EARTH,
  paving: COBBLES,
  wall: MASONRY,
});

export const cave = defineLook('cave', {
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

export const forest = defineLook('forest', { ...WOODLAND, hasPeaks: true });

export const town = defineLook('town', {
  ...WOODLAND,
  floor: BOARDS,
  paving: COBBLES,
  wall: RAMPART,
  houseWall: TIMBER,
});

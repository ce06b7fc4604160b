import { dress } from '../dressing/dressing';
import { townGround } from '../dressing/town-ground';
import { townThings } from '../dressing/town-things';
import { defineLook } from '../look';
import { BOARDS, COBBLES } from '../tiles/surfaces';
import { RAMPART, TIMBER } from '../tiles/walls';
import { WOODLAND } from './woodland';

/** The built-in theme `town`: cobbles, timber houses and their roofs. */
export const townTheme = dress(
  defineLook('town', {
    ...WOODLAND,
    floor: BOARDS,
    paving: COBBLES,
    wall: RAMPART,
    houseWall: TIMBER,
  }),
  [townGround, townThings],
);

import type { OutdoorLook } from '../../biome-lineage';
import { inBiome } from '../biomes';
import { dress } from '../dressing/dressing';
import { landArt } from '../dressing/land';
import { townGround } from '../dressing/town-ground';
import { townThings } from '../dressing/town-things';
import { townsfolk } from '../dressing/townsfolk';
import { defineLook } from '../look';
import { BOARDS, COBBLES } from '../tiles/surfaces';
import { RAMPART, TIMBER } from '../tiles/walls';
import { WOODLAND } from './woodland';

const LOOK: OutdoorLook = { ...WOODLAND, floor: BOARDS, paving: COBBLES, wall: RAMPART, houseWall: TIMBER, inBiome };

/** The built-in theme `town`: cobbles, timber houses and their roofs. */
export const townTheme = dress(defineLook('town', LOOK), [townGround, townThings, landArt, townsfolk]);

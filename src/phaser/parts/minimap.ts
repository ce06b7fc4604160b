import { Minimap } from '../minimap';

/** The part behind `addMinimap`. */
export const minimap = { name: 'minimap', Minimap };

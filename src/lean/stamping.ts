import { StampView } from '../phaser/stage/stamp-view';
import * as bare from '../themes/common';
import { Stamps } from '../themes/stamps/stamps';

/**
 * Themes know nothing of Phaser, so this wraps each function that makes stamps to also register the class that draws
 * them. A game then does not have to list the part `stamps`.
 */
function shown<Given extends unknown[], Made>(make: (...given: Given) => Made): (...given: Given) => Made {
  return (...given) => {
    Stamps.View = StampView;
    return make(...given);
  };
}

export const defineStamps: typeof bare.defineStamps = /* @__PURE__ */ shown(bare.defineStamps);
export const dualGrid: typeof bare.dualGrid = /* @__PURE__ */ shown(bare.dualGrid);
export const dungeonTilesetII: typeof bare.dungeonTilesetII = /* @__PURE__ */ shown(bare.dungeonTilesetII);
export const rpgMaker: typeof bare.rpgMaker = /* @__PURE__ */ shown(bare.rpgMaker);
export const spriteAtlas: typeof bare.spriteAtlas = /* @__PURE__ */ shown(bare.spriteAtlas);
export const stamped: typeof bare.stamped = /* @__PURE__ */ shown(bare.stamped);
export const tall: typeof bare.tall = /* @__PURE__ */ shown(bare.tall);
export const tinyDungeon: typeof bare.tinyDungeon = /* @__PURE__ */ shown(bare.tinyDungeon);

import { generate } from '../../src/core';
import { defineTheme, dualGrid, dungeonTilesetII, rpgMaker, spriteAtlas, tall } from '../../src/themes';
import { configFor } from '../../src/themes/presets';
import { toPixels, toPng } from '../../src/tiled';
import { IMAGES, THINGS } from './art';

const SIZE = { width: 44, height: 26 };

const drawn = (key) => ({ key, draw: IMAGES[key] });
const dual = (key) => ({ tiles: dualGrid(), sheet: drawn(key) });
const autotile = (sheet, kind, face?) => ({ tiles: rpgMaker(sheet, kind, { face }), sheet: drawn(sheet) });
const things = spriteAtlas(drawn('things'), THINGS);
const ground = autotile('A2', 0);
const pond = { ...autotile('A1', 0), joins: ['bridge'] };
/** The oak or the maple, each 3 x 3 tiles of a sheet 6 wide. */
const treeRows = [0, 6, 12].map((row) => [0, 1, 2].map((column) => [0, 0, 0, 3].map((first) => first + row + column)));

/** A theme for each kind of sheet, with a level that shows it. */
export const SHOWS = {
  'dual-grid': {
    theme: defineTheme({
      terrain: {
        water: dual('sea'),
        shallows: dual('sand'),
        bridge: dual('sand'),
        floor: dual('grass'),
        wall: dual('cliff'),
        rock: dual('cliff'),
      },
    }),
    config: { generator: 'cave', features: ['lake'], ...SIZE, populate: false, roomThemes: [], setPieces: [] },
  },
  'rpg-maker': {
    theme: defineTheme({
      extends: 'town',
      terrain: { ground, road: autotile('A2', 1), floor: autotile('A2', 2), water: pond, wall: autotile('A4', 0) },
      roof: autotile('A3', 0, 1),
    }),
    config: { generator: 'town', style: 'port' },
    options: { roofs: true },
  },
  'tall-trees': {
    theme: defineTheme({
      extends: 'forest',
      terrain: { tree: tall(treeRows, { sheet: drawn('trees'), on: 'ground' }) },
    }),
    config: { generator: 'field', ...SIZE },
  },
  'sprite-atlas': {
    theme: defineTheme({
      extends: 'castle',
      terrain: { tree: things.standing(['oak', 'maple'], { on: 'floor' }) },
      entities: {
        chest: things.sprite('chest'),
        monster: things.sprite('slime'),
        'prop.pillar': things.sprite('maple'),
      },
    }),
    config: { generator: 'cavern', lakes: 4, ...SIZE },
  },
  'high-walls': {
    theme: dungeonTilesetII({ atlas: 'atlas', highWalls: 'walls' }),
    config: { ...SIZE, setPieces: [] },
    options: { images: { atlas: IMAGES.atlas(), walls: IMAGES.walls() } },
  },
};

/** The part of a level with the most even share of water, roads and walls. */
function mostVaried(level) {
  let best = { share: -1 };
  for (let y = 0; y <= level.height - SIZE.height; y += 2) {
    for (let x = 0; x <= level.width - SIZE.width; x += 2) {
      const box = { x, y, ...SIZE };
      const share = [...'~:#,'].reduce((all, glyph) => all * level.toAscii(box).split(glyph).length, 1);
      if (share > best.share) best = { share, box };
    }
  }
  return best.box;
}

function pictureOf({ theme, config, options = {} }) {
  const level = generate({ seed: 'oakvale', ...configFor(theme), ...config });
  return toPng(toPixels(level, theme, { box: mostVaried(level), ...options }));
}

/** The manual's pictures of sheets, by the names of their files. */
export const SHEET_PICTURES = Object.fromEntries(
  Object.entries(SHOWS).map(([name, show]) => [`${name}.png`, () => pictureOf(show)]),
);

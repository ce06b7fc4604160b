import { defineTheme, spriteAtlas } from '../../src/themes';
import { IMAGES } from './art';
import { everyStampTheme } from './noise';
import { SHOWS } from './pictures';

/** As large as a test's screen. */
export const GLADE = `
####################
#....##......~~~...#
#....##.....~~~~~..#
#...........~~~~~..#
#...T.......=====..#
#.....TT.....~~~...#
#.....TTT.....~....#
#......T...........#
#...........###....#
#..$........###....#
#.....m......#.....#
#..................#
#..................#
#..................#
####################`;

/** A theme of each kind that can draw it. */
export function themes() {
  const plain = { tree: 1, water: 2, bridge: 3 };
  const { floor, wall } = SHOWS['dual-grid'].theme.spec.terrain;
  const things = spriteAtlas(
    { key: 'trimmed', draw: IMAGES.things },
    {
      frames: {
        oak: { frame: { x: 0, y: 0, w: 48, h: 48 } },
        chest: { frame: { x: 98, y: 36, w: 10, h: 8 }, sourceSize: { w: 20, h: 24 }, spriteSourceSize: { x: 3, y: 9 } },
      },
    },
  );
  const every = defineTheme({ extends: everyStampTheme(), terrain: plain });
  return {
    every,
    dual: defineTheme({
      extends: 'castle',
      terrain: { water: { ...SHOWS['dual-grid'].theme.spec.terrain.water, joins: ['bridge'] }, floor, wall },
    }),
    quarters: SHOWS['rpg-maker'].theme,
    trees: SHOWS['tall-trees'].theme,
    atlas: defineTheme({
      extends: 'castle',
      terrain: { tree: things.standing('oak', { on: 'floor' }) },
      entities: { chest: things.sprite('chest'), monster: things.sprite('chest', { flipX: true }) },
    }),
  };
}

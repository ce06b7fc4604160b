import { objectLayer } from '.';
import { oneTile, RUG, RUG_FILE, SIGN, TALL } from './hall';

const FLIP_X = 0x80000000;
const FLIP_DIAGONAL = 0x20000000;
const thing = (object, rest?) => [objectLayer([{ x: 40, y: 70, ...object }], rest)];
const rug = (rest) => [{ type: 'imagelayer', name: 'Rug', ...RUG_FILE, ...rest }];
const playing = (...ids) => ({ animation: ids.map((tileid) => ({ tileid, duration: 100 })) });

/**
 * What Tiled draws off the grid: the layers to add to a hall, more of its map, and some pixels of the result. Each of those
 * is `[x, y, image, x in the image, y in the image]`.
 */
export const PICTURES = {
  'a tall tile': [[oneTile(TALL + 1, 2, 3)], {}, [32, 32, 'tall', 16, 0], [47, 63, 'tall', 31, 31]],
  'a tall tile on its side': [
    [oneTile(TALL + FLIP_DIAGONAL, 2, 3)],
    {},
    [32, 48, 'tall', 0, 0],
    [63, 50, 'tall', 2, 31],
  ],
  'a tile offset': [[oneTile(TALL, 2, 3)], { tall: { tileoffset: { x: -3, y: 5 } } }, [29, 37, 'tall', 0, 0]],
  'a layer offset': [[oneTile(4, 2, 3, { offsetx: 21, offsety: -2 })], {}, [53, 46, 'crypt', 16, 16]],
  'a tile that is fitted to the grid': [
    [oneTile(TALL, 2, 3)],
    { tall: { tilerendersize: 'grid', tilewidth: 8, tileheight: 4, fillmode: 'preserve-aspect-fit' } },
    [32, 52, 'tall', 0, 0],
    [47, 59, 'tall', 7, 3],
  ],
  'an image of a collection': [thing({ gid: SIGN + FLIP_X }), {}, [40, 50, 'sign.png', 23, 0]],
  'a part of such an image': [
    thing({ gid: SIGN }),
    { pictures: { x: 4, y: 2, width: 10, height: 8 } },
    [40, 62, 'sign.png', 4, 2],
  ],
  'a resized object': [
    thing({ gid: 4, width: 48, height: 32 }),
    {},
    [40, 38, 'crypt', 16, 16],
    [87, 69, 'crypt', 31, 31],
  ],
  'a turned object': [
    thing({ gid: RUG, y: 30, rotation: 90 }),
    {},
    [40, 30, 'rug.png', 0, 19],
    [59, 65, 'rug.png', 35, 0],
  ],
  'a named object': [thing({ name: 'barrel', gid: 4 }), {}, [40, 54, 'crypt', 16, 16]],
  'a named object that is flipped, resized and turned': [
    thing({ name: 'beam', gid: TALL + FLIP_X, y: 30, width: 32, height: 32, rotation: 90 }),
    {},
    [40, 30, 'tall', 15, 31],
    [71, 61, 'tall', 0, 0],
  ],
  'a cup on a table': [
    [...thing({ gid: TALL, width: 32, height: 32 }), ...thing({ name: 'cup', gid: 4, y: 56 }), oneTile(3, 4, 3)],
    {},
    [40, 40, 'crypt', 16, 16],
    [64, 48, 'crypt', 0, 16],
  ],
  'an image layer': [rug({ offsetx: 32, offsety: 16 }), {}, [32, 16, 'rug.png', 0, 0], [67, 35, 'rug.png', 35, 19]],
  'an image layer under a tile': [
    [...rug({ offsetx: 35, offsety: 21 }), oneTile(4, 3, 1)],
    {},
    [35, 21, 'rug.png', 0, 0],
    [50, 30, 'crypt', 18, 30],
  ],
  'an image layer of no stated size': [
    rug({ imagewidth: 0, imageheight: 0 }),
    {},
    [35, 19, 'rug.png', 35, 19],
    [36, 20, 'crypt', 4, 4],
  ],
  'a repeated image': [
    rug({ offsetx: 5, offsety: 40, repeatx: true }),
    {},
    [0, 40, 'rug.png', 31, 0],
    [113, 59, 'rug.png', 0, 19],
  ],
  'a tinted layer': [[oneTile(4, 2, 3, { tintcolor: '#ff0000' })], {}, [33, 48, 'crypt', 17, 0]],
  'a tinted, see-through thing behind another': [
    [...thing({ gid: TALL }, { tintcolor: '#00ff00', opacity: 0.5 }), ...thing({ gid: TALL + 1, x: 44, y: 80 })],
    {},
    [44, 48, 'tall', 16, 0],
  ],
  'an animation of other tiles': [
    [oneTile(3, 2, 3)],
    { crypt: { tiles: [{ id: 2, ...playing(3, 1) }] } },
    [32, 48, 'crypt', 16, 16],
  ],
  'an animation of images': [thing({ gid: SIGN }), { pictures: playing(0, 1) }, [40, 50, 'sign.png', 0, 0]],
};

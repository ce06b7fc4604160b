import { defineTheme } from '../theme';

const COLOURS = [0xff443a3a, 0xff9ab0c0, 0xff50a060, 0xff6090b0, 0xffc07030, 0xff306090, 0xff306020, 0xff808080];

function draw() {
  const words = Uint32Array.from({ length: 16 * 16 * COLOURS.length }, (_, at) => COLOURS[at >> 8]);
  return { width: 16, height: 16 * COLOURS.length, data: new Uint8ClampedArray(words.buffer) };
}

export const castle = defineTheme({
  sheet: { key: 'dungeon-plain', draw },
  terrain: { wall: 0, floor: 1, ground: 2, road: 3, water: 4, bridge: 5, tree: 6, rock: 7 },
  entities: { '*': 5 },
});
export const cave = castle;
export const forest = castle;
export const town = castle;

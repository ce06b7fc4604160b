import { hashAt } from '../../src/core/base/noise';
import { defineStamps, defineTheme, FLIP_DIAGONAL, type Stamp } from '../../src/themes';

/** A sheet of blocks of 2 x 2 pixels in which no two places look alike. `holes` is the share of them that are clear. */
export function noiseSheet(key: string, width: number, height: number, tileSize, holes = 0) {
  const data = new Uint8ClampedArray(width * height * 4).map((_, at) => {
    const [x, y] = [((at >> 2) % width) >> 1, Math.floor((at >> 2) / width) >> 1];
    const roll = hashAt(key.length * 4 + (at % 4), x, y);
    return at % 4 < 3 ? roll * 256 : roll < holes ? 0 : 255;
  });
  return { key, tileSize, draw: () => ({ width, height, data }) };
}

/** Stamps in every flip and on every layer, moved, stretched, turned, tinted and see-through. */
export function everyStampTheme() {
  const odd = noiseSheet('odd', 48, 48, { width: 12, height: 24 }, 0.3);
  const flipped = Array.from({ length: 8 }, (_, at) => ({ sheet: odd, tile: at + at * FLIP_DIAGONAL, x: -3, y: -5 }));
  const stamps: Stamp[] = [
    ...flipped,
    { tile: 1, x: 8, y: 8, opacity: 0.5, order: 2 },
    { tile: 2, tint: 0x80ff40, layer: 'decor' },
    { sheet: odd, box: { x: 2, y: 4, width: 10, height: 6 }, width: 20, height: 12, layer: 'overhead' },
    { sheet: odd, tile: 3, angle: 90, layer: 'walls' },
    { sheet: odd, tile: 4 | FLIP_DIAGONAL, angle: 180, layer: 'decor' },
    { sheet: odd, tile: 5, y: -8, layer: 'sorted' },
    { sheet: odd, tile: 6, x: 6, y: -8, layer: 'sorted', foot: 3 },
  ];
  const base = { tile: 0, order: -1 };
  const layout = defineStamps({
    sheets: [odd],
    reach: 2,
    draw(spot, pen) {
      pen.put(base);
      pen.put(stamps[Math.floor(spot.random * stamps.length)], spot.joins(1, 0) ? 0 : 2);
    },
  });
  return defineTheme({
    sheet: noiseSheet('plain', 64, 64, 16),
    terrain: { floor: layout, wall: layout, water: 7 },
    entities: { '*': 9 },
  });
}

import type { Size } from '../core/base/geometry';
import type { FullSheet, Pixels } from './sheet';

/** One tile of one colour, given as `0xrrggbb`. */
export function plainSheet(color: number, tileSize: Size): FullSheet {
  const { width, height } = tileSize;
  const channels = [color >> 16, (color >> 8) & 0xff, color & 0xff, 0xff];
  const draw = (): Pixels => ({
    ...tileSize,
    data: new Uint8ClampedArray(4 * width * height).map((_, at) => channels[at % 4]),
  });
  return { key: `dungeon-plain-${color.toString(16)}-${width}x${height}`, tileSize, draw };
}

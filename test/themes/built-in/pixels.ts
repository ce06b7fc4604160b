import { INDEX_BITS, NO_TILE } from '../../../src/themes';

/** The RGBA bytes of a box of an image. */
export function crop({ data, width: stride }, { x, y, width, height }) {
  const rows = Array.from({ length: height }, (_, row) => ((y + row) * stride + x) * 4);
  return Buffer.concat(rows.map((start) => Buffer.from(data.buffer, start, width * 4)));
}

export function opaqueCount(bytes) {
  let count = 0;
  for (let at = 3; at < bytes.length; at += 4) if (bytes[at] === 255) count++;
  return count;
}

export function tilePixels(painter, tile) {
  if (tile === NO_TILE) return Buffer.alloc(16 * 16 * 4);
  const id = tile & INDEX_BITS;
  const { pixels, firstId, columns } = painter.tilesets.findLast((tileset) => tileset.firstId <= id);
  const index = id - firstId;
  return crop(pixels, { x: (index % columns) * 16, y: Math.floor(index / columns) * 16, width: 16, height: 16 });
}

/** The pixels of one cell on each layer. */
export function cellPixels(painter, x, y) {
  const [ground, walls, decor, overhead] = painter
    .paint({ x, y, width: 1, height: 1 })
    .map((layer) => tilePixels(painter, layer[0]));
  return { ground, walls, decor, overhead };
}

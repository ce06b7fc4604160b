import { footprintOf } from '../../../src/core/level/entity';
import { FLIP_DIAGONAL, FLIP_X, FLIP_Y, INDEX_BITS, NO_TILE, Painter } from '../../../src/themes';
import { tileBox } from '../../../src/themes/sheet';

/** Assets that answer from a record of images. */
export const assetsOf = (images) => ({ sizeOf: (key) => images[key], hasFrame: () => true, hasAnimation: () => true });

export const blank = (width, height) => ({ width, height, data: new Uint8ClampedArray(width * height * 4) });

/** Draws a level with no engine. `images` holds the pixels of the sheets that a game would load. */
export function render(level, theme?, { images = {}, box = level.bounds, sprites = true, roofs = false } = {}) {
  const painter = new Painter(level, theme, assetsOf(images));
  painter.hasRoof = () => roofs;
  const { width, height } = painter.tileSize;
  const canvas = blank(box.width * width, box.height * height);
  const pixelsOf = (sheet) => sheet.pixels ?? images[sheet.key];

  const drawSprite = (entity) => {
    const look = painter.spriteOf(entity);
    if (!look?.sheet) return;
    const from = look.frames[0].box;
    const foot = footprintOf(entity);
    const size = look.angle === 90 ? { width: from.height, height: from.width } : from;
    const x = (foot.x - box.x + foot.width / 2) * width - size.width / 2;
    const y = (foot.y - box.y + foot.height) * height - size.height;
    const flips = (look.flipX ? FLIP_X : 0) | (look.angle === 90 ? FLIP_DIAGONAL | FLIP_X : 0);
    blit(canvas, { ...size, x, y }, pixelsOf(look.sheet), from, flips, look.tint);
  };

  painter.paint(box).forEach((tiles, layer) => {
    if (sprites && painter.layers[layer] === 'overhead') {
      level
        .entitiesIn(box)
        .sort((a, b) => a.y - b.y)
        .forEach(drawSprite);
    }
    tiles.forEach((tile, at) => {
      if (tile === NO_TILE) return;
      const id = tile & INDEX_BITS;
      const sheet = painter.tilesets.find(({ firstId, count }) => id >= firstId && id < firstId + count);
      const to = { x: (at % box.width) * width, y: Math.floor(at / box.width) * height, width, height };
      blit(canvas, to, pixelsOf(sheet), tileBox(sheet, id - sheet.firstId), tile);
    });
  });
  return canvas;
}

function blit(canvas, to, image, from, flips, tint = 0xffffff) {
  for (let y = Math.max(0, -to.y); y < Math.min(to.height, canvas.height - to.y); y++) {
    for (let x = Math.max(0, -to.x); x < Math.min(to.width, canvas.width - to.x); x++) {
      const u = flips & FLIP_X ? to.width - 1 - x : x;
      const v = flips & FLIP_Y ? to.height - 1 - y : y;
      const [across, down] = flips & FLIP_DIAGONAL ? [v, u] : [u, v];
      const source = ((from.y + down) * image.width + from.x + across) * 4;
      const target = ((to.y + y) * canvas.width + to.x + x) * 4;
      const over = image.data[source + 3] / 255;
      const under = (canvas.data[target + 3] / 255) * (1 - over);
      if (over === 0) continue;
      for (let channel = 0; channel < 3; channel++) {
        const colour = (image.data[source + channel] * ((tint >> (16 - 8 * channel)) & 255)) / 255;
        canvas.data[target + channel] = (colour * over + canvas.data[target + channel] * under) / (over + under);
      }
      canvas.data[target + 3] = (over + under) * 255;
    }
  }
}

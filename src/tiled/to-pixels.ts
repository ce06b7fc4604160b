import { DungeonError, quote } from '../core/base/errors';
import type { Box } from '../core/base/geometry';
import type { Entity } from '../core/model/entity';
import type { Level } from '../core/model/level';
import { type MeasuredSheet, type Pixels, textureKeyOf, tileBox, withoutColor } from '../themes/sheet';
import type { ThemeChoice } from '../themes/theme';
import { FLIP_DIAGONAL, FLIP_X, FLIP_Y, INDEX_BITS, NO_TILE, opacityOf } from '../themes/tile';
import { tilesetOf } from '../themes/tilesets';
import { entitiesFromBack, placeSprite, viewOf, type ViewOptions } from './view';

export interface PixelOptions extends ViewOptions {
  /** The pixels of the theme's sheets, by key, such as `ImageData`. Built-in art needs none. */
  readonly images?: Readonly<Record<string, Pixels>>;
  /** Whether to draw the entities whose frames come from a sheet. True by default. */
  readonly sprites?: boolean;
}

const MOST_PIXELS = 16384 * 16384;
const NO_TINT = 0xffffff;

/** Draws a level with no engine and no canvas, for thumbnails and tools. */
export function toPixels(level: Level, theme?: ThemeChoice, options: PixelOptions = {}): Pixels {
  const { painter, box } = viewOf('toPixels', level, theme, options);
  const { tileSize } = painter;
  const [width, height] = [box.width * tileSize.width, box.height * tileSize.height];
  if (width * height > MOST_PIXELS) {
    throw new DungeonError(`${width} x ${height} pixels is past the limit of 16384 x 16384. Give a smaller "box".`);
  }
  const canvas = { width, height, data: new Uint8ClampedArray(width * height * 4) };
  const images = new Map<string, Pixels>();
  const pixelsOf = (sheet: MeasuredSheet): Pixels => {
    const key = textureKeyOf(sheet);
    if (!images.has(key)) images.set(key, imageOf(sheet, options));
    return images.get(key)!;
  };
  const drawSprite = (entity: Entity): void => {
    const look = painter.spriteOf(entity);
    const from = look?.frames[0].box;
    if (!look?.sheet || !from) return;
    const { to, flips } = placeSprite(entity, look, from, box, tileSize);
    blit(canvas, to, pixelsOf(look.sheet), from, flips, look.tint);
  };
  painter.paint(box).forEach((tiles, layer) => {
    if (painter.layers[layer] === 'overhead' && options.sprites !== false) {
      for (const entity of entitiesFromBack(level, box)) drawSprite(entity);
    }
    tiles.forEach((tile, at) => {
      if (tile === NO_TILE) return;
      const sheet = tilesetOf(painter.tilesets, tile);
      const [x, y] = [(at % box.width) * tileSize.width, Math.floor(at / box.width) * tileSize.height];
      const to = { x, y, width: tileSize.width, height: tileSize.height };
      blit(canvas, to, pixelsOf(sheet), tileBox(sheet, (tile & INDEX_BITS) - sheet.firstId), tile);
    });
  });
  return canvas;
}

function imageOf({ key, pixels, transparentColor }: MeasuredSheet, { images }: PixelOptions): Pixels {
  const image = pixels ?? images?.[key];
  if (!image?.data) throw new DungeonError(`toPixels needs the pixels of sheet ${quote(key)} in "images".`);
  return transparentColor === undefined ? image : withoutColor(image, transparentColor);
}

/** `flips` may be a whole tile, whose fade then counts too. */
function blit(canvas: Pixels, to: Box, image: Pixels, from: Box, flips: number, tint = NO_TINT): void {
  const { data: source } = image;
  const { data: target } = canvas;
  const [left, right] = [Math.max(0, -to.x), Math.min(to.width, canvas.width - to.x)];
  const [stepX, stepY] = flips & FLIP_DIAGONAL ? [image.width, 1] : [1, image.width];
  const opacity = opacityOf(flips);
  const corner = from.y * image.width + from.x;
  for (let y = Math.max(0, -to.y); y < Math.min(to.height, canvas.height - to.y); y++) {
    const row = corner + (flips & FLIP_Y ? to.height - 1 - y : y) * stepY;
    for (let x = left; x < right; x++) {
      const read = (row + (flips & FLIP_X ? to.width - 1 - x : x) * stepX) * 4;
      const write = ((to.y + y) * canvas.width + to.x + x) * 4;
      const alpha = source[read + 3] * opacity;
      if (alpha === 255 && tint === NO_TINT) {
        for (let channel = 0; channel < 4; channel++) target[write + channel] = source[read + channel];
      } else if (alpha > 0) {
        const under = target[write + 3] * (1 - alpha / 255);
        for (let channel = 0; channel < 3; channel++) {
          const colour = (source[read + channel] * ((tint >> (16 - 8 * channel)) & 255)) / 255;
          target[write + channel] = (colour * alpha + target[write + channel] * under) / (alpha + under);
        }
        target[write + 3] = alpha + under;
      }
    }
  }
}

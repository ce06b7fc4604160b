import { DungeonError, quote } from '../core/base/errors';
import type { Entity } from '../core/model/entity';
import type { Level } from '../core/model/level';
import { type MeasuredSheet, type Pixels, textureKeyOf, tileBox, withoutColor } from '../themes/sheet';
import type { PlacedStamp } from '../themes/stamps/stamp';
import type { ThemeChoice } from '../themes/theme';
import { INDEX_BITS, NO_TILE, opacityOf } from '../themes/tile';
import { tilesetOf } from '../themes/tilesets';
import { blit } from './blit';
import type { GivenImage } from './given-images';
import { fromBack, onLayer, placeSprite, placeStamp, slicesAt, viewOf, type ViewOptions } from './view';

export interface PixelOptions extends ViewOptions {
  /** The pixels of the theme's sheets, by key, such as `ImageData`. Built-in art needs none. */
  readonly images?: Readonly<Record<string, Pixels & GivenImage>>;
  /** Whether to draw the entities. True by default. */
  readonly sprites?: boolean;
}

const MOST_PIXELS = 16384 * 16384;

/** Renders a level to pixels without Phaser or a canvas, for thumbnails and tools. */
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
    if (!look) return;
    if (!look.sheet || !from) {
      throw new DungeonError(
        `toPixels needs texture ${quote(look.key)} in "images", with its "frames" if it has any, or else "sprites: false".`,
      );
    }
    const { to, flips, angle, opacity } = placeSprite(entity, look, box, tileSize);
    for (const part of slicesAt(look, to) ?? [{ from, to }])
      blit(canvas, part.to, pixelsOf(look.sheet), part.from, { flips, angle, opacity, tint: look.tint });
  };
  const drawStamp = (stamp: PlacedStamp): void =>
    blit(
      canvas,
      placeStamp(stamp, box, tileSize),
      pixelsOf(stamp.look.frames[0].sheet ?? stamp.look.sheet),
      stamp.look.box,
      stamp.look,
    );
  const stamps = painter.stamps?.within(box) ?? [];
  painter.paint(box).forEach((tiles, layer) => {
    const name = painter.layers[layer];
    for (const each of name === 'overhead' ? fromBack(painter, box, stamps) : []) {
      if ('look' in each) drawStamp(each);
      else if (options.sprites !== false) drawSprite(each);
    }
    tiles.subarray(0, box.width * box.height).forEach((tile, at) => {
      if (tile === NO_TILE) return;
      const sheet = tilesetOf(painter.tilesets, tile);
      const [x, y] = [(at % box.width) * tileSize.width, Math.floor(at / box.width) * tileSize.height];
      const to = { x, y, width: tileSize.width, height: tileSize.height };
      const shown = painter.animations.get(tile & INDEX_BITS)?.frames[0] ?? tile & INDEX_BITS;
      const from = tileBox(sheet, shown - sheet.firstId);
      blit(canvas, to, pixelsOf(sheet), from, { flips: tile, opacity: opacityOf(tile) });
    });
    onLayer(stamps, name).forEach(drawStamp);
  });
  return canvas;
}

function imageOf({ key, pixels, transparentColor }: MeasuredSheet, { images }: PixelOptions): Pixels {
  const image = pixels ?? images?.[key];
  if (!image?.data) throw new DungeonError(`toPixels needs the pixels of sheet ${quote(key)} in "images".`);
  return transparentColor === undefined ? image : withoutColor(image, transparentColor);
}

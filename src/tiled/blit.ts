import type { Box } from '../core/base/geometry';
import type { Pixels } from '../themes/sheet';
import { boundsOf } from '../themes/stamps/stamp';
import { NO_TINT } from '../themes/stamps/stamp-look';
import { FLIP_DIAGONAL, FLIP_X, FLIP_Y } from '../themes/tile';

/** How a part of an image is drawn. It turns about its bottom left corner. */
export interface Manner {
  readonly flips: number;
  readonly opacity?: number;
  readonly tint?: number;
  readonly angle?: number;
}

/** Draws a rectangle of an image over a canvas, stretched to fit. Each pixel takes the one under its middle. */
export function blit(canvas: Pixels, to: Box, image: Pixels, from: Box, manner: Manner): void {
  const { flips, opacity = 1, tint = NO_TINT, angle = 0 } = manner;
  const { data: source } = image;
  const { data: target } = canvas;
  const { width, height } = to;
  const bounds = angle ? boundsOf({ x: to.x, y: to.y, look: { width, height, angle } }) : to;
  const [left, top] = [Math.max(0, Math.round(bounds.x)), Math.max(0, Math.round(bounds.y))];
  const right = Math.min(canvas.width, Math.round(bounds.x + bounds.width));
  const bottom = Math.min(canvas.height, Math.round(bounds.y + bounds.height));
  const [cos, sin] = [Math.cos((angle * Math.PI) / 180), Math.sin((angle * Math.PI) / 180)];
  const isSideways = (flips & FLIP_DIAGONAL) !== 0;
  const [stepX, stepY] = isSideways ? [image.width, 1] : [1, image.width];
  const [across, down] = isSideways ? [from.height, from.width] : [from.width, from.height];
  const [pivotX, pivotY] = angle ? [to.x, to.y + height] : [Math.round(to.x), Math.round(to.y + height)];
  const corner = from.y * image.width + from.x;
  for (let y = top; y < bottom; y++) {
    const dy = y + 0.5 - pivotY;
    for (let x = left; x < right; x++) {
      const dx = x + 0.5 - pivotX;
      const u = Math.floor(((dx * cos + dy * sin) * across) / width);
      const v = Math.floor(((dy * cos - dx * sin + height) * down) / height);
      if (u < 0 || v < 0 || u >= across || v >= down) continue;
      const read =
        (corner + (flips & FLIP_Y ? down - 1 - v : v) * stepY + (flips & FLIP_X ? across - 1 - u : u) * stepX) * 4;
      const write = (y * canvas.width + x) * 4;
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

import { drawers } from '../../draw-ahead';
import type { Pixels, Sheet } from '../../sheet';
import { type Colours, PALETTE } from '../palette';

const copies = new Map<string, Sheet>();

/** A short hash of some colours, for use in a texture key. One key must always mean the same pixels. */
export function tagOf(colours: Colours): string {
  return (Object.values(colours).reduce((sum, colour) => Math.imul(sum, 31) + colour, 0) >>> 0).toString(36);
}

/** A built-in sheet with other colours for some inks, which takes far less time than drawing it again. */
export function recoloured(sheet: Sheet, colours: Colours): Sheet {
  if (!sheet.draw || Object.keys(colours).length === 0) return sheet;
  const key = `${sheet.key}-${tagOf(colours)}`;
  if (!copies.has(key)) {
    const draw = (): Pixels => swapped(sheet.draw!(), colours);
    copies.set(key, { ...sheet, key, draw });
    if (drawers.has(sheet.draw)) drawers.set(draw, drawers.get(sheet.draw)!);
  }
  return copies.get(key)!;
}

function swapped({ width, height, data }: Pixels, colours: Colours): Pixels {
  const opaque = (colour: number): number =>
    new Int32Array(Uint8Array.of(colour >> 16, colour >> 8, colour, 255).buffer)[0];
  const swaps = new Map(Object.entries(colours).map(([ink, colour]) => [opaque(PALETTE[ink]), opaque(colour)]));
  const pixels = new Int32Array(data.slice().buffer);
  for (let at = 0, last = 0, swap = 0; at < pixels.length; at++) {
    if (pixels[at] !== last) swap = swaps.get((last = pixels[at])) ?? last;
    pixels[at] = swap;
  }
  return { width, height, data: new Uint8ClampedArray(pixels.buffer) };
}

/** Colours for a run of inks, one in each of these shades of a colour. A shade above 1 is lighter. */
export function shadesOf(colour: number | undefined, inks: string, shades: readonly number[]): Colours {
  const channel = (shift: number, shade: number): number =>
    Math.min(255, Math.round(((colour! >> shift) & 255) * shade)) << shift;
  return colour === undefined
    ? {}
    : Object.fromEntries(
        shades.map((shade, at) => [inks[at], channel(16, shade) | channel(8, shade) | channel(0, shade)]),
      );
}

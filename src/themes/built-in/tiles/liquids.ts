import { animated, type Layout } from '../../layouts/layout';
import type { Atlas } from '../atlas';
import { pattern, Picture, remembered, TILE } from '../picture';
import { ALL_ROUND, sparse, when } from './choices';
import { depthIn, rippleAt } from './shape';

/** Something that fills a hollow in the floor. */
export interface Liquid {
  /** Its edge, a pixel at a time from the outside in, and the far edge, which shows how deep it lies. A `.` is its surface. */
  rim: string;
  bank: string;
  /** The pattern of its surface. The digits 1 and 2 swap inks, so that it shimmers. */
  surface: string;
  shimmer?: string;
  /** What lies on it or rises from it here and there, each as its frames. */
  details: readonly (readonly string[])[];
  /** How many plain cells there are for one of each detail. */
  calm?: number;
  /** Whether its edge is built, and so is even. */
  isKerbed?: boolean;
  /** How many pixels further down its far edge each column is drawn, which breaks that into crags. */
  crags?: string;
}

function drawEdge({ rim, bank, surface, isKerbed, crags }: Liquid, mask: number): Picture {
  const depths = depthIn(mask, isKerbed ? 6 : 15);
  const surfaceAt = pattern(surface);
  return new Picture().fill((x, y) => {
    const at = y * TILE + x;
    const inside = depths[at] - (isKerbed ? 0 : rippleAt(x, y) >> 1);
    const isFar = y > 0 ? depths[at - TILE] < depths[at] : depths[at] < depths[at + TILE];
    const ink = (isFar ? bank[inside > 1 && crags ? inside + +crags[x] : inside] : rim[inside]) ?? '.';
    return inside >= 0 && (ink === '.' ? surfaceAt(x, y) : ink);
  });
}

export function liquid(atlas: Atlas, style: Liquid): Layout {
  const { shimmer, details } = style;
  const edge = remembered((mask) => drawEdge(style, mask));
  const inks = shimmer ? [shimmer, shimmer[1] + shimmer[0]] : [''];
  const blobs = inks.map((each) => atlas.blob((mask) => edge(mask).recoloured(each)));
  const plain = shimmer ? animated(blobs, 1.5) : blobs[0];
  if (details.length === 0) return plain;
  const marked = details.map((frames, variant) => {
    const draw = (at: number): Picture => edge(ALL_ROUND).recoloured(inks[0]).scatter(frames[at], variant);
    const tiles = atlas.series(frames.length, draw);
    return tiles.length > 1 ? animated(tiles, 3) : tiles[0];
  });
  return when((spot) => spot.mask === ALL_ROUND, sparse(plain, style.calm ?? 5 * marked.length, marked), plain);
}

/** A bubble that swells and bursts, inked 3 for its gleam and 4 for its skin. */
export function bubble(gleam: string, skin: string): string[] {
  return [
    '..... ..... ..4.. .....',
    '..... .34.. .44.. .....',
    '.334. 3...4 4...4 .444.',
    '3...3 ..... ..... 4...4',
  ].map((frame) => frame.replaceAll('3', gleam).replaceAll('4', skin));
}

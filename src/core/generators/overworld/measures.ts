import { type Box, type Cell, clamp, noiseAt, type Random } from '../../kit';

/** A smooth function of position. */
export type Field = (x: number, y: number) => number;

/** The straight-line distance. It avoids `Math.hypot`, whose result may differ between JavaScript engines. */
export function distance(a: Cell, b: Cell): number {
  return Math.sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

/** The first item with the lowest score. */
export function least<Item>(items: readonly Item[], scoreOf: (item: Item, rank: number) => number): Item {
  const scores = items.map(scoreOf);
  return items[scores.reduce((best, score, rank) => (score < scores[best] ? rank : best), 0)];
}

/** The column and row of each square of size `side` that a box overlaps. */
export function squaresIn({ x, y, width, height }: Box, side: number): Cell[] {
  const squares: Cell[] = [];
  for (let row = Math.floor(y / side); row * side < y + height; row++)
    for (let column = Math.floor(x / side); column * side < x + width; column++) squares.push({ x: column, y: row });
  return squares;
}

/** Smoothstep: eases from 0 to 1. */
export function eased(value: number): number {
  const share = clamp(value, 0, 1);
  return share * share * (3 - 2 * share);
}

/** Fractal noise centred on 0. Each layer has half the scale of the last, and is rotated so that no axis is visible. */
export function layeredNoise(random: Random, size: number, layers: number, roughness: number): Field {
  const salt = random.salt();
  return (x, y) => {
    let sum = 0;
    let u = x / size;
    let v = y / size;
    for (let layer = 0, weight = 1; layer < layers; layer++, weight *= roughness) {
      const turned = 0.8 * u + 0.6 * v + 0.37;
      v = 0.8 * v - 0.6 * u + 0.61;
      sum += weight * (noiseAt(salt + layer, turned, v) - 0.5);
      u = 2 * turned;
      v *= 2;
    }
    return sum;
  };
}

import { type Box, hashAt, noiseAt, type Random, type Size, type TerrainName } from '../../kit';

export interface Landscape {
  density: number;
  ponds: number;
  rocks: number;
  underground: boolean;
}

/** How many cells are sampled to find the heights that give the chosen shares. */
const SAMPLES = 512;

/**
 * Returns a function that gives any cell's terrain from its position alone. The shares in `landscape` are calibrated
 * over the box `sampled`.
 */
export function landscapeOf(random: Random, landscape: Landscape, sampled: Box): (x: number, y: number) => TerrainName {
  const { density, ponds, rocks, underground } = landscape;
  const [basins, shores, groves, trunks, boulders] = Array.from({ length: 5 }, () => random.salt());
  const depthAt = (x: number, y: number): number =>
    noiseAt(basins, (x + y / 3) / 12, (y - x / 3) / 10) + noiseAt(shores, x / 4.3, y / 4.3) / 4;
  const growthAt = (x: number, y: number): number => noiseAt(groves, x / 6.5, y / 6.5) + hashAt(trunks, x, y) * 0.9;
  const cells = Array.from({ length: SAMPLES }, () => [
    sampled.x + random.int(0, sampled.width - 1),
    sampled.y + random.int(0, sampled.height - 1),
  ]);
  const topShare = (heightAt: (x: number, y: number) => number, share: number): number =>
    Float64Array.from(cells, ([x, y]) => heightAt(x, y)).sort()[Math.round(SAMPLES * (1 - share))] ?? Infinity;
  const waterline = topShare(depthAt, density * ponds);
  const treeline = topShare(growthAt, (density * (1 - ponds)) / (1 - density * ponds));
  return (x, y) => {
    if (depthAt(x, y) >= waterline) return 'water';
    if (growthAt(x, y) < treeline) return underground ? 'floor' : 'ground';
    return hashAt(boulders, x, y) < rocks ? 'rock' : 'tree';
  };
}

/** A ragged border, so that the field does not end in a straight line. */
export function borderOf({ width, height }: Size, random: Random): (x: number, y: number) => boolean {
  const salt = random.salt();
  const deepest = Math.min(4, Math.min(width, height) / 10);
  return (x, y) => {
    const inset = Math.min(x, y, width - 1 - x, height - 1 - y);
    return inset <= deepest && inset <= deepest * noiseAt(salt, x / 4, y / 4);
  };
}

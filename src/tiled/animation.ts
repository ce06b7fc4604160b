import type { TileAnimation } from '../core/model/paint';
import type { Allowance } from './allowance';
import type { TileFile } from './schema';

const MOST_REPEATS = 64;

/**
 * A tile's animation, which need not show the tile itself. Tiled gives each frame its own duration, so a longer frame
 * is repeated here.
 */
export function animationOf({ id, animation }: TileFile, allowance: Allowance): TileAnimation | undefined {
  if (animation.every(({ tileid }) => tileid === id)) return undefined;
  const durations = animation.map(({ duration }) => duration);
  const longest = durations.reduce((most, duration) => Math.max(most, duration), 1);
  const beat = Math.max(durations.reduce(commonDivisor), Math.ceil(longest / MOST_REPEATS));
  const frames = animation.flatMap(({ tileid, duration }) => {
    const repeats = Math.max(1, Math.round(duration / beat));
    allowance.spend(repeats, 'frames of animation');
    return Array<number>(repeats).fill(tileid);
  });
  return { ...(frames[0] !== id && { tile: id }), frames, frameRate: 1000 / beat };
}

function commonDivisor(a: number, b: number): number {
  return b === 0 ? a : commonDivisor(b, a % b);
}

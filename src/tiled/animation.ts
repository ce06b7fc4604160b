import type { TileAnimation } from '../core/model/paint';
import type { TileFile } from './schema';

const MOST_REPEATS = 64;

/** A tile's animation, starting from the tile itself. Tiled times each frame, so a longer one is repeated. */
export function animationOf({ id, animation }: TileFile): TileAnimation | undefined {
  if (animation.length < 2) return undefined;
  const durations = animation.map(({ duration }) => duration);
  const longest = durations.reduce((most, duration) => Math.max(most, duration), 1);
  const beat = Math.max(durations.reduce(commonDivisor), Math.ceil(longest / MOST_REPEATS));
  const frames = animation.flatMap(({ tileid, duration }) => Array<number>(Math.round(duration / beat)).fill(tileid));
  const first = Math.max(0, frames.indexOf(id));
  return { frames: [id, ...frames.slice(first + 1), ...frames.slice(0, first)], frameRate: 1000 / beat };
}

function commonDivisor(a: number, b: number): number {
  return b === 0 ? a : commonDivisor(b, a % b);
}

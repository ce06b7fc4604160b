import { isInBlock } from '../terrain/in-block';
import type { Thickness } from '../terrain/thin-walls';
import type { Prefab } from './prefab';

/** Whether each terrain of a prefab is as thick as `minThickness` asks, however the prefab is turned. */
export function isThickEnough(
  { terrain, width }: Prefab,
  minThickness: Readonly<Record<string, Thickness>> | null,
): boolean {
  return Object.entries(minThickness ?? {}).every(([name, { joins = [], ...size }]) => {
    const side = Math.max(size.width, size.height);
    const isJoined = (x: number, y: number): boolean =>
      x >= 0 && x < width && [name, ...joins].includes(terrain[y * width + x]!);
    return terrain.every(
      (each, at) =>
        each !== name || isInBlock(at % width, Math.floor(at / width), { width: side, height: side }, isJoined),
    );
  });
}

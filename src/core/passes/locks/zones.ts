import { type Box, clamp, grow, type Size } from '../../base/geometry';
import type { Random } from '../../base/random';
import type { WorkingDraft } from '../../kit/working-draft';

type Shape = Size & Pick<WorkingDraft, 'passageWidth' | 'minWall'>;

/** A zone must hold a small room wherever a lattice happens to lie, and a gate in any of its sides. */
function smallestZone({ passageWidth, minWall }: Shape, side: keyof Size): number {
  return 3 * (passageWidth + minWall[side]) + 1;
}

function zonesAlong(shape: Shape, side: keyof Size): number {
  const wall = shape.minWall[side];
  return Math.max(1, Math.floor((shape[side] - 2 + wall) / (smallestZone(shape, side) + wall)));
}

export function mostZones(shape: Shape): number {
  return zonesAlong(shape, 'width') * zonesAlong(shape, 'height');
}

/**
 * Cuts the map into `count` zones with `minWall` between them. They wind through it in bands, so that each lies beside
 * the next. `count` must not be above `mostZones`.
 *
 *     1 | 2 | 3
 *     ----+-----
 *      5  |  4
 */
export function cutIntoZones(shape: Shape, count: number, random: Random): Box[] {
  const [along, across] = random.shuffle<(keyof Size)[]>(['width', 'height']);
  const squarest = Math.round(Math.sqrt((count * shape[across]) / shape[along]));
  const bandCount = clamp(
    squarest,
    Math.ceil(count / zonesAlong(shape, along)),
    Math.min(count, zonesAlong(shape, across)),
  );
  const counts = random.shuffle(Array.from({ length: bandCount }, (_, band) => Math.floor((count + band) / bandCount)));
  const cut = (box: Box, side: keyof Size, weights: number[]): Box[] => {
    const wall = shape.minWall[side];
    const least = smallestZone(shape, side);
    const start = side === 'width' ? 'x' : 'y';
    let spare = box[side] + wall - weights.length * (least + wall);
    let weightLeft = weights.reduce((sum, weight) => sum + weight);
    let position = box[start];
    return weights.map((weight) => {
      const extra = Math.round(spare * (weight / weightLeft));
      const part = { ...box, [start]: position, [side]: least + extra };
      spare -= extra;
      weightLeft -= weight;
      position += least + extra + wall;
      return part;
    });
  };
  const bands = cut(
    grow({ x: 0, y: 0, width: shape.width, height: shape.height }, -1),
    across,
    counts.map((zones) => zones * random.int(4, 6)),
  );
  const firstTurn = random.int(0, 1);
  const zones = bands.flatMap((band, index) => {
    const parts = cut(
      band,
      along,
      Array.from({ length: counts[index] }, () => random.int(3, 6)),
    );
    return (index + firstTurn) % 2 ? parts.reverse() : parts;
  });
  return random.chance(0.5) ? zones.reverse() : zones;
}

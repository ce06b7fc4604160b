import { DungeonError, quote } from '../../base/errors';
import { hashAt } from '../../base/noise';
import { Random } from '../../base/random';
import { type Gauge, Outline } from './outline';
import type { Shape } from './shape';

/** Each shape is drawn this many times at a size: mirrored or not each way, and turned or not. */
const VERSIONS = 8;
/** Drawing and checking an outline costs more than all else that is done for a room, so those of usual sizes are kept. */
const LARGEST_KEPT_SIDE = 31;
const MOST_SIZES_KEPT = 200;

/** The versions of a shape at one size that have been drawn so far, with `null` for those that do not suit. */
type Versions = (Outline | null | undefined)[];

const kept = new WeakMap<Shape, Map<number, Versions>>();

/** The shape that suits every box, and leaves it as it is. */
export const RECTANGLE: Shape = { name: 'rectangle', weight: 4, draw: () => () => true };

/** Picks the outlines of rooms from some shapes. */
export class Shaper {
  private readonly weights: number[];
  private readonly stores: Map<number, Versions>[];
  private readonly rectangle: number;

  constructor(
    private readonly shapes: readonly Shape[],
    private readonly gauge: Gauge,
  ) {
    this.weights = shapes.map(({ weight = 1 }) => weight);
    this.stores = shapes.map((shape) => kept.get(shape) ?? kept.set(shape, new Map()).get(shape)!);
    this.rectangle = shapes.indexOf(RECTANGLE);
  }

  /**
   * One of the shapes that suit a size, by weight. It depends on the size and `salt` alone. Nothing stands for a
   * rectangle, which is also what a room is when no shape suits it.
   */
  pick(width: number, height: number, salt: number): Outline | undefined {
    const { shapes, rectangle } = this;
    // Of the shapes that are still in the running.
    let { weights } = this;
    for (let tried = 0; ; tried++) {
      const index = indexByWeight(weights, hashAt(salt, tried, 0));
      if (index < 0 || shapes[index] === RECTANGLE) return undefined;
      const versions = this.versionsOf(index, width, height);
      const first = (hashAt(salt, tried, 1) * VERSIONS) | 0;
      for (let next = 0; next < VERSIONS; next++) {
        const version = (first + next) % VERSIONS;
        if (versions[version] === undefined) versions[version] = this.draw(shapes[index], width, height, version);
        if (versions[version]) return versions[version];
      }
      if (tried === 0) weights = weights.slice();
      weights[index] = 0;
      // Or rectangles would take the share of every shape that does not suit.
      if (rectangle >= 0) weights[rectangle] = 0;
    }
  }

  private versionsOf(index: number, width: number, height: number): Versions {
    const { passageWidth, minWall } = this.gauge;
    const store = this.stores[index];
    if (Math.max(width, height) > LARGEST_KEPT_SIDE) return [];
    const key = (width << 11) | (height << 6) | (passageWidth << 4) | (minWall.width << 2) | minWall.height;
    let versions = store.get(key);
    if (versions) return versions;
    if (store.size === MOST_SIZES_KEPT) store.clear();
    store.set(key, (versions = new Array(VERSIONS).fill(undefined)));
    return versions;
  }

  private draw(shape: Shape, width: number, height: number, version: number): Outline | null {
    const { passageWidth, minWall } = this.gauge;
    const isTurned = version & 1;
    const wall = Math.max(minWall.width, minWall.height);
    const isFloor = shape.draw({
      width: isTurned ? height : width,
      height: isTurned ? width : height,
      passageWidth,
      wall,
      flat: Math.max(3, 2 * passageWidth + wall - 1),
      random: new Random(`${shape.name}/${width}/${height}/${version}`),
    });
    if (!isFloor) return null;
    if (typeof isFloor !== 'function')
      throw new DungeonError(`Shape "${shape.name}": "draw" must return (x, y) => boolean, but got ${quote(isFloor)}.`);
    const isPlaced = (x: number, y: number): boolean => {
      const column = version & 2 ? width - 1 - x : x;
      const row = version & 4 ? height - 1 - y : y;
      return isTurned ? isFloor(row, column) : isFloor(column, row);
    };
    return Outline.of({ width, height }, isPlaced, this.gauge, shape.tags) ?? null;
  }
}

/** The place that a roll from 0 up to 1 falls on, or -1 if nothing has weight. */
function indexByWeight(weights: readonly number[], roll: number): number {
  let total = 0;
  for (let index = 0; index < weights.length; index++) total += weights[index];
  for (let index = 0, left = roll * total; index < weights.length; index++)
    if ((left -= weights[index]) < 0) return index;
  return -1;
}

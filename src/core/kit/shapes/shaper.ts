import { DungeonError, quote } from '../../base/errors';
import { hashAt } from '../../base/noise';
import { Random } from '../../base/random';
import { type Gauge, Outline } from './outline';
import type { Shape } from './shape';

/** Each shape has this many versions at a size: mirrored or not on each axis, and rotated or not. */
const VERSIONS = 8;
/**
 * Drawing and checking an outline costs more than all the other work for a room, so outlines of the usual sizes are
 * cached.
 */
const LARGEST_KEPT_SIDE = 31;
const MOST_SIZES_KEPT = 200;

/** The versions of a shape at one size that have been drawn so far, with `null` for those that do not fit. */
type Versions = (Outline | null | undefined)[];

const kept = new WeakMap<Shape, Map<number, Versions>>();

/** The plain rectangle: the shape that fits every box, and fills it. */
export const RECTANGLE: Shape = { name: 'rectangle', weight: 4, draw: () => () => true };

/** Picks the outlines of rooms from a list of shapes. */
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
   * Picks, by weight, one of the shapes that fit a size. The result depends only on the size and `salt`. `undefined`
   * means a rectangle, which is also the result when no shape fits.
   */
  pick(width: number, height: number, salt: number): Outline | undefined {
    const { shapes, rectangle } = this;
    // A shape's weight is set to 0 here once it has been ruled out.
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
      // Otherwise rectangles would take over the share of every shape that does not fit.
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

/** The index that a random number from 0 up to 1 selects, or -1 if every weight is 0. */
function indexByWeight(weights: readonly number[], roll: number): number {
  let total = 0;
  for (let index = 0; index < weights.length; index++) total += weights[index];
  for (let index = 0, left = roll * total; index < weights.length; index++)
    if ((left -= weights[index]) < 0) return index;
  return -1;
}

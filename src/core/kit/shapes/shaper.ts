import { DungeonError, quote } from '../../base/errors';
import { hashAt } from '../../base/noise';
import { Random } from '../../base/random';
import { type Gauge, Outline } from './outline';
import type { Shape } from './shape';

/** Each shape is drawn this many times at a size: mirrored or not each way, and turned or not. */
const VERSIONS = 8;
/** Drawing and checking an outline costs more than all else that is done for a room, so those of usual sizes are kept. */
const LARGEST_KEPT_SIDE = 31;
const MOST_KEPT = 1000;

/** For each shape: its outlines, with `null` where it does not suit. */
const kept = new WeakMap<Shape, Map<number, Outline | null>>();

/** The shape that suits every box, and leaves it as it is. */
export const RECTANGLE: Shape = { name: 'rectangle', weight: 4, draw: () => () => true };

/** Picks the outlines of rooms from some shapes. */
export class Shaper {
  private readonly weights: number[];

  constructor(
    private readonly shapes: readonly Shape[],
    private readonly gauge: Gauge,
  ) {
    this.weights = shapes.map(({ weight = 1 }) => weight);
  }

  /**
   * One of the shapes that suit a size, by weight. It depends on the size and `salt` alone. Nothing stands for a
   * rectangle, which is also what a room is when no shape suits it.
   */
  pick(width: number, height: number, salt: number): Outline | undefined {
    const weights = this.weights.slice();
    for (let tried = 0; ; tried++) {
      let total = 0;
      for (const weight of weights) total += weight;
      if (total === 0) return undefined;
      let index = 0;
      for (let roll = hashAt(salt, tried, 0) * total; index < weights.length - 1 && (roll -= weights[index]) >= 0;)
        index++;
      const shape = this.shapes[index];
      if (shape === RECTANGLE) return undefined;
      const first = (hashAt(salt, tried, 1) * VERSIONS) | 0;
      for (let next = 0; next < VERSIONS; next++) {
        const outline = this.outlineOf(shape, width, height, (first + next) % VERSIONS);
        if (outline) return outline;
      }
      // Or rectangles would take the share of every shape that does not suit.
      if (this.shapes.includes(RECTANGLE)) weights[this.shapes.indexOf(RECTANGLE)] = 0;
      weights[index] = 0;
    }
  }

  private outlineOf(shape: Shape, width: number, height: number, version: number): Outline | null {
    if (Math.max(width, height) > LARGEST_KEPT_SIDE) return this.draw(shape, width, height, version);
    const { passageWidth, minWall } = this.gauge;
    const key =
      (width << 14) | (height << 9) | (version << 6) | (passageWidth << 4) | (minWall.width << 2) | minWall.height;
    let outlines = kept.get(shape);
    if (!outlines || outlines.size === MOST_KEPT) kept.set(shape, (outlines = new Map()));
    let outline = outlines.get(key);
    if (outline === undefined) outlines.set(key, (outline = this.draw(shape, width, height, version)));
    return outline;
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
    return Outline.of({ width, height }, isPlaced, this.gauge) ?? null;
  }
}

import { type Box, type Cell, centreOf, contains, grow, hashAt, type Random } from '../../kit';
import type { Districts } from './districts';
import { distance, eased, type Field, layeredNoise } from './measures';

/** The share of the loops of road that have a sea inside them. */
const SHARE = 0.25;
const RADIUS = 30;
/** How many cells it takes the land to fall to the sea. */
const SLOPE = 26;
/** A smaller map than this has no sea along a side. */
const LEAST_SIDE = 48;

/** A bounded map has a sea along one side. Other seas lie inside loops of road, so that none has to be crossed. */
export class Seas {
  private readonly salt: number;
  private readonly bays: Field;
  /** How far a cell is from the side that has the sea. */
  private readonly inland?: Field;
  private readonly breadth: number;
  private readonly first: Cell;

  constructor(
    private readonly districts: Districts,
    { x: left, y: top, width, height }: Box,
    private readonly exist: boolean,
    random: Random,
  ) {
    this.salt = random.salt();
    this.bays = layeredNoise(random, 34, 4, 0.55);
    this.breadth = Math.min(22, Math.min(width, height) / 9);
    const sides: Field[] = [(x) => x - left, (x) => left + width - x, (_, y) => top + height - y];
    // An endless level begins left of the origin. It has a sea in the loop that it starts on.
    if (left >= 0 && Math.min(width, height) >= LEAST_SIDE) this.inland = random.pick(sides);
    const middle = districts.at(0, 0);
    this.first = left < 0 ? { x: middle.x | 1, y: middle.y | 1 } : { x: 0, y: 0 };
  }

  fills({ x, y }: Cell): boolean {
    if (!this.exist || (x & y & 1) === 0 || !contains(grow(this.districts.range, -1), x, y)) return false;
    return hashAt(this.salt, x, y) < SHARE || (x === this.first.x && y === this.first.y);
  }

  /** 0 inland, about a half at the shore, and 1 out at sea. */
  depthAt(x: number, y: number): number {
    if (!this.exist) return 0;
    const { districts } = this;
    let inland = this.inland ? this.inland(x, y) - this.breadth : Infinity;
    if (districts.range.width > 2 && districts.range.height > 2) {
      const loop = districts.at(x - 32, y - 32);
      const district = { x: loop.x | 1, y: loop.y | 1 };
      if (this.fills(district))
        inland = Math.min(inland, 1.1 * (distance({ x, y }, centreOf(districts.boxOf(district))) - RADIUS));
    }
    // A bay must not reach across a small map.
    const reach = 2.6 * this.breadth;
    return inland > 3 * SLOPE ? 0 : eased(0.5 - (inland + reach * this.bays(x, y)) / SLOPE);
  }
}

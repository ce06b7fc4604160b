import type { Cell } from '../base/geometry';

/** One number for each row of a room, with a bit for each cell. The first and last rows stay empty. */
type Rows = number[];

/** The open floor of one room. It sees the whole room, so it allows what a test of nearby cells could not, such as a counter that meets a wall. */
export class Walkways {
  private open: Rows;
  private solid: Rows;
  private posts: Rows;
  /** The cells by doorways and stairs, which a wide hero must be able to travel between. */
  private readonly needed: Rows;
  /** The cells across a counter from a post. */
  private served: Cell[] = [];

  constructor(
    height: number,
    private readonly passageWidth: number,
  ) {
    this.open = new Array<number>(height).fill(0);
    [this.solid, this.posts, this.needed] = [this.open.slice(), this.open.slice(), this.open.slice()];
  }

  note(x: number, y: number, isOpen: boolean, isNeeded: boolean): void {
    (isOpen ? this.open : this.solid)[y] |= 1 << x;
    if (isOpen && isNeeded) this.needed[y] |= 1 << x;
  }

  /**
   * Takes cells for furniture and for people, unless that would block a route or leave something out of reach. Returns
   * whether it did.
   */
  block(newSolids: readonly Cell[], newPosts: readonly Cell[], newServed: readonly Cell[]): boolean {
    if (newSolids.length + newPosts.length === 0) return true;
    const [open, solid, posts] = [this.open.slice(), this.solid.slice(), this.posts.slice()];
    for (const { x, y } of newSolids) solid[y] |= 1 << x;
    for (const { x, y } of newPosts) posts[y] |= 1 << x;
    for (let y = 1; y < open.length - 1; y++) {
      // Nobody works in the way to a door.
      if (posts[y] & this.needed[y]) return false;
      open[y] &= ~(solid[y] | posts[y]);
    }
    for (let y = 1; y < open.length - 1; y++) {
      const near = besideIn(open, y);
      if (posts[y] & ~near || solid[y] & ~(near | besideIn(posts, y))) return false;
    }
    if (flood(open, open).some((bits, y) => bits !== open[y])) return false;
    const served = [...this.served, ...newServed];
    if (this.passageWidth > 1 && !this.suitsWideHero(open, served)) return false;
    [this.open, this.solid, this.posts, this.served] = [open, solid, posts, served];
    return true;
  }

  private suitsWideHero(open: Rows, served: readonly Cell[]): boolean {
    const side = this.passageWidth;
    const anchors = squaresIn(this.needed, side);
    const reached = flood(squaresIn(open, side), anchors);
    const isCovered = ({ x, y }: Cell): boolean =>
      reached.some((bits, top) => top <= y && top > y - side && (bits << (side - 1)) & (((1 << side) - 1) << x));
    return anchors.every((bits, y) => !(bits & ~reached[y])) && served.every(isCovered);
  }
}

function besideIn(rows: Rows, y: number): number {
  return rows[y - 1] | rows[y + 1] | (rows[y] << 1) | (rows[y] >> 1);
}

/** The top left corners of the squares that fit. */
function squaresIn(rows: Rows, side: number): Rows {
  return rows.map((_, y) => {
    let bits = -1;
    for (let at = 0; at < side * side; at++) bits &= (rows[y + Math.floor(at / side)] ?? 0) >> (at % side);
    return bits;
  });
}

/** The cells of `open` that can be walked to from the first of `from`. */
function flood(open: Rows, from: Rows): Rows {
  const first = from.findIndex((bits) => bits !== 0);
  const reached = from.map((bits, y) => (y === first ? bits & -bits & open[y] : 0));
  for (let isGrowing = true; isGrowing;) {
    isGrowing = false;
    for (let y = 1; y < open.length - 1; y++) {
      for (let more; (more = besideIn(reached, y) & open[y] & ~reached[y]); isGrowing = true) reached[y] |= more;
    }
  }
  return reached;
}

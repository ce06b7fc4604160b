import { type Cell, keepRecent, squareFits, STEPS } from '../../kit';
import { Cover, indexOf } from './cover';
import type { Land } from './land';

/** What is known of the square of `passageWidth` whose top left corner is a cell. */
const enum Square {
  Unknown,
  Reached,
  CutOff,
}

interface Sheet {
  readonly codes: Uint8Array;
  readonly biomes: Uint8Array;
  readonly squares: Uint8Array;
}

/**
 * The finished terrain of an overworld. Open ground stays open only where a square of `passageWidth` can travel to it
 * from a road; the rest is overgrown. Roads enclose every spot, so each search ends soon, and its answer is a fact
 * about the land that no order of asking can change.
 */
export class OpenLand {
  readonly sheetAt: ReturnType<typeof keepRecent<Sheet>>;
  private readonly walkable: Uint8Array;
  private latest?: Sheet;
  private column = NaN;
  private row = NaN;

  /** A cut-off piece of `worthReaching` squares is left open, for a caller that will dig a way to it. */
  constructor(
    land: Land,
    private readonly side: number,
    private readonly worthReaching: number = Infinity,
  ) {
    this.walkable = land.covers.walkable;
    this.sheetAt = keepRecent((at): Sheet => {
      const { codes, biomes, road } = land.sheetAt(at);
      const squares = new Uint8Array(codes.length);
      for (const { x, y } of road) squares[indexOf(x, y)] = Square.Reached;
      return { codes, biomes, squares };
    });
  }

  codeAt(x: number, y: number): number {
    const code = this.sheetOf(x, y).codes[indexOf(x, y)];
    if (!this.walkable[code]) return code;
    for (let dy = 0; dy < this.side; dy++) {
      for (let dx = 0; dx < this.side; dx++) if (this.isReached(x - dx, y - dy)) return code;
    }
    return Cover.Tree;
  }

  private isReached(x: number, y: number): boolean {
    const known = this.squareAt(x, y);
    if (known !== Square.Unknown) return known === Square.Reached;
    if (!this.fits(x, y)) return false;
    // Cells are mostly asked for in reading order, so a neighbour usually has the answer: best one on the same sheet.
    const inside = (x & 31 && this.squareAt(x - 1, y)) || (y & 31 && this.squareAt(x, y - 1));
    const found = inside || this.search(x, y);
    return (this.sheetOf(x, y).squares[indexOf(x, y)] = found) === Square.Reached;
  }

  /** Floods until it meets a square that is settled, which settles all that it has passed. */
  private search(fromX: number, fromY: number): Square {
    const queue = [{ x: fromX, y: fromY }];
    const seen = new Set([0]);
    let found = Square.Unknown;
    for (let next = 0; next < queue.length && !found; next++) {
      for (const step of STEPS) {
        const x = queue[next].x + step.x;
        const y = queue[next].y + step.y;
        found ||= this.squareAt(x, y);
        const key = (y - fromY) * 4096 + x - fromX;
        if (found || seen.has(key) || !this.fits(x, y)) continue;
        seen.add(key);
        if (queue.push({ x, y }) >= this.worthReaching) found = Square.Reached;
      }
    }
    found ||= Square.CutOff;
    for (const { x, y } of queue) this.sheetOf(x, y).squares[indexOf(x, y)] = found;
    return found;
  }

  private squareAt(x: number, y: number): Square {
    return this.sheetOf(x, y).squares[indexOf(x, y)];
  }

  private fits(x: number, y: number): boolean {
    return squareFits(this.isOpen, x, y, this.side);
  }

  private readonly isOpen = (x: number, y: number): boolean =>
    this.walkable[this.sheetOf(x, y).codes[indexOf(x, y)]] === 1;

  private sheetOf(x: number, y: number): Sheet {
    if (x >> 5 !== this.column || y >> 5 !== this.row)
      this.latest = this.sheetAt({ x: (this.column = x >> 5), y: (this.row = y >> 5) });
    return this.latest as Sheet;
  }
}

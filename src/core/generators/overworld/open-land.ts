import { type Cell, keepRecent, squareFits, STEPS } from '../../kit';
import { type Cover, indexOf } from './cover';
import type { Land } from './land';

/** What is known of the square of `passageWidth` whose top left corner is a cell. */
const enum Square {
  Unknown,
  Reached,
  CutOff,
  /** The current search has visited it. */
  Passed,
}

interface Sheet {
  readonly codes: Uint8Array;
  readonly biomes: Uint8Array;
  readonly squares: Uint8Array;
}

/**
 * The finished terrain of an overworld. Open ground stays open only where a square of `passageWidth` can reach it from
 * a road, and the rest is filled with trees or rock. Every spot is enclosed by roads, so each search ends soon. The
 * result does not depend on the order in which cells are requested.
 */
export class OpenLand {
  readonly sheetAt: ReturnType<typeof keepRecent<Sheet>>;
  private readonly barriers: readonly Cover[];
  private readonly walkable: Uint8Array;
  private latest?: Sheet;
  private column = NaN;
  private row = NaN;

  /** An unreachable area of at least `worthReaching` squares is left open, for a caller that will dig a way to it. */
  constructor(
    land: Land,
    private readonly side: number,
    private readonly worthReaching: number = Infinity,
  ) {
    this.barriers = land.wilderness.barriers;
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
    return this.barriers[this.sheetOf(x, y).biomes[indexOf(x, y)]];
  }

  private isReached(x: number, y: number): boolean {
    const known = this.squareAt(x, y);
    if (known !== Square.Unknown) return known === Square.Reached;
    if (!this.fits(x, y)) return false;
    // Cells are mostly requested row by row, so a neighbour usually has the answer already. One on the same sheet is
    // cheapest.
    const inside = (x & 31 && this.squareAt(x - 1, y)) || (y & 31 && this.squareAt(x, y - 1));
    const found = inside || this.search(x, y);
    return (this.sheetOf(x, y).squares[indexOf(x, y)] = found) === Square.Reached;
  }

  /**
   * Flood-fills until it meets a square whose answer is known, and gives that answer to every square that it visited.
   * It enters a sheet that is not generated yet only when it has nowhere else to go.
   */
  private search(fromX: number, fromY: number): Square {
    const passed: Cell[] = [];
    const unmade: Cell[] = [];
    let found = Square.Unknown;
    const enter = (x: number, y: number): void => {
      const square = this.squareAt(x, y);
      if (square === Square.Reached || square === Square.CutOff) found = square;
      if (square !== Square.Unknown || !this.fits(x, y)) return;
      this.sheetOf(x, y).squares[indexOf(x, y)] = Square.Passed;
      if (passed.push({ x, y }) >= this.worthReaching) found = Square.Reached;
    };
    enter(fromX, fromY);
    for (let next = 0; !found && (next < passed.length || unmade.length > 0);) {
      if (next === passed.length) {
        const { x, y } = unmade.pop()!;
        enter(x, y);
        continue;
      }
      const from = passed[next++];
      for (let way = 0; way < 4 && !found; way++) {
        const x = from.x + STEPS[way].x;
        const y = from.y + STEPS[way].y;
        if (((x ^ from.x) | (y ^ from.y)) >> 5 && !this.sheetAt.has({ x: x >> 5, y: y >> 5 })) unmade.push({ x, y });
        else enter(x, y);
      }
    }
    found ||= Square.CutOff;
    for (const { x, y } of passed) this.sheetOf(x, y).squares[indexOf(x, y)] = found;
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

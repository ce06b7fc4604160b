import { Mark } from '../marks';
import { keepsRingJoined } from '../stays-joined';
import type { WorkingDraft } from '../working-draft';
import type { Room } from '../../model/room';
import { Code } from '../../model/terrain';
import { Cells, Need, PLANE, PLANES, Run, type Stencil } from './stencil';

/** The longest side of a bay, not counting its rim. A larger room is furnished as several bays. */
export const LONGEST_BAY = 28;

const NOT_IN_ROOM = 35; // '#'

/** A room, or a part of a large one, and the cells around it, with one bit for each cell in each plane of `Need`. */
export class Bay {
  /** Where its rim begins in the draft. */
  left = 0;
  top = 0;
  /** The size includes the rim. */
  width = 0;
  height = 0;
  /** How many of its cells are the room's. */
  area = 0;
  /** After `match`: for each row, the columns at which the stencil's corner may lie. */
  readonly matches = new Int32Array(PLANE);
  /** After `match`: the first and the last row with a match. The others of `matches` are stale. */
  firstMatch = 0;
  lastMatch = 0;
  /** Walkable cells with nothing solid on them, whether the room's or not. */
  private readonly unblocked = new Int32Array(PLANE);
  private readonly blocked = new Int32Array(PLANE);
  private readonly planes = new Int32Array(PLANES * PLANE);
  /** Walkable cells that are not the room's: doorways, arches and breaches. */
  private readonly ways = new Int32Array(PLANE);

  frame(x: number, y: number, width: number, height: number): void {
    this.left = (x - 1) | 0;
    this.top = (y - 1) | 0;
    this.width = (width + 2) | 0;
    this.height = (height + 2) | 0;
  }

  /**
   * Reads a room as if it were empty and walled all round. Chunks that each see only part of a room still agree on
   * this.
   */
  readShape(room: Room): void {
    const { planes, height } = this;
    const all = (1 << this.width) - 1;
    this.area = 0;
    for (let row = 0; row < height; row++) {
      const inside = this.cellsOfRoom(room, row);
      const own = this.withoutRim(inside, row);
      planes[Need.Wall + row] = all & ~inside;
      planes[Need.Hook + row] = all & ~inside;
      planes[Need.Inside + row] = planes[Need.Open + row] = inside;
      planes[Need.Empty + row] = planes[Need.Free + row] = own;
      this.area += countBits(own);
    }
  }

  /** After `readShape`: reads the terrain, the entrances and the entities that are already there. */
  readDraft({ grid, marks, width: stride, height: rows }: WorkingDraft): void {
    const { planes, ways, left, top, height } = this;
    const { codes } = grid;
    const { walkable } = grid.palette;
    const from = Math.max(0, -left);
    const to = Math.min(this.width, stride - left);
    for (let row = 0; row < height; row++) {
      let wall = 0;
      let floor = 0;
      let bridge = 0;
      let blocked = 0;
      let used = 0;
      let passable = 0;
      const end = top + row >= 0 && top + row < rows ? to : 0;
      for (let column = from, cell = (top + row) * stride + left + from; column < end; column++, cell++) {
        const code = codes[cell];
        const bit = 1 << column;
        if (code === Code.Floor) floor |= bit;
        else if (code === Code.Wall) wall |= bit;
        else if (code === Code.Bridge) bridge |= bit;
        else if (walkable[code]) floor |= bit;
        const mark = marks[cell];
        if (!(mark & ~(Mark.Room | Mark.Firm | Mark.Reserved | Mark.Spared))) continue;
        if (mark & (Mark.Taken | Mark.Clear)) used |= bit;
        if (mark & Mark.Blocked) blocked |= bit;
        if (mark & Mark.Passable) passable |= bit;
      }
      const inside = planes[Need.Inside + row];
      ways[row] = (floor | bridge) & ~inside;
      this.unblocked[row] = (floor | bridge) & ~blocked;
      this.blocked[row] = blocked;
      planes[Need.Wall + row] = wall;
      planes[Need.Hook + row] = wall & ~used;
      planes[Need.Inside + row] = inside & (floor | bridge);
      planes[Need.Open + row] = inside & (floor | bridge) & ~blocked;
      planes[Need.Empty + row] &= floor & ~used;
      planes[Need.Free + row] &= floor & ~used & ~passable;
    }
    for (let row = 1; row < height - 1; row++)
      planes[Need.Free + row] &= ~(ways[row - 1] | ways[row + 1] | (ways[row] << 1) | (ways[row] >> 1));
  }

  /** Fills `matches`, and returns the columns that match in any row. */
  match({ sheet: { numbers }, runsAt, masksAt, width, height }: Stencil): number {
    if (width > this.width || height > this.height) return 0;
    const { planes, matches } = this;
    let columns = (2 << (this.width - width)) - 1;
    let first = 0;
    let last = this.height - height;
    for (let row = 0; row <= last; row++) matches[row] = columns;
    for (let at = runsAt; at < masksAt; at++) {
      const run = numbers[at];
      const top = run >> Run.Row;
      columns = 0;
      for (let row = first; row <= last; row++) {
        let bits = planes[top + row] >> run;
        bits &= bits >> (run >> Run.FirstShift);
        bits &= bits >> (run >> Run.SecondShift);
        bits &= bits >> (run >> Run.ThirdShift);
        columns |= matches[row] &= bits;
      }
      if (columns === 0) return 0;
      while (matches[first] === 0) first++;
      while (matches[last] === 0) last--;
    }
    this.firstMatch = first;
    this.lastMatch = last;
    return columns;
  }

  /** Whether a stencil matches at one place, now. */
  fits({ sheet: { numbers }, masksAt, keptAt }: Stencil, column: number, row: number): boolean {
    const { planes } = this;
    let lacking = 0;
    for (let at = masksAt; at < keptAt; at++)
      lacking |= ~(planes[(numbers[at] >> Cells.Row) + row] >> column) & numbers[at];
    return (lacking & Cells.Bits) === 0;
  }

  /** Whether some cells of a row, one bit each, all meet a need. */
  has(need: Need, row: number, bits: number): boolean {
    return row < this.height && (this.planes[need + row] & bits) === bits;
  }

  clear(need: Need, row: number, bits: number): void {
    this.planes[need + row] &= ~bits;
  }

  /** After `readDraft`: whether there would still be a way round one of the room's cells if it were blocked. */
  keepsWays(column: number, row: number): boolean {
    const { unblocked } = this;
    const shift = column - 1;
    const above = unblocked[row - 1] >> shift;
    const level = unblocked[row] >> shift;
    const below = unblocked[row + 1] >> shift;
    return keepsRingJoined(
      ((above >> 1) & 3) |
        (level & 4) |
        ((below & 4) << 1) |
        ((below & 2) << 3) |
        ((below & 1) << 5) |
        ((level & 1) << 6) |
        ((above & 1) << 7),
    );
  }

  /** After `readDraft`: whether something solid stands beside one of the room's cells. */
  touchesSolid(column: number, row: number): boolean {
    const { blocked } = this;
    return (((blocked[row - 1] | blocked[row + 1] | (blocked[row] << 1) | (blocked[row] >> 1)) >> column) & 1) === 1;
  }

  /** Notes that something solid has been put on a cell. */
  block(column: number, row: number): void {
    this.blocked[row] |= 1 << column;
    this.unblocked[row] &= ~(1 << column);
  }

  private cellsOfRoom({ interior, mask }: Room, row: number): number {
    const y = (this.top + row - interior.y) | 0;
    if (y < 0 || y >= interior.height) return 0;
    const shift = (interior.x - this.left) | 0;
    const from = Math.max(0, shift);
    const to = Math.min(this.width, shift + interior.width) | 0;
    let bits = ((1 << to) - 1) & (-1 << from);
    if (!mask) return bits;
    const text = mask[y];
    for (let column = from; column < to; column++)
      if (text.charCodeAt(column - shift) === NOT_IN_ROOM) bits ^= 1 << column;
    return bits;
  }

  private withoutRim(bits: number, row: number): number {
    return row === 0 || row === this.height - 1 ? 0 : bits & ((1 << (this.width - 1)) - 2);
  }
}

/** Typed arrays cost too much to make for each floor. A room is furnished without a pause, so one bay serves all. */
export const sharedBay = /* @__PURE__ */ new Bay();

function countBits(bits: number): number {
  const pairs = bits - ((bits >> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}

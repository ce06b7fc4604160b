import { type Box, type Cell, clamp } from '../../base/geometry';
import { type RoomTemplate, type RoomTheme, rowsOf } from '../room-theme';
import { Sheet } from './sheet';

/** How many rows a bit plane has, and how many bits each row has. */
export const PLANE = 32;

/** What a template may require of a cell. Each value is the index of the first row of that requirement's bit plane. */
export const enum Need {
  Wall = 0,
  /** Wall with nothing on it. */
  Hook = PLANE,
  /** A walkable cell of the room. */
  Inside = 2 * PLANE,
  /** Inside, and nothing blocks it. */
  Open = 3 * PLANE,
  /** Ground other than a bridge, with nothing on it. */
  Empty = 4 * PLANE,
  /** Empty, and nobody needs it to stay open. */
  Free = 5 * PLANE,
}

export const PLANES = 6;

/** How some cells of one row are packed into a number: a bit for each cell, with the row in the bits above. */
export const enum Cells {
  Bits = 0xffff,
  Row = 16,
}

/** How an item of a stencil is packed into a number: its column, its row and its index on the sheet. */
export const enum Spot {
  Side = 15,
  Row = 4,
  Item = 8,
}

const NEEDS: Record<string, Need | undefined> = {
  '#': Need.Wall,
  '.': Need.Open,
  '=': Need.Open,
  ',': Need.Inside,
  ':': Need.Empty,
};

/** The needs that rule out most places are tried first. */
function rankOf(need: Need): number {
  return need < Need.Inside ? need : PLANES * PLANE * 2 - need;
}

/** The longest run that three doublings can test. */
const LONGEST_RUN = 8;

/**
 * How a run is packed into a number. A shift uses only the lowest five bits of its operand, so no part needs a mask.
 */
export const enum Run {
  FirstShift = 5,
  SecondShift = 10,
  ThirdShift = 15,
  Row = 20,
}

/** Cuts the cells that each row of the planes must have into runs. */
function runsOf(masks: ReadonlyMap<number, number>): number[] {
  const runs: number[] = [];
  for (const [row, bits] of masks) {
    for (let column = 0, length = 0; bits >> column !== 0; column += length || 1) {
      for (length = 0; length < LONGEST_RUN && (bits >> (column + length)) & 1;) length++;
      if (length === 0) continue;
      const shiftAfter = (tested: number): number => clamp(length - tested, 0, tested);
      const shifts =
        (shiftAfter(1) << Run.FirstShift) | (shiftAfter(2) << Run.SecondShift) | (shiftAfter(4) << Run.ThirdShift);
      runs.push((row << Run.Row) | shifts | column);
    }
  }
  return runs;
}

function cellsOf(rows: ReadonlyMap<number, number>): number[] {
  return [...rows].map(([row, bits]) => (row << Cells.Row) | bits);
}

/** A furniture template, compiled so that it can be matched against whole rows of a room at once. */
export class Stencil {
  readonly width: number;
  readonly height: number;
  /** For each cell that matters, its row among the planes and then its column. Walls come first. */
  readonly needs: Int32Array;
  /**
   * Its data is in four stretches of `sheet.numbers`. The first holds its needs as runs along a row, packed as `Run`.
   */
  readonly runsAt: number;
  /** The second stretch holds the same needs, packed as `Cells`. */
  readonly masksAt: number;
  /** The third stretch holds the `Cells` that must stay open. */
  readonly keptAt: number;
  /** The fourth stretch holds a `Spot` for each item. */
  readonly spotsAt: number;
  readonly end: number;
  readonly rug?: Box = undefined;
  /** The axis along which its copies follow a wall, if it has any wall. */
  readonly along?: 'x' | 'y' = undefined;
  readonly across: number;
  readonly down: number;
  readonly place: NonNullable<RoomTemplate['place']>;
  readonly density: number;
  readonly chance: number;
  /** Whether `chance` is 1, which is quicker to read. */
  readonly isSure: boolean;
  readonly runner: boolean;
  /** Its mirror image for the opposite wall, if that is different. */
  readonly mirrored?: Stencil = undefined;

  constructor(
    template: RoomTemplate,
    legend: RoomTheme['legend'],
    readonly sheet: Sheet = new Sheet(),
    isMirror = false,
  ) {
    const drawn = rowsOf(template.drawing);
    const reversed = drawn.map((row) => [...row].reverse().join(''));
    const rows = isMirror ? reversed : drawn;
    const [width, height] = [(this.width = rows[0].length), (this.height = rows.length)];
    const items: { x: number; y: number; place: number }[] = [];
    const addItem = (character: string, x: number, y: number): Need => {
      const place = sheet.placeOf(legend[character]);
      const { mounted, solid } = sheet.items[place];
      items.push({ x, y, place });
      return mounted ? Need.Hook : solid ? Need.Free : Need.Empty;
    };
    const cells = rows.flatMap((row, y) =>
      [...row].flatMap((character, x) => {
        if (character === '?') return [];
        const need = NEEDS[character] ?? addItem(character, x, y);
        return { x, y, character, need };
      }),
    );
    // Items are placed from the middle outward, since a cell between two solid things is seldom safe to block.
    const awayOf = ({ x, y }: Cell): number => Math.abs(2 * x + 1 - width) + Math.abs(2 * y + 1 - height);
    items.sort((a, b) => awayOf(a) - awayOf(b));
    // The wall beside a fixture must be bare, so that fixtures are never crowded together.
    if (items.some(({ place }) => sheet.items[place].mounted)) for (const cell of cells) cell.need ||= Need.Hook;
    this.needs = Int32Array.from(
      cells.sort((a, b) => rankOf(a.need) - rankOf(b.need)).flatMap(({ x, y, need }) => [need + y, x]),
    );
    const masks = new Map<number, number>();
    const kept = new Map<number, number>();
    for (const { x, y, need } of cells) {
      masks.set(need + y, (masks.get(need + y) ?? 0) | (1 << x));
      if (need === Need.Open) kept.set(y, (kept.get(y) ?? 0) | (1 << x));
    }
    this.runsAt = sheet.numbers.length;
    this.masksAt = sheet.write(runsOf(masks));
    this.keptAt = sheet.write(cellsOf(masks));
    this.spotsAt = sheet.write(cellsOf(kept));
    this.end = sheet.write(items.map(({ x, y, place }) => (place << Spot.Item) | (y << Spot.Row) | x));

    const rug = cells.filter(({ character }) => character === '=');
    if (rug.length > 0) {
      const [xs, ys] = [rug.map(({ x }) => x), rug.map(({ y }) => y)];
      const [x, y] = [Math.min(...xs), Math.min(...ys)];
      this.rug = { x, y, width: Math.max(...xs) - x + 1, height: Math.max(...ys) - y + 1 };
    }
    const hasFloor = (row: number): boolean => cells.some(({ y, need }) => y === row && need >= Need.Inside);
    if (cells.some(({ need }) => need < Need.Inside)) this.along = hasFloor(0) && hasFloor(height - 1) ? 'y' : 'x';
    const stepOn = (axis: 'x' | 'y', length: number): number =>
      length > 1 && items.every((item) => item[axis] > 0 && item[axis] < length - 1) ? length - 1 : length;
    [this.across, this.down] = template.every ?? [stepOn('x', width), stepOn('y', height)];
    this.place = template.place ?? 'rows';
    this.density = template.density ?? 0.03;
    this.chance = template.chance ?? 1;
    this.isSure = this.chance === 1;
    this.runner = template.runner ?? false;
    if (this.along && !isMirror && drawn.join() !== reversed.join())
      this.mirrored = new Stencil(template, legend, sheet, true);
  }
}

import { type Box, clamp } from '../../base/geometry';
import { listOf } from '../../kit/placement/rules';
import { type RoomTemplate, type RoomTheme, rowsOf, thingOf } from '../../kit/room-theme';
import { type EntityData, type EntityKind, isSolidByDefault } from '../../model/entity';
import type { TerrainLight } from '../../model/terrain';

/** How many rows a plane has, and how many bits each of them. */
export const PLANE = 32;

/** What a template may ask of a cell. Each is the first row of a plane of bits. */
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

/** One thing of a stencil, with its defaults filled in. */
export interface Item {
  readonly x: number;
  readonly y: number;
  readonly kind: EntityKind;
  readonly variants: readonly string[];
  readonly solid: boolean;
  readonly mounted: boolean;
  readonly light?: TerrainLight;
  readonly data?: EntityData;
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

/** Where the parts of a run lie in its number. A shift heeds only the lowest five bits, so none needs a mask. */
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

/** A template, made ready to be matched against whole rows of a room at once. */
export class Stencil {
  readonly width: number;
  readonly height: number;
  /** For each cell that matters, its row among the planes and then its column. Walls come first. */
  readonly needs: Int32Array;
  /** The same a row at a time: a row among the planes, and then the bits that it must have. */
  readonly masks: Int32Array;
  /** The same as runs of cells along a row: each has its column, and then the parts of `Run`. */
  readonly runs: Int32Array;
  /** For each row, the cells that stay open. */
  readonly kept: Int32Array;
  readonly items: Item[] = [];
  readonly rug?: Box = undefined;
  /** Which way its copies follow a wall, if it has any. */
  readonly along?: 'x' | 'y' = undefined;
  readonly across: number;
  readonly down: number;
  readonly place: NonNullable<RoomTemplate['place']>;
  readonly density: number;
  readonly chance: number;
  readonly runner: boolean;
  /** The same for the opposite wall, where that differs. */
  readonly mirrored?: Stencil = undefined;

  constructor(template: RoomTemplate, legend: RoomTheme['legend'], isMirror = false) {
    const drawn = rowsOf(template.drawing);
    const reversed = drawn.map((row) => [...row].reverse().join(''));
    const rows = isMirror ? reversed : drawn;
    const [width, height] = [(this.width = rows[0].length), (this.height = rows.length)];
    const cells = rows.flatMap((row, y) =>
      [...row].flatMap((character, x) => {
        if (character === '?') return [];
        const need = NEEDS[character] ?? this.addItem(legend[character], x, y);
        return { x, y, character, need };
      }),
    );
    // From the middle outward, since a cell between two solid things is seldom safe to block.
    const awayOf = ({ x, y }: Item): number => Math.abs(2 * x + 1 - width) + Math.abs(2 * y + 1 - height);
    this.items.sort((a, b) => awayOf(a) - awayOf(b));
    // The wall beside a fixture is to be bare, so that fixtures never crowd.
    if (this.items.some(({ mounted }) => mounted)) for (const cell of cells) cell.need ||= Need.Hook;
    this.needs = Int32Array.from(
      cells.sort((a, b) => rankOf(a.need) - rankOf(b.need)).flatMap(({ x, y, need }) => [need + y, x]),
    );
    const masks = new Map<number, number>();
    for (const { x, y, need } of cells) masks.set(need + y, (masks.get(need + y) ?? 0) | (1 << x));
    this.masks = Int32Array.from([...masks].flat());
    this.runs = Int32Array.from(runsOf(masks));
    this.kept = new Int32Array(height);
    for (const { x, y, need } of cells) if (need === Need.Open) this.kept[y] |= 1 << x;

    const rug = cells.filter(({ character }) => character === '=');
    if (rug.length > 0) {
      const [xs, ys] = [rug.map(({ x }) => x), rug.map(({ y }) => y)];
      const [x, y] = [Math.min(...xs), Math.min(...ys)];
      this.rug = { x, y, width: Math.max(...xs) - x + 1, height: Math.max(...ys) - y + 1 };
    }
    const hasFloor = (row: number): boolean => cells.some(({ y, need }) => y === row && need >= Need.Inside);
    if (cells.some(({ need }) => need < Need.Inside)) this.along = hasFloor(0) && hasFloor(height - 1) ? 'y' : 'x';
    const stepOn = (axis: 'x' | 'y', length: number): number =>
      length > 1 && this.items.every((item) => item[axis] > 0 && item[axis] < length - 1) ? length - 1 : length;
    [this.across, this.down] = template.every ?? [stepOn('x', width), stepOn('y', height)];
    this.place = template.place ?? 'rows';
    this.density = template.density ?? 0.03;
    this.chance = template.chance ?? 1;
    this.runner = template.runner ?? false;
    if (this.along && !isMirror && drawn.join() !== reversed.join())
      this.mirrored = new Stencil(template, legend, true);
  }

  private addItem(given: RoomTheme['legend'][string], x: number, y: number): Need {
    const { mounted = false, kind = mounted ? 'fixture' : 'prop', variant, solid: asked, light, data } = thingOf(given);
    const solid = !mounted && (asked ?? isSolidByDefault(kind));
    this.items.push({ x, y, kind, variants: listOf(variant ?? ''), solid, mounted, light, data });
    return mounted ? Need.Hook : solid ? Need.Free : Need.Empty;
  }
}

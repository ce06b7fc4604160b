import {
  animated,
  blob47,
  byRoomFloor,
  cappedWalls,
  corners16,
  dualGrid,
  edges16,
  patch,
  rpgMaker,
  type RpgMakerSheet,
  type Size,
  stamped,
  tall,
  weighted,
} from 'phaser-dungeon';
import { builtInRoomThemes, type Cell } from 'phaser-dungeon/core';
import { call } from '../code';
import { cornersOn, kindAt, RPG_MAKER_SHEETS } from './autotiles';
import type { Grid, Part } from './mapping';

/** A block of tiles that a layout needs, and that the artist points at. */
export interface Place extends Size {
  readonly isOptional?: boolean;
  /** Whether any number of tiles may be picked. */
  readonly isMany?: boolean;
  /** For a block that can lie only at certain corners: the one that a tile belongs to. */
  readonly snap?: (cell: Cell) => Cell;
}

/** Gives the places that were picked, in the forms that layouts take. */
export interface Picked {
  /** Undefined for an optional place that was not picked. */
  block(place: string): unknown;
  indexes(place: string): number[];
  readonly part: Part;
  readonly grid: Grid;
}

interface LayoutSpec {
  readonly about: string;
  /** The first is the default. */
  readonly orders?: readonly string[];
  places(part: Part): Record<string, Place>;
  make(picked: Picked): unknown;
}

/** The usual tile among variants is this many times as likely as each of the others. */
const USUAL_WEIGHT = 8;

export const LONGEST_TALL = 8;
const ORIGIN = { x: 0, y: 0 };

const sized = (width: number, height: number, more?: Partial<Place>): Place => ({ width, height, ...more });
const INNER = sized(2, 2, { isOptional: true });

export const BLOB_SIZES: Record<string, Size> = {
  ascending: sized(8, 6),
  cr31: sized(7, 7),
  godot: sized(12, 4),
  gamemaker: sized(8, 6),
  reading: sized(8, 6),
};

/** A set of tiles in one block, which comes in several orders. */
function tileSet(named: Parameters<typeof call>[0], about: string, sizes: Record<string, Size>): LayoutSpec {
  const orders = Object.keys(sizes);
  return {
    about,
    orders,
    places: ({ order = orders[0] }) => ({ block: sizes[order] }),
    make: ({ block, part }) => call(named, block('block'), part.order ?? orders[0]),
  };
}

const SIXTEEN = { ascending: sized(4, 4), cr31: sized(4, 4) };

const ROOM_FLOORS = [...new Set(Object.values(builtInRoomThemes).flatMap(({ floor }) => floor ?? []))].sort();

const rpgSheetOf = ({ order = 'A4' }: Part): RpgMakerSheet => order as RpgMakerSheet;

function tallSizeOf({ size }: Part): Size {
  const within = (side: number): number => Math.min(LONGEST_TALL, Math.max(1, Math.round(side)));
  return sized(within(size?.width ?? 1), within(size?.height ?? 2));
}

export const LAYOUTS: Record<string, LayoutSpec> = {
  'one tile': {
    about: 'The same tile everywhere.',
    places: () => ({ tile: sized(1, 1) }),
    make: ({ indexes }) => indexes('tile')[0],
  },
  weighted: {
    about: 'Variants. The first tile that you pick is the usual one.',
    places: () => ({ tiles: sized(1, 1, { isMany: true }) }),
    make: ({ indexes }) =>
      call({ weighted }, Object.fromEntries(indexes('tiles').map((index, at) => [index, at ? 1 : USUAL_WEIGHT]))),
  },
  animated: {
    about: 'Tiles that take turns, in the order that you pick them. The Walk tab plays them.',
    places: () => ({ frames: sized(1, 1, { isMany: true }) }),
    make: ({ indexes }) => call({ animated }, indexes('frames')),
  },
  patch: {
    about: 'A 3 x 3 patch, with four inner corners if you have them.',
    places: () => ({ block: sized(3, 3), 'inner corners': INNER }),
    make: ({ block }) =>
      call({ patch }, ...[block('block'), block('inner corners')].filter((each) => each !== undefined)),
  },
  cappedWalls: {
    about: 'A 3 x 3 patch for the top of a wall, over a front face.',
    places: () => ({
      cap: sized(3, 3),
      face: sized(1, 1),
      'inner corners': INNER,
      ends: sized(3, 1, { isOptional: true }),
    }),
    make: ({ block, indexes }) =>
      call(
        { cappedWalls },
        { cap: block('cap'), inner: block('inner corners'), face: indexes('face')[0], ends: block('ends') },
      ),
  },
  blob47: tileSet({ blob47 }, 'A blob of 47 tiles, which draws any shape.', BLOB_SIZES),
  edges16: tileSet({ edges16 }, 'An edge set of 16 tiles.', SIXTEEN),
  corners16: tileSet({ corners16 }, 'A corner set of 16 tiles.', SIXTEEN),
  dualGrid: tileSet({ dualGrid }, 'A corner set of 16 tiles, drawn half a tile off the cells. Such terrains stack.', {
    cr31: sized(4, 4),
    ascending: sized(4, 4),
  }),
  rpgMaker: {
    about: 'An autotile of RPG Maker MV or MZ. Its order is the name of its sheet.',
    orders: [...RPG_MAKER_SHEETS].reverse(),
    places(part) {
      const sheet = rpgSheetOf(part);
      const snap = (cell: Cell): Cell => cornersOn(sheet)[kindAt(sheet, cell)];
      return { autotile: sized(2, sheet === 'A3' ? 2 : 3, { snap }) };
    },
    make: ({ part }) =>
      call({ rpgMaker }, rpgSheetOf(part), kindAt(rpgSheetOf(part), part.places.autotile?.[0] ?? ORIGIN)),
  },
  byRoomFloor: {
    about: 'A tile for each floor that furnished rooms have, and one for all other cells.',
    places: () => ({
      tile: sized(1, 1),
      ...Object.fromEntries(ROOM_FLOORS.map((name) => [name, sized(1, 1, { isOptional: true })])),
    }),
    make: ({ indexes }) =>
      call(
        { byRoomFloor },
        Object.fromEntries(ROOM_FLOORS.map((name) => [name, indexes(name)[0]])),
        indexes('tile')[0],
      ),
  },
  tall: {
    about: 'A thing of several tiles, such as a tree, that stands on the middle of its bottom row.',
    places: (part) => ({ block: tallSizeOf(part) }),
    make({ indexes, part, grid }) {
      const size = tallSizeOf(part);
      const [first] = indexes('block');
      const rowAt = (y: number): number[] => Array.from({ length: size.width }, (_, x) => first + y * grid.columns + x);
      return Array.from({ length: size.height }, (_, y) => rowAt(y));
    },
  },
};

/** The layouts that a scene has to import. */
export const LAYOUT_FUNCTIONS = Object.keys(LAYOUTS).filter((name) => !name.includes(' '));

/** The art of a terrain. `rule` holds what its rule needs besides the tiles. Oversize tiles are stamped. */
export function artOf(part: Part, grid: Grid, rule: { on?: string; sheet?: unknown }, isOversize = false): unknown {
  const spec = LAYOUTS[part.layout];
  const places = spec.places(part);
  const indexes = (place: string): number[] => {
    const cells = part.places[place] ?? (places[place].isOptional ? [] : [ORIGIN]);
    return cells.map(({ x, y }) => y * grid.columns + x);
  };
  const block = (place: string): unknown => {
    const [first] = indexes(place);
    const isPlain = first === undefined || part.isRun || places[place].width === grid.columns;
    return isPlain ? first : { first, columns: grid.columns };
  };
  const made = spec.make({ block, indexes, part, grid });
  if (part.layout === 'tall') return call({ tall }, made, rule);
  const tiles = isOversize ? call({ stamped }, made) : made;
  return rule.on || rule.sheet ? { tiles, ...rule } : tiles;
}

import { BLOB_MASKS, blob47, type Spot } from 'phaser-dungeon';
import type { Library, Picture, Reading } from '../files/library';
import { BLOB_SIZES } from './layouts';
import type { Mapping, Part } from './mapping';

const USUAL_TILE_SIZES = [16, 32, 8, 48, 24, 64, 12, 128];
/** A larger image that fits no known layout is more likely a screenshot than a sheet. */
const LONGEST_LIKELY_SIDE = 1024;

/** Sheets that are known by their size. */
const KNOWN: Record<string, Omit<Mapping, 'parts'>> = {
  '192x176': { kind: 'Tiny Dungeon' },
  '203x186': { kind: 'Tiny Dungeon', spacing: 1 },
};

const RPG_MAKER_TERRAINS: Record<string, string> = { A1: 'water', A2: 'floor', A3: 'wall', A4: 'wall' };

const at = (layout: string, place: string, x = 0, more?: Partial<Part>): Part => ({
  layout,
  places: { [place]: [{ x, y: 0 }] },
  ...more,
});

const guesses = new WeakMap<Library, Map<string, Mapping>>();

/** A first mapping for a file, from its tileset, its name and its size. */
export function guessMapping(name: string, library: Library): Mapping {
  const known = guesses.get(library) ?? new Map<string, Mapping>();
  guesses.set(library, known);
  if (!known.has(name)) known.set(name, guess(name, library));
  return known.get(name)!;
}

/** The file that most plainly is a theme, if any is likely to be one. */
export function likeliestTheme(readings: readonly Reading[], library: Library): Reading | undefined {
  const isGrid = ({ name }: Reading): boolean => {
    const { width, height } = library.picture(name);
    return [width, height].every((side) => side % 8 === 0 && side <= LONGEST_LIKELY_SIDE);
  };
  const hasWalls = ({ name }: Reading): boolean => !!guessMapping(name, library).parts.wall?.order;
  const whole = readings.find(({ name }) => guessMapping(name, library).kind !== 'layouts');
  // Any other image that comes with a map or a project is its paint.
  if (whole || library.readings.some(({ kind }) => kind === 'map' || kind === 'project')) return whole;
  return readings.find(hasWalls) ?? readings.find((reading) => library.tilesetOf(reading.name) || isGrid(reading));
}

function guess(name: string, library: Library): Mapping {
  const { project } = library.reading(name)!;
  if (project) return { kind: 'LDtk rules', parts: {}, values: project.terrain };
  const picture = library.picture(name);
  const { width, height } = picture;
  const tileset = library.tilesetOf(name)?.tileset;
  const parts = { wall: at('one tile', 'tile'), floor: at('one tile', 'tile', 1) };
  const [wall, floor = wall] = Object.values(tileset?.wangSets ?? {})[0] ?? [];
  if (wall) return { kind: 'Wang set', parts, values: { wall, floor, ground: floor } };
  const known = KNOWN[`${width}x${height}`];
  if (known) return { ...known, parts };
  if (/0x72|DungeonTilesetII/i.test(name) && width === 512) return { kind: 'DungeonTileset II', parts };
  const [, order] = /(?:^|[^a-z])(A[1-4])(?![a-z\d])/i.exec(name) ?? [];
  if (order && width % 32 === 0) {
    const autotile = at('rpgMaker', 'autotile', 0, { order: order.toUpperCase() });
    return { kind: 'layouts', tileSize: width / 16, parts: { [RPG_MAKER_TERRAINS[autotile.order!]]: autotile } };
  }
  const stated = tileset?.sheet.tileSize;
  for (const tileSize of stated ? [typeof stated === 'number' ? stated : stated.width] : USUAL_TILE_SIZES) {
    const isDualGrid = width === 4 * tileSize && height === width;
    const set = isDualGrid ? at('dualGrid', 'block', 0, { order: 'cr31' }) : guessBlob(picture, tileSize);
    if (set) return { kind: 'layouts', tileSize, parts: { wall: set } };
  }
  return { kind: 'layouts', tileSize: 16, parts };
}

/** The blob template that has the image's shape. Three orders share a shape, and the pixels tell those apart. */
function guessBlob(picture: Picture, tileSize: number): Part | undefined {
  const [columns, rows] = [picture.width / tileSize, picture.height / tileSize];
  const isStrip = Math.min(columns, rows) === 1 && [47, 48].includes(columns * rows);
  const orders = Object.entries(BLOB_SIZES).filter(([, { width, height }]) =>
    isStrip ? width * height === 48 && width === 8 : width === columns && height === rows,
  );
  const tries = orders.flatMap(([order]) => {
    // GameMaker's sheets begin with a blank tile.
    const firsts = order === 'gamemaker' && columns * rows === 48 ? [0, 1] : [0];
    return firsts.map((first) => ({ order, first, misfit: misfitOf(picture, tileSize, order, first) }));
  });
  const [best] = tries.sort((a, b) => a.misfit - b.misfit);
  return best && at('blob47', 'block', best.first, { order: best.order, isRun: isStrip || best.first > 0 });
}

/** Where a tile joins its neighbour, its rim should be like that of the full tile, and elsewhere unlike it. */
function misfitOf({ width, data }: Picture, tileSize: number, order: string, first: number): number {
  const layout = blob47(first, order as Parameters<typeof blob47>[1]);
  const [last, middle, columns] = [tileSize - 1, tileSize >> 1, width / tileSize];
  // Clockwise from the top, as the bits of a mask are.
  const [xs, ys] = [
    [middle, last, last, last, middle, 0, 0, 0],
    [0, 0, middle, last, last, last, middle, 0],
  ];
  const colourAt = (mask: number, bit: number): Uint8ClampedArray => {
    const tile = layout.pick({ mask } as Spot);
    const pixel = (Math.floor(tile / columns) * tileSize + ys[bit]) * width + (tile % columns) * tileSize + xs[bit];
    return data.subarray(4 * pixel, 4 * pixel + 4);
  };
  let misfit = 0;
  for (const mask of BLOB_MASKS) {
    for (let bit = 0; bit < 8; bit++) {
      const full = colourAt(255, bit);
      const difference = colourAt(mask, bit).reduce((sum, value, channel) => sum + Math.abs(value - full[channel]), 0);
      misfit += (mask >> bit) & 1 ? difference : -difference;
    }
  }
  return misfit;
}

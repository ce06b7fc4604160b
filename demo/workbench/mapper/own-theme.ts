import { defineTheme, dungeonTilesetII, type Theme, tinyDungeon } from 'phaser-dungeon';
import { themeFromLdtk } from 'phaser-dungeon/ldtk';
import { call, Source, toCode } from '../code';
import {
  type Assets,
  assetsOfImage,
  assetsOfProject,
  cachedText,
  joinAssets,
  loadText,
  projectCall,
} from '../export/assets';
import type { Library, Picture } from '../files/library';
import type { Work } from '../state/work';
import { artOf } from './layouts';
import { type Grid, gridOf, gridOfPart, type Mapping, type MappingKind, mappingOf, THINGS } from './mapping';

/** A theme from the designer's files, with the code that makes it in a game. */
export interface OwnTheme {
  readonly theme: Source<Theme>;
  readonly assets: Assets;
}

type Maker = (name: string, mapping: Mapping, library: Library, work: Work) => OwnTheme;

/** What shows through the clear parts of a terrain's tiles. */
const UNDER: Record<string, string | undefined> = {
  wall: 'floor',
  chasm: 'floor',
  lava: 'floor',
  water: 'ground',
  road: 'ground',
  tree: 'ground',
  rock: 'ground',
  bridge: 'water',
};

/** DungeonTileset II's two sheets of walls, by their sizes. */
const WALL_SHEETS: Record<string, string | undefined> = { '192x64': 'lowWalls', '384x128': 'highWalls' };

const MAKERS: Record<MappingKind, Maker> = {
  layouts(name, mapping, library, work) {
    const main = gridOf(name, mapping, library);
    const grids = [main];
    const art = Object.entries(mapping.parts).map(([target, part]): [string, unknown] => {
      const grid = gridOfPart(part, name, work, library);
      grids.push(grid);
      const isOversize = grid.tile.width !== main.tile.width || grid.tile.height !== main.tile.height;
      const sheet = part.sheet || isOversize ? sheetOf(grid, isOversize) : undefined;
      if (!THINGS.includes(target)) {
        // Dual grids run on under one another by themselves.
        const isStacked = [part, mapping.parts[UNDER[target] ?? '']].every((each) => each?.layout === 'dualGrid');
        const on = hasClearPixels(grid.picture) && !isStacked ? UNDER[target] : undefined;
        return [target, artOf(part, grid, { on, sheet }, isOversize)];
      }
      const frames = (Object.values(part.places)[0] ?? [{ x: 0, y: 0 }]).map(({ x, y }) => y * grid.columns + x);
      const frame = frames.length > 1 ? frames : frames[0];
      return [target, sheet ? { sheet, frame } : frame];
    });
    const section = (isIn: (target: string) => boolean): object | undefined => {
      const entries = art.filter(([target]) => isIn(target));
      return entries.length > 0 ? Object.fromEntries(entries) : undefined;
    };
    const theme = call(
      { defineTheme },
      {
        ...baseOf(main),
        terrain: section((target) => target !== 'roof' && !THINGS.includes(target)),
        roof: art.find(([target]) => target === 'roof')?.[1],
        entities: section((target) => THINGS.includes(target)),
      },
    );
    return { theme, assets: joinAssets(grids.map(({ picture }) => assetsOfImage(picture))) };
  },

  'Wang set'(name, mapping, library) {
    const { values = {} } = mapping;
    const { tileset, name: file = '' } = library.tilesetOf(name) ?? {};
    if (!tileset) throw new Error(`The Wang sets of ${name} are in its tileset. Drop that too, or map it by layouts.`);
    const grid = gridOf(name, mapping, library);
    const write = (): string => `tilesetFromTiled(${cachedText(file)}).wang(${toCode(values)})`;
    return {
      theme: call({ defineTheme }, { ...baseOf(grid), terrain: new Source(tileset.wang(values), write) }),
      assets: joinAssets([assetsOfImage(grid.picture), { loads: [loadText(file)], images: {} }]),
    };
  },

  'Tiny Dungeon'(name, mapping, library) {
    const grid = gridOf(name, mapping, library);
    return { theme: call({ tinyDungeon }, sheetOf(grid)), assets: assetsOfImage(grid.picture) };
  },

  'DungeonTileset II'(name, { walls }, library) {
    const images = library.readings.flatMap(({ name, kind }) => (kind === 'image' ? library.picture(name) : []));
    const kindOf = ({ width, height }: Picture): string | undefined => WALL_SHEETS[`${width}x${height}`];
    const sheet = images.find((image) => kindOf(image) && (!walls || image.name === walls));
    if (!sheet) throw new Error('DungeonTileset II needs atlas_walls_low-16x16.png or atlas_walls_high-16x32.png too.');
    return {
      theme: call({ dungeonTilesetII }, { atlas: name, [kindOf(sheet)!]: sheet.name }),
      assets: joinAssets([library.picture(name), sheet].map(assetsOfImage)),
    };
  },

  'LDtk rules'(name, { groups, biomes }, library) {
    const reading = library.reading(name)!;
    const options = { terrain: reading.project!.terrain, groups, biomes };
    const theme = themeFromLdtk(library.text(name)!, options);
    return {
      theme: new Source(theme, () => projectCall('getLdtkTheme', reading, options)),
      assets: assetsOfProject(reading),
    };
  },
};

/** Undefined if the work's theme is not a file. Throws if its mapping is at fault. */
export function ownThemeOf(work: Work, library: Library): OwnTheme | undefined {
  const reading = library.reading(work.theme);
  if (!reading) return undefined;
  if (!reading.isTheme) throw new Error(`${reading.name}: ${reading.about}`);
  const mapping = mappingOf(reading.name, work, library);
  return MAKERS[mapping.kind](reading.name, mapping, library, work);
}

function baseOf(grid: Grid): object {
  const { tile } = grid;
  return { extends: 'castle', sheet: sheetOf(grid), tileSize: tile.width === tile.height ? tile.width : tile };
}

function sheetOf(
  { picture: { name: key }, tile, margin, spacing, transparentColor }: Grid,
  isOversize = false,
): unknown {
  const more = {
    tileSize: isOversize ? tile : undefined,
    margin: margin || undefined,
    spacing: spacing || undefined,
    transparentColor,
  };
  return Object.values(more).some((value) => value !== undefined) ? { key, ...more } : key;
}

const clearness = new WeakMap<Picture['data'], boolean>();

function hasClearPixels({ data }: Picture): boolean {
  if (!clearness.has(data)) {
    let alpha = 3;
    while (data[alpha] === 255) alpha += 4;
    clearness.set(data, alpha < data.length);
  }
  return clearness.get(data)!;
}

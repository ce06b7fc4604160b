import { DungeonError, quote, unknownName } from '../errors';

type BuiltInTerrain = 'wall' | 'floor' | 'ground' | 'road' | 'water' | 'bridge' | 'tree' | 'rock';

/** A built-in terrain, or one made with `defineTerrain`. */
export type TerrainName = BuiltInTerrain | (string & {});

/** What a cell is made of. */
export interface Terrain {
  readonly name: TerrainName;
  readonly walkable: boolean;
  /** Whether it blocks sight. */
  readonly opaque: boolean;
  /** Its character in `toAscii`. */
  readonly glyph: string;
}

/** The built-in terrains have these codes in every palette. */
export const enum Code {
  Wall,
  Floor,
  Ground,
  Road,
  Water,
  Bridge,
  Tree,
  Rock,
}

export const BUILT_IN_TERRAINS: readonly Terrain[] = [
  { name: 'wall', walkable: false, opaque: true, glyph: '#' },
  { name: 'floor', walkable: true, opaque: false, glyph: '.' },
  { name: 'ground', walkable: true, opaque: false, glyph: ',' },
  { name: 'road', walkable: true, opaque: false, glyph: ':' },
  { name: 'water', walkable: false, opaque: false, glyph: '~' },
  { name: 'bridge', walkable: true, opaque: false, glyph: '=' },
  { name: 'tree', walkable: false, opaque: true, glyph: 'T' },
  { name: 'rock', walkable: false, opaque: false, glyph: 'o' },
];

export const MOST_TERRAINS = 256;

const defined = new Map<string, Terrain>();

/** Adds a terrain of the game's own, such as lava, for generators, `setTerrain` and themes to use by name. */
export function defineTerrain(terrain: { name: string; walkable: boolean; opaque?: boolean; glyph?: string }): Terrain {
  const { name, walkable, opaque = false, glyph = walkable ? '_' : '%' } = terrain ?? {};
  if (typeof name !== 'string' || name === '' || BUILT_IN_TERRAINS.some((builtIn) => builtIn.name === name)) {
    throw new DungeonError(`A terrain needs a name of its own, but got ${quote(name)}.`);
  }
  if (typeof walkable !== 'boolean' || typeof opaque !== 'boolean') {
    throw new DungeonError(`Terrain "${name}": "walkable" and "opaque" must be true or false.`);
  }
  if (typeof glyph !== 'string' || glyph.length !== 1) {
    throw new DungeonError(`Terrain "${name}": "glyph" must be one character, but got ${quote(glyph)}.`);
  }
  const result = { name, walkable, opaque, glyph };
  defined.set(name, result);
  return result;
}

/** Every terrain that can be named now. */
export function knownTerrains(): Terrain[] {
  return [...BUILT_IN_TERRAINS, ...defined.values()];
}

/** The terrains of one level. Its cells hold codes, which are indexes into this palette. */
export class Palette {
  readonly terrains: Terrain[] = [];
  /** 1 for each code that can be walked on. */
  readonly walkable = new Uint8Array(MOST_TERRAINS);
  /** 1 for each code that blocks sight. */
  readonly opaque = new Uint8Array(MOST_TERRAINS);
  private readonly codes = new Map<string, number>();

  /** `own` are terrains that follow the built-in ones, as a save lists them. */
  constructor(own: readonly Terrain[] = []) {
    for (const terrain of [...BUILT_IN_TERRAINS, ...own]) this.include(terrain);
  }

  /** The code of a terrain, which joins the palette on its first use. */
  codeOf(name: TerrainName): number {
    return this.codes.get(name) ?? this.include(findDefined(name));
  }

  private include(terrain: Terrain): number {
    const code = this.terrains.length;
    if (code === MOST_TERRAINS) throw new DungeonError(`A level holds at most ${MOST_TERRAINS} terrains.`);
    this.terrains.push(terrain);
    this.codes.set(terrain.name, code);
    this.walkable[code] = Number(terrain.walkable);
    this.opaque[code] = Number(terrain.opaque);
    return code;
  }
}

function findDefined(name: string): Terrain {
  const terrain = defined.get(name);
  if (terrain) return terrain;
  throw unknownName(
    'terrain',
    name,
    knownTerrains().map((known) => known.name),
  );
}

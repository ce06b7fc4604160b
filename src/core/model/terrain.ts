import { type Check, parseBoolean, parseFields, parseInteger, parseNumber, parseRecord, refuse } from '../base/check';
import { DungeonError, quote, unknownName } from '../base/errors';

type BuiltInTerrain = 'wall' | 'floor' | 'ground' | 'road' | 'water' | 'bridge' | 'tree' | 'rock';
type FeatureTerrain = 'chasm' | 'lava' | 'shallows' | 'rubble' | 'overgrowth';

/** A built-in terrain, or one made with `defineTerrain`. */
export type TerrainName = BuiltInTerrain | FeatureTerrain | (string & {});

/** What a cell is made of. */
export interface Terrain {
  readonly name: TerrainName;
  readonly walkable: boolean;
  /** Whether it blocks sight. */
  readonly opaque: boolean;
  /** Its character in `toAscii`. */
  readonly glyph: string;
  /** The terrain of a bridge across it, where one is needed. Without this, a path across it is ordinary floor. */
  readonly bridge?: TerrainName;
  /** Whether projectiles and flying objects pass over it. */
  readonly flyable: boolean;
  /** What a step onto it costs in pathfinding, from 1 to 100. */
  readonly cost: number;
  readonly light?: TerrainLight;
}

/** The light that each cell of a terrain gives. */
export interface TerrainLight {
  /** Its colour, as `0xrrggbb`. */
  readonly colour: number;
  /** How far it reaches, in cells. */
  readonly radius: number;
}

/**
 * What `defineTerrain` takes. By default a terrain does not block sight, costs 1, and is flyable unless it is both
 * opaque and not walkable.
 */
export type TerrainSpec = Pick<Terrain, 'name' | 'walkable'> & Partial<Terrain>;

/**
 * The indexes in `BUILT_IN_TERRAINS` of the terrains that code refers to directly. They are the same in every palette.
 */
export const enum Code {
  Wall,
  Floor,
  Ground,
  Road,
  Bridge = 5,
  Rock = 7,
}

export const BUILT_IN_TERRAINS: readonly Terrain[] = /* @__PURE__ */ [
  { name: 'wall', walkable: false, opaque: true, glyph: '#' },
  { name: 'floor', walkable: true, glyph: '.' },
  { name: 'ground', walkable: true, glyph: ',' },
  { name: 'road', walkable: true, glyph: ':' },
  { name: 'water', walkable: false, glyph: '~', bridge: 'bridge' },
  { name: 'bridge', walkable: true, glyph: '=' },
  { name: 'tree', walkable: false, opaque: true, glyph: 'T' },
  { name: 'rock', walkable: false, glyph: 'o' },
].map(withDefaults);

/** These are added to a palette on first use, as a game's own are. A game's terrain of the same name replaces one. */
export const FEATURE_TERRAINS: readonly Terrain[] = /* @__PURE__ */ [
  { name: 'chasm', walkable: false, glyph: ';', bridge: 'bridge' },
  { name: 'lava', walkable: false, glyph: '^', bridge: 'bridge', light: { colour: 0xff7030, radius: 3 } },
  { name: 'shallows', walkable: true, glyph: '-' },
  { name: 'rubble', walkable: true, glyph: "'" },
  { name: 'overgrowth', walkable: true, glyph: '"' },
].map(withDefaults);

export const HIGHEST_COST = 100;
export const WIDEST_LIGHT = 32;
export const MOST_TERRAINS = 256;

const READY = new Map([...BUILT_IN_TERRAINS, ...FEATURE_TERRAINS].map((terrain) => [terrain.name, terrain]));
const defined = new Map<string, Terrain>();

const CHECKS: Record<keyof Terrain, Check> = {
  name: () => {},
  walkable: parseBoolean,
  opaque: parseBoolean,
  flyable: parseBoolean,
  glyph(value, name) {
    if (typeof value !== 'string' || value.length !== 1) throw refuse(name, 'one character', value);
  },
  bridge(value, name) {
    if (!findTerrain(value as string).walkable) throw refuse(name, 'a walkable terrain', value);
  },
  cost: (value, name) => parseNumber(value, name, 1, HIGHEST_COST),
  light: parseLight,
};

export function parseLight(value: unknown, name: string): void {
  const { colour, radius } = parseRecord(value, name, ['colour', 'radius']);
  parseInteger(colour, `${name}.colour`, 0, 0xffffff);
  parseNumber(radius, `${name}.radius`, 0, WIDEST_LIGHT);
}

/** Defines a terrain of your own, such as acid. Generators, `setTerrain` and themes can then use it by name. */
export function defineTerrain(spec: TerrainSpec): Terrain {
  const name = spec?.name;
  if (typeof name !== 'string' || name === '' || BUILT_IN_TERRAINS.some((builtIn) => builtIn.name === name)) {
    throw new DungeonError(`A terrain needs a name of its own, but got ${quote(name)}.`);
  }
  parseBoolean(spec.walkable, `${name}.walkable`);
  const terrain = withDefaults(parseFields(spec, name, CHECKS));
  defined.set(name, terrain);
  return terrain;
}

/**
 * A terrain from a save. It keeps its saved `walkable`, since the saved level was checked with that. Its other traits
 * follow the game's current definition, if it has one.
 */
export function restoreTerrain(saved: TerrainSpec): Terrain {
  const own = defined.get(saved.name);
  const present = own ?? READY.get(saved.name);
  // A game may open a save before it defines its own terrain of a built-in name.
  return present?.walkable === saved.walkable && (own || present.glyph === saved.glyph) ? present : withDefaults(saved);
}

function withDefaults(spec: TerrainSpec): Terrain {
  const {
    name,
    walkable,
    opaque = false,
    glyph = walkable ? '_' : '%',
    flyable = walkable || !opaque,
    cost = 1,
  } = spec;
  const { bridge, light } = spec;
  return {
    name,
    walkable,
    opaque,
    glyph,
    flyable,
    cost,
    ...(bridge && { bridge }),
    ...(light && { light: { ...light } }),
  };
}

/** Every terrain that can be named now. */
export function knownTerrains(): Terrain[] {
  return [...BUILT_IN_TERRAINS, ...defined.values(), ...FEATURE_TERRAINS.filter(({ name }) => !defined.has(name))];
}

/** The terrains of one level. Its cells hold codes, which are indexes into this palette. */
export class Palette {
  readonly terrains: Terrain[] = [];
  /** 1 for each code that can be walked on. */
  readonly walkable = new Uint8Array(MOST_TERRAINS);
  /** 1 for each code that can be flown over. */
  readonly flyable = new Uint8Array(MOST_TERRAINS);
  /** 1 for each code that blocks sight. */
  readonly opaque = new Uint8Array(MOST_TERRAINS);
  /**
   * For each code, the code that it counts as in spawn rules. A built-in terrain that only covers floor, such as
   * rubble, counts as floor.
   */
  readonly grounds = new Uint8Array(MOST_TERRAINS);
  /** Whether any of its terrains costs a path more than 1. */
  hasCosts = false;
  private readonly codes = new Map<string, number>();

  /** `own` are terrains that follow the built-in ones, as a save lists them. */
  constructor(own: readonly Terrain[] = []) {
    for (const terrain of [...BUILT_IN_TERRAINS, ...own]) this.include(terrain);
  }

  /** The code of a terrain, which joins the palette on its first use. */
  codeOf(name: TerrainName): number {
    return this.codes.get(name) ?? this.include(findTerrain(name));
  }

  private include(terrain: Terrain): number {
    const code = this.terrains.length;
    if (code === MOST_TERRAINS) throw new DungeonError(`A level holds at most ${MOST_TERRAINS} terrains.`);
    this.terrains.push(terrain);
    this.codes.set(terrain.name, code);
    this.walkable[code] = Number(terrain.walkable);
    this.flyable[code] = Number(terrain.flyable);
    this.opaque[code] = Number(terrain.opaque);
    this.grounds[code] = terrain.walkable && FEATURE_TERRAINS.includes(terrain) ? Code.Floor : code;
    this.hasCosts ||= terrain.cost > 1;
    return code;
  }
}

/** Whether the game has defined a terrain of this name. */
export function isOwnTerrain(name: string): boolean {
  return defined.has(name);
}

export function findTerrain(name: string): Terrain {
  const terrain = defined.get(name) ?? READY.get(name);
  if (terrain) return terrain;
  throw unknownName(
    'terrain',
    name,
    knownTerrains().map((known) => known.name),
  );
}

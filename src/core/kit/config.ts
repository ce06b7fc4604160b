import type { Size } from '../base/geometry';
import type { Biome, BiomeName } from '../model/biome';
import type { FeatureChoice } from './feature/feature';
import type { Generator } from './generator';
import type { Inputs } from './option';
import type { OtherName } from './other-name';
import type { Thickness } from './terrain/thin-walls';
import type { Pass, Passes } from './pass';
import type { PopulateRule } from './placement/rules';
import type { IncludedPiece, Prefab } from './prefab/prefab';
import type { SetPieceChoice } from './prefab/set-piece';
import type { RoomTheme } from './room-theme';
import type { PointsOfInterest } from './scatter/option';
import type { StreamOptions, StreamSettings } from './stream/stream-option';

/** The options that every generator takes. */
export interface SharedOptions {
  /** The same seed gives the same level. `7` and `'7'` are the same seed. A random one is used if this is left out. */
  seed?: string | number;
  /** The level's width, in cells. */
  width?: number;
  /** The level's height, in cells. */
  height?: number;
  /** From 1 to 3: a body this many cells wide can reach every room and exit. */
  passageWidth?: number;
  /**
   * The minimum thickness of walls, from 1 to 3 cells each way: every wall cell lies in an all-wall block of this size.
   * A theme supplies its own.
   */
  minWall?: Partial<Size>;
  /**
   * The minimum thickness of other terrains, such as `{ water: { width: 2, height: 2 } }`. A theme supplies its own.
   */
  minThickness?: Readonly<Record<string, Partial<Thickness>>> | null;
  /** The spawn rules. They replace the generator's own, unless `'defaults'` is among them. */
  populate?: readonly (PopulateRule | 'defaults')[] | false;
  /** Which floor of its dungeon this is, counted from 1. */
  depth?: number;
  /** Whether there are stairs up, with the start beside them. */
  stairsUp?: boolean;
  /** Whether there are stairs down. Turn it off for the last floor. */
  stairsDown?: boolean;
  /**
   * The minimum walking distance to the stairs down, as a share of the longest walk on the floor before it is
   * furnished.
   */
  stairsDistance?: number;
  /** How many locked doors must be opened to reach the stairs down: up to 8, if the map has room. */
  locks?: number;
  /** Lakes, chasms and the like. `'defaults'` stands for a choice of the built-in ones, and `[]` gives none. */
  features?: readonly FeatureChoice[];
  /** The terrains that the features of `'defaults'` may use. A theme supplies its own. */
  featureTerrains?: readonly string[] | null;
  /** How many treasure rooms lie behind secret doors. */
  secrets?: number;
  /** Prefabs that the floor is built around, such as a boss room that holds the stairs. */
  include?: readonly (IncludedPiece | Prefab | string)[];
  /** The set pieces to choose from, and any that the floor must have. `[]` gives none. */
  setPieces?: readonly SetPieceChoice[];
  /**
   * The room themes to furnish rooms with: built-in names, values from `defineRoomTheme`, and `'defaults'` for all the
   * built-in ones.
   */
  roomThemes?: readonly (RoomTheme | string)[];
  /** Prefabs to scatter over an overworld or a streamed level. `'defaults'` stands for ruins, camps, shrines and farms. */
  pointsOfInterest?: PointsOfInterest;
  /** The biome that the place lies in, which gives it its look. A world fills this in. */
  biome?: BiomeName | Biome | null;
  /** Generates the level in chunks as it is explored. It is endless unless `width` and `height` are given. */
  stream?: boolean | StreamOptions;
  /** Extra generation steps, each from `definePass`. */
  passes?: Passes;
  /** For the plugin: a theme or its name. The core accepts and ignores it. */
  theme?: string | object;
}

/** The shared options, checked and with their defaults filled in. */
export interface SharedSettings {
  readonly seed: string;
  readonly width: number;
  readonly height: number;
  readonly passageWidth: number;
  readonly minWall: Size;
  readonly minThickness: Readonly<Record<string, Thickness>> | null;
  readonly populate: readonly (PopulateRule | 'defaults')[];
  readonly depth: number;
  readonly stairsUp: boolean;
  readonly stairsDown: boolean;
  readonly stairsDistance: number;
  readonly locks: number;
  readonly features: readonly FeatureChoice[];
  readonly featureTerrains: readonly string[] | null;
  readonly secrets: number;
  readonly include: readonly Required<IncludedPiece>[];
  readonly setPieces: readonly SetPieceChoice[];
  readonly roomThemes: readonly (RoomTheme | string)[];
  readonly pointsOfInterest: PointsOfInterest;
  readonly biome: BiomeName | null;
  readonly stream: StreamSettings | false;
  readonly passes: readonly Pass[];
}

/**
 * The generators that TypeScript knows by name. The built-in ones are here, and a game may add those that it registers.
 */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type -- it is filled by augmentation
export interface KnownGenerators {}

/** A built-in generator's name, a registered one's, or a value from `defineGenerator`. */
export type GeneratorChoice = keyof KnownGenerators | (string & {}) | Generator;

export type OwnOptions<Choice> = Choice extends keyof KnownGenerators
  ? Inputs<KnownGenerators[Choice]['options']>
  : Choice extends { options: infer Declared }
    ? Inputs<Declared>
    : { [option: string]: unknown };

/** What `generate` takes: the shared options and, beside them, those of the chosen generator. */
export type Config<Choice extends GeneratorChoice = GeneratorChoice> = Omit<
  SharedOptions,
  keyof OwnOptions<Choice> &
    ('passes' | 'features' | 'featureTerrains' | 'roomThemes' | 'setPieces' | 'pointsOfInterest' | 'biome')
> & {
  /** The generator to use: `'rooms'` by default. */
  generator?: Choice;
} & NoInfer<OwnOptions<Choice>>;

/** What a call to the core may need beside its config. */
export interface GenerateContext {
  /** The game's own generators, for configs that name them. */
  generators?: readonly Generator[];
}

/**
 * `Base` with any generator and its options. For a generator in `KnownGenerators`, a misspelt option is a type error.
 */
export type WithGenerator<Base, Known = KnownGenerators> =
  | { [Name in keyof Known]: Base & { generator: Name } & OwnOptions<Known[Name]> }[keyof Known]
  | (Base & { generator: Generator | OtherName<keyof KnownGenerators>; [option: string]: unknown })
  // A config that is declared separately from its use has plain `string` as the type of its generator.
  | (Base & { generator: string });

declare module '../model/parts' {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- the model does not know what the options are
  interface LevelConfig extends Partial<SharedSettings> {}
}

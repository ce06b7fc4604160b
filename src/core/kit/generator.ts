import { parseChoice } from '../base/check';
import { DungeonError, quote } from '../base/errors';
import type { Box, Size } from '../base/geometry';
import type { Random } from '../base/random';
import type { Steps } from '../base/steps';
import type { Level } from '../model/level';
import { LONGEST_SIDE } from '../model/limits';
import type { SharedSettings } from './config';
import type { Draft } from './draft';
import type { Options, Values } from './option';
import type { CorePart } from './part';
import { parsePasses, type Passes } from './pass';
import type { PopulateRule } from './placement/rules';
import { type StreamSpec, throughStreamer } from './stream/streamer';

export const ENTRANCES = ['stairs', 'gate', 'roads'] as const;
export type Entrance = (typeof ENTRANCES)[number];

/** What `defineGenerator` takes. Only `name` and `carve` are required. */
export interface GeneratorSpec<Declared extends Options = Options, Sized extends Size = Size> {
  /** The name to use in `generate({ generator })`, once it is registered. */
  name: string;
  /** One line on what it makes. */
  about?: string;
  /** Its own options, each made with `option`. */
  options?: Declared;
  /** The sizes that it works at. By default from 20 x 15 to 4096 x 4096, and 80 x 50 when none is given. */
  size?: {
    default?: Size;
    /** Returns a different default size for some configs. It sees the config as it was given, before any validation. */
    defaultFor?(config: Readonly<Record<string, unknown>>): Size | undefined;
    min?: Size;
    max?: Size;
  };
  /** False for a place that has no stairs down unless they are asked for, such as a town. */
  stairs?: boolean;
  /**
   * How a world links it to other places.
   *
   * - `stairs`, the default: a dungeon floor, entered by stairs and shown on land as a dungeon mouth.
   * - `gate`: a settlement, which makes an exit of the variant `'gate'` and is shown on land as a town.
   * - `roads`: land that lies around the other places. It is asked for its exits in the option `sites`, if it has one.
   */
  entrance?: Entrance;
  /** False for a place too open for locked doors and secret rooms. */
  lockable?: boolean;
  /** True if it leaves no unused rock, as a maze does. Rock is then reserved for its set pieces before it carves. */
  fillsMap?: boolean;
  /** The shared options that it carries out itself. Their usual passes are then left out. */
  handles?: readonly ('locks' | 'secrets' | 'include')[];
  /**
   * The box where prefabs from `include` may be placed. With this, a generator that has `stairs: false` accepts
   * `include` too.
   */
  includeWithin?(options: Values<Declared> & SharedSettings): Box;
  /** Its own defaults for shared options, worked out from the others. */
  defaults?(
    options: Values<Declared> & SharedSettings,
  ): Partial<Pick<SharedSettings, 'stairsDistance' | 'locks' | 'features' | 'setPieces'>>;
  /** The built-in theme that suits it: `'castle'` by default. */
  look?(options: Values<Declared> & SharedSettings): string;
  /** The spawn rules that `populate: ['defaults']` stands for. */
  populate?(options: Values<Declared> & SharedSettings): readonly PopulateRule[];
  /**
   * For a generator that works out the level's size itself. It runs once, before there is a draft. It returns an object
   * with `width` and `height`, which is passed to `carve`. In its options, a `width` or `height` that the caller left
   * out is `Infinity`.
   */
  layOut?(options: Values<Declared> & SharedSettings, random: Random): Steps<Sized>;
  /** Carves terrain, rooms and doors into a draft that starts as solid wall. */
  carve(draft: Draft, options: Values<Declared> & SharedSettings, layout?: Sized): Steps | void;
  /** Adds entities with `draft.place`, once the terrain is final and the start and the stairs are placed. */
  furnish?(draft: Draft, options: Values<Declared> & SharedSettings): Steps | void;
  /**
   * For a place with storeys: the config of one storey of one of its buildings, made from its level alone. A world calls it
   * for each exit that has `data.building` and `data.storey`, and turns on the option `storeys`, if there is one.
   */
  storey?(level: Level, building: string, storey: number): object;
  /** Passes that are part of it. They run before those of the config. */
  passes?: Passes;
  /** How it generates a streamed level. Without this, `stream: true` is refused. */
  stream?: StreamSpec<Values<Declared> & SharedSettings>;
}

/** A checked generator, as `defineGenerator` returns it. */
export interface Generator<Declared extends Options = Options> extends Readonly<GeneratorSpec<Declared>> {
  readonly options: Declared;
}

/**
 * Defines a generator, to give to `generate` or to register. The same passes as for the built-in ones then close the
 * map's edge, connect its areas, add stairs, spawn entities and verify the level.
 */
export function defineGenerator<Declared extends Options = Record<never, never>, Sized extends Size = Size>(
  spec: GeneratorSpec<Declared, Sized>,
): Generator<Declared> {
  if (typeof spec?.name !== 'string' || spec.name === '') {
    throw new DungeonError(`A generator needs a "name", but got ${quote(spec?.name)}.`);
  }
  if (typeof spec.carve !== 'function') throw new DungeonError(`Generator "${spec.name}" needs a "carve" function.`);
  for (const [name, declared] of Object.entries(spec.options ?? {})) {
    if (typeof declared?.parse !== 'function') {
      throw new DungeonError(`Generator "${spec.name}": declare "${name}" with option.integer({...}) or the like.`);
    }
  }
  if (spec.entrance !== undefined) parseChoice(spec.entrance, 'entrance', ENTRANCES);
  const passes = parsePasses(spec.passes ?? [], 'passes');
  return { ...spec, ...throughStreamer(spec), passes, options: spec.options ?? ({} as Declared) };
}

/** The sizes that a generator works at. */
export function sizesOf({ size }: Generator): { default: Size; min: Size; max: Size } {
  return {
    default: size?.default ?? { width: 80, height: 50 },
    min: size?.min ?? { width: 20, height: 15 },
    max: size?.max ?? { width: LONGEST_SIDE, height: LONGEST_SIDE },
  };
}

/** Every option of one request, shared or the generator's own, checked and with its default filled in. */
export interface Settings extends SharedSettings {
  readonly [option: string]: unknown;
}

export interface Request {
  generator: Generator;
  settings: Settings;
  /** @internal */
  parts?: readonly CorePart[];
}

/** The name of the built-in theme that suits a request. */
export function lookOf({ generator, settings }: Request): string {
  return generator.look?.(settings) ?? 'castle';
}

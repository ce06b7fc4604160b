import { type Check, checkThat, parseFields } from '../core/base/check';
import { leftOut } from '../core/base/errors';
import type { KnownGenerators } from '../core/kit/config';
import type { Generator } from '../core/kit/generator';
import type { CorePart } from '../core/kit/part';
import { PART_OPTIONS } from '../core/pipeline/shared-options';
import type { Streaming, Toolset } from '../core/pipeline/toolset';
import { type BuiltInTheme, isBuiltIn, Theme, type ThemeChoice } from '../themes/theme';
import { STAGE_CHECKS } from './options';
import type * as pluginParts from './parts';
import type { Session } from './session';
import type { hero } from './stage/hero';
import type { Stage } from './stage/stage';

type PluginParts = typeof pluginParts;

/**
 * An optional feature of the plugin, such as `locks` or `worlds`. A game lists the ones that it uses in `createPlugin`.
 */
export interface Part {
  readonly name: string;
  /** The other parts that it includes. */
  readonly needs?: readonly Part[];
  /** @internal Adds the art that it needs to a built-in theme. */
  readonly dress?: (theme: BuiltInTheme) => BuiltInTheme;
  /** @internal Called for each stage that comes into a scene. */
  readonly onStage?: (session: Session, stage: Stage) => void;
  /** @internal Makes the built-in hero's texture. */
  readonly ensureHero?: typeof hero.ensureHero;
  /** @internal What a theme adds to a config. */
  readonly configFor?: (theme: ThemeChoice, builtIn: readonly BuiltInTheme[]) => object;
}

/** The options of `createPlugin`. A game's bundle contains what is listed here, and nothing else that is built in. */
export interface PluginSpec {
  /** The built-in generators that the game uses, and any of its own. */
  readonly generators?: readonly Generator[];
  /** The built-in themes that the game uses or extends. Pass your own themes in the `theme` option, as usual. */
  readonly themes?: readonly BuiltInTheme[];
  readonly parts?: readonly Part[];
}

/** All that one plugin class was made with. */
export interface Outfit extends Pick<Part, 'ensureHero'> {
  readonly tools: Toolset;
  readonly themes: readonly BuiltInTheme[];
  readonly parts: readonly Part[];
}

/**
 * Only the names, so that an error can tell a generator that was left out from a typo. The type makes sure that the
 * list is complete.
 */
const BUILT_IN_GENERATORS: Record<keyof KnownGenerators, 0> = {
  rooms: 0,
  halls: 0,
  cave: 0,
  cavern: 0,
  field: 0,
  maze: 0,
  prefab: 0,
  flow: 0,
  mixed: 0,
  town: 0,
  overworld: 0,
};

const listOf = (passes: (item: object) => boolean, what: string): Check =>
  checkThat(
    (list) => Array.isArray(list) && list.every((item) => passes(Object(item))),
    `a list of ${what} imported from 'phaser-dungeon/lean'`,
  );

const CHECKS: Record<keyof PluginSpec, Check> = {
  generators: listOf((item) => 'carve' in item, 'generators'),
  themes: listOf((item) => item instanceof Theme && isBuiltIn(item), 'themes'),
  parts: listOf((item) => 'name' in item && !('carve' in item) && !(item instanceof Theme), 'parts'),
};

export function outfitOf(spec: PluginSpec): Outfit {
  const { generators = [], themes = [], parts: given = [] } = parseFields(spec, 'createPlugin', CHECKS);
  const parts = [...given, ...[...generators, ...themes, ...given].flatMap(({ needs = [] }: Part) => needs)];
  const named = (name: string): Part | undefined => parts.find((part) => part.name === name);
  const tools: Toolset = {
    builtIn: generators,
    builtInNames: Object.keys(BUILT_IN_GENERATORS),
    // A seed's level must not depend on the order of the game's list.
    parts: [
      ...new Set(Object.values(PART_OPTIONS).map(([, name]) => name)),
      'tables',
      'tidying',
      'solver',
      'saves',
      'sealing',
    ].flatMap((name) => (named(name) as CorePart | undefined) ?? []),
    streaming: named('streaming') as Streaming | undefined,
    otherOptions: Object.keys(STAGE_CHECKS).filter((name) => name !== 'theme'),
  };
  const dress = parts.find((part) => part.dress)?.dress;
  return { tools, themes: dress ? themes.map(dress) : themes, parts, ensureHero: named('hero')?.ensureHero };
}

export function findPart<Name extends keyof PluginParts>({ parts }: Outfit, name: Name): PluginParts[Name] | undefined {
  return parts.find((each) => each.name === name) as PluginParts[Name] | undefined;
}

/** @throws DungeonError naming the import, if the game left the part out. */
export function partOf<Name extends keyof PluginParts>(outfit: Outfit, name: Name): PluginParts[Name] {
  const part = findPart(outfit, name);
  if (!part) throw leftOut(`The part "${name}"`, name, 'parts');
  return part;
}

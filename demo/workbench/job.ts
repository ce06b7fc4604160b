import { type BuiltInThemeName, configFor, type Size, type ThemeChoice } from 'phaser-dungeon';
import { type Config, settingsOf } from 'phaser-dungeon/core';
import { Source, valueOf } from './code';
import { assetsOfRooms, type Assets, joinAssets } from './export/assets';
import { Library, type Picture } from './files/library';
import { usesRooms } from './files/rooms';
import { ownThemeOf } from './mapper/own-theme';
import { optionsOf, type Options, takes, type Work } from './state/work';

/** All that is needed to make the work's level and to draw it. */
export interface Job {
  /** For the core, with what the plugin would add for the theme. */
  readonly config: Config;
  readonly theme?: ThemeChoice;
  /** The designer's images, by their texture keys. */
  readonly images: Readonly<Record<string, Picture>>;
  /** Whether buildings are drawn with their roofs on. */
  readonly roofs: boolean;
  /** What a scene loads, the theme that it defines, and what it gives to `this.dungeon.generate`. */
  readonly scene: { readonly loads: readonly string[]; readonly theme?: Source; readonly config: Options };
  /** The same for two jobs that make the same levels from the same seeds. */
  readonly designKey: string;
  /** The same for two jobs that give the same picture. */
  readonly key: string;
}

/** Puts the work together with its files. Throws if its theme cannot be made. */
export function jobOf(work: Work): Job {
  const { generator, seed, files } = work;
  const library = Library.of(files);
  const own = ownThemeOf(work, library);
  const theme = own?.theme.value ?? ((work.theme || undefined) as BuiltInThemeName | undefined);
  const options = optionsOf(work);
  const rooms = roomsOf(work, library);
  const given = { generator, seed, ...options, ...(rooms && { [rooms.option]: rooms.list }) };
  // Each file is one item of the list, and stands for all its rooms.
  const pieces = rooms && { [rooms.option]: (valueOf(rooms.list) as unknown[]).flat() };
  const { loads, images } = joinAssets([rooms?.assets, own?.assets]);
  const suited = theme ? suitedTo(theme, options) : {};
  const roofs = work.overlays.includes('roofs');
  const designKey = JSON.stringify([generator, { ...options, ...suited }, rooms?.key]);
  return {
    config: { ...(valueOf(given) as Config), ...pieces, ...suited },
    theme,
    images,
    roofs,
    scene: { loads, theme: own?.theme, config: { ...given, theme: own ? new Source(theme, () => 'theme') : theme } },
    designKey,
    key: JSON.stringify([designKey, seed, work.theme, roofs, files]),
  };
}

/** The value of every option, whether or not a level can be made. One that is not valid counts as its default. */
export function settingsFor(work: Work, job?: Job): Options {
  const valid = (config: object): Options | undefined => {
    try {
      return settingsOf(config);
    } catch {
      return undefined;
    }
  };
  const config = job?.config ?? { generator: work.generator, ...optionsOf(work) };
  const keepValid = (kept: object, [name, value]: [string, unknown]): object =>
    valid({ ...kept, [name]: value }) ? { ...kept, [name]: value } : kept;
  return valid(config) ?? valid(Object.entries(config).reduce(keepValid, {}))!;
}

/** `prefab` builds from the designer's rooms, and a flow may name them. Others include each once, or scatter them. */
function roomsOptionOf(work: Work): string {
  if (work.generator === 'prefab' || work.generator === 'flow') return 'prefabs';
  return takes(work, 'include') && !optionsOf(work).stream ? 'include' : 'pointsOfInterest';
}

function roomsOf(
  work: Work,
  library: Library,
): { option: string; list: unknown[]; assets: Assets; key: unknown } | undefined {
  const option = roomsOptionOf(work);
  const files = work.files.filter((file) => usesRooms(file, library.reading(file.name)!));
  if (files.length === 0) return undefined;
  const builtIn = optionsOf(work)[option] ?? (['flow', 'overworld'].includes(work.generator) ? 'defaults' : []);
  const found = files.map((file) => assetsOfRooms(file, library.reading(file.name)!));
  return {
    option,
    list: [builtIn, ...found.map(({ rooms }) => rooms)].flat(),
    assets: joinAssets(found),
    // A map also depends on its tilesets and templates, but not on their images.
    key: work.files.flatMap((file) => (library.text(file.name) ? file : [])),
  };
}

/** As in the plugin, walls are at least as thick as the theme needs, and the designer's other options win. */
function suitedTo(theme: ThemeChoice, options: Options): Options {
  const { minWall, ...others } = configFor(theme);
  const suited = Object.fromEntries(Object.entries(others).filter(([name]) => options[name] === undefined));
  const asked = (options.minWall ?? {}) as Partial<Size>;
  if (typeof asked !== 'object') return suited;
  const thickest = (side: keyof Size): unknown =>
    [undefined, 1, 2].includes(asked[side]) ? Math.max(asked[side] ?? 1, minWall[side]) : asked[side];
  return { ...suited, minWall: { ...asked, width: thickest('width'), height: thickest('height') } };
}

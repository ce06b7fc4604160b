import type { BuiltInThemeName, ThemeChoice } from 'phaser-dungeon';
import type { Config } from 'phaser-dungeon/core';
import { Source, valueOf } from './code';
import { joinAssets } from './export/assets';
import { Library, type Picture } from './files/library';
import { ownRoomsOf } from './files/own-rooms';
import { ownThemeOf } from './mapper/own-theme';
import { settingsFor, suitedTo } from './settings';
import { optionsOf, type Options, type Work } from './state/work';

/** All that is needed to make the work's level and to draw it. */
export interface Job {
  /** For the core, with what the plugin would add for the theme. */
  readonly config: Config;
  readonly theme?: ThemeChoice;
  /** The designer's images, by their texture keys. */
  readonly images: Readonly<Record<string, Picture>>;
  /** By file, why a room of it is left out. */
  readonly misfits: ReadonlyMap<string, string>;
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
  const given = { generator, seed, ...options };
  const suited = theme ? suitedTo(theme, options) : {};
  const rooms = ownRoomsOf(work, library, settingsFor({ ...given, ...suited }), own?.theme.value.tileSize);
  const pieces = Object.entries(rooms.options).map(([name, list]) => [name, (valueOf(list) as unknown[]).flat()]);
  const { loads, images } = joinAssets([rooms, own?.assets]);
  const roofs = work.overlays.includes('roofs');
  // A map also depends on its tilesets and templates, but not on their images.
  const roomFiles =
    pieces.length > 0 ? [[...rooms.misfits.keys()], files.filter(({ name }) => library.text(name))] : [];
  const designKey = JSON.stringify([generator, { ...options, ...suited }, roomFiles]);
  const sceneTheme = own ? new Source(theme, () => 'theme') : theme;
  return {
    config: { ...(valueOf(given) as Config), ...Object.fromEntries(pieces), ...suited },
    theme,
    images,
    misfits: rooms.misfits,
    roofs,
    scene: { loads, theme: own?.theme, config: { ...given, ...rooms.options, theme: sceneTheme } },
    designKey,
    key: JSON.stringify([designKey, seed, work.theme, roofs, files]),
  };
}

import type { BuiltInThemeName, Config } from 'phaser-dungeon';
import { toFields } from './code';
import { type Design, generators, OWN_THEME } from './design';
import type { Job } from './job';
import type { OwnFiles } from './own-files';
import type { OwnTheme } from './own-theme';

/** Puts a design together with the designer's files, and writes the call that does the same in a game. */
export function prepare(design: Design, files: OwnFiles, ownTheme?: OwnTheme): Omit<Job, 'signal'> & { call: string } {
  const { generator, seed, options } = design;
  const own = design.theme === OWN_THEME ? ownTheme?.build() : undefined;
  const builtIn = own || !design.theme ? {} : { theme: design.theme as BuiltInThemeName };
  const given = { generator, seed, ...Object.fromEntries(options), ...builtIn };
  const piecesOption = files.prefabs.length > 0 && optionForPieces(design);
  const fields = [
    ...toFields(given),
    ...(piecesOption ? [`${piecesOption}: yourRooms`] : []),
    ...(own ? ['theme'] : []),
  ];
  const call = `this.dungeon.generate({\n${fields.map((field) => `  ${field},\n`).join('')}});`;
  return {
    config: { minWall: own?.theme.minWall, ...given, ...(piecesOption && { [piecesOption]: files.prefabs }) } as Config,
    theme: own?.theme ?? builtIn.theme,
    images: { ...files.images, ...(own && { tiles: ownTheme!.tileset.picture }) },
    call: own ? `${own.code}\n${call}` : call,
  };
}

/** `prefab` builds from the pieces alone, and the other finite dungeons build around them. */
function optionForPieces({ generator, options }: Design): string | undefined {
  if (generator === 'prefab') return 'prefabs';
  return generators.get(generator)?.stairs === false || options.get('stream') ? undefined : 'include';
}

import { configFor, type Size, type ThemeChoice } from 'phaser-dungeon';
import { settingsOf } from 'phaser-dungeon/core';
import type { Options } from './state/work';

/** The value of every option, whether or not a level can be made. One that is not valid counts as its default. */
export function settingsFor(config: object): Options {
  const keepValid = (kept: object, [name, value]: [string, unknown]): object =>
    ifValid({ ...kept, [name]: value }) ? { ...kept, [name]: value } : kept;
  return ifValid(config) ?? ifValid(Object.entries(config).reduce(keepValid, {}))!;
}

/** As in the plugin, walls are at least as thick as the theme needs, and the designer's other options win. */
export function suitedTo(theme: ThemeChoice, options: Options): Options {
  const { minWall, ...others } = configFor(theme);
  const suited = Object.fromEntries(Object.entries(others).filter(([name]) => options[name] === undefined));
  const asked = (options.minWall ?? {}) as Partial<Size>;
  if (typeof asked !== 'object') return suited;
  const thickest = (side: keyof Size): unknown =>
    [undefined, 1, 2].includes(asked[side]) ? Math.max(asked[side] ?? 1, minWall[side]) : asked[side];
  return { ...suited, minWall: { ...asked, width: thickest('width'), height: thickest('height') } };
}

function ifValid(config: object): Options | undefined {
  try {
    return settingsOf(config);
  } catch {
    return undefined;
  }
}

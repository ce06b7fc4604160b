import { DungeonError, leftOut, quote, unknownName } from '../core/base/errors';
import { type BuiltInTheme, type BuiltInThemeName, Theme } from './theme';

/** The name of each built-in theme in the lean entry, where `cave` and `town` are the names of generators. */
const IMPORTS: Record<BuiltInThemeName, string> = {
  castle: 'castle',
  cave: 'caveTheme',
  forest: 'forest',
  town: 'townTheme',
  crypt: 'crypt',
  sewer: 'sewer',
  ice: 'ice',
  volcanic: 'volcanic',
};

/** The theme itself, or the built-in one of that name. `builtIn` are those that the game has. */
export function resolveTheme(choice: Theme | string, builtIn: readonly BuiltInTheme[]): Theme {
  // A lean game imports a bare built-in theme, and its parts may have added art to that.
  if (choice instanceof Theme) return builtIn.find(({ look }) => look === (choice as BuiltInTheme).look) ?? choice;
  if (typeof choice !== 'string') {
    throw new DungeonError(`A theme must be a name or come from defineTheme, but got ${quote(choice)}.`);
  }
  const found = builtIn.find(({ name }) => name === choice);
  if (found) return found;
  if (!Object.hasOwn(IMPORTS, choice)) throw unknownName('theme', choice, Object.keys(IMPORTS));
  throw leftOut(`The theme "${choice}"`, IMPORTS[choice as BuiltInThemeName], 'themes');
}

/** A theme, then the one that it extends, and so on. */
export function lineageOf(choice: Theme | string, builtIn: readonly BuiltInTheme[]): Theme[] {
  const theme = resolveTheme(choice, builtIn);
  return theme.spec.extends === undefined ? [theme] : [theme, ...lineageOf(theme.spec.extends, builtIn)];
}

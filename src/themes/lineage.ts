import { DungeonError, quote, unknownName } from '../core/base/errors';
import { castle, cave, forest, town } from './built-in';
import { Theme } from './theme';

/** The theme itself, or the built-in one of that name. */
export function resolveTheme(choice: Theme | string): Theme {
  if (choice instanceof Theme) return choice;
  if (typeof choice !== 'string') {
    throw new DungeonError(`A theme must be a name or come from defineTheme, but got ${quote(choice)}.`);
  }
  const builtIn: Record<string, Theme> = { castle, cave, forest, town };
  if (Object.hasOwn(builtIn, choice)) return builtIn[choice];
  throw unknownName('theme', choice, Object.keys(builtIn));
}

/** A theme, then the one that it extends, and so on. */
export function lineageOf(choice: Theme | string): Theme[] {
  const theme = resolveTheme(choice);
  return theme.spec.extends === undefined ? [theme] : [theme, ...lineageOf(theme.spec.extends)];
}

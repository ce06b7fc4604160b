import type { EntityArt } from '../../entity-art';
import type { Rule } from '../../rule';
import type { BuiltInTheme } from '../../theme';

/** Art that a built-in theme has only in a game that uses the parts that need it. */
export type Dressing = (theme: BuiltInTheme) => {
  /** Rules that are drawn after the theme's own for that terrain, if it has any. */
  readonly terrain?: Readonly<Record<string, readonly Rule[]>>;
  readonly entities?: Readonly<Record<string, EntityArt>>;
};

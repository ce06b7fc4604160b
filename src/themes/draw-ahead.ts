import type { Steps } from '../core/base/steps';
import { FlatGrid } from '../core/model/grid';
import type { Level } from '../core/model/level';
import type { SpriteArt } from './entity-art';
import { lineageOf } from './lineage';
import type { Sheet } from './sheet';
import type { BuiltInTheme, ThemeChoice } from './theme';

/** What can draw a sheet a little at a time, by the `draw` of the sheets that have such a thing. */
export const drawers = new WeakMap<NonNullable<Sheet['draw']>, { drawAhead(): Steps }>();

/**
 * Draws, a picture at a time, the built-in art that a level will need, which a painter would draw within one frame.
 * Doors have small sheets of their own, and are left until the first of each width is shown.
 */
export function* drawAhead(
  { grid, look }: Level,
  theme: ThemeChoice | undefined,
  builtIn: readonly BuiltInTheme[],
): Steps {
  const styles = theme === undefined && grid instanceof FlatGrid ? (grid.styles?.names ?? []) : [];
  for (const { spec, terrain } of [theme ?? look, ...styles].flatMap((choice) => lineageOf(choice, builtIn))) {
    const owners = [...terrain.values(), Object.values(spec.entities ?? {})].flat();
    const draws = owners.map((owner) => ((owner as SpriteArt | null)?.sheet as Sheet | undefined)?.draw);
    for (const draw of new Set(draws)) yield* drawers.get(draw!)?.drawAhead() ?? [];
  }
}

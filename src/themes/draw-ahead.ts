import type { Steps } from '../core/base/steps';
import { FlatGrid } from '../core/model/grid';
import type { Level } from '../core/model/level';
import { Atlas } from './built-in/atlas';
import type { SpriteArt } from './entity-art';
import { lineageOf } from './lineage';
import type { Sheet } from './sheet';
import type { ThemeChoice } from './theme';

/**
 * Draws, a picture at a time, the built-in art that a level will need, which a painter would draw within one frame.
 * Doors have small sheets of their own, and are left until the first of each width is shown.
 */
export function* drawAhead({ grid, look }: Level, theme?: ThemeChoice): Steps {
  const styles = theme === undefined && grid instanceof FlatGrid ? (grid.styles?.names ?? []) : [];
  for (const { spec } of [theme ?? look, ...styles].flatMap(lineageOf)) {
    const sheets = [spec, ...Object.values(spec.entities ?? {})].map((owner) => (owner as SpriteArt | null)?.sheet);
    for (const sheet of new Set(sheets)) yield* Atlas.of(sheet as Sheet)?.drawAhead() ?? [];
  }
}

import { DungeonError } from '../../core/base/errors';
import type { Rule } from '../rule';
import type { Tiles } from './layout';

/**
 * A thing of several tiles, given in rows from the top. It stands on the middle of its bottom row, and the rows above
 * are drawn over the player. Lists of variants that are equally long stay matched.
 */
export function tall(rows: readonly (readonly Tiles[])[], options: Pick<Rule, 'on' | 'sheet'> = {}): Rule[] {
  const width = rows[0]?.length;
  if (!width || rows.some((row) => row.length !== width)) {
    throw new DungeonError('tall() takes rows of equal length, such as [[4], [16]].');
  }
  const [foot, bottom] = [(width - 1) >> 1, rows.length - 1];
  const parts = rows.flatMap((row, y) =>
    row.map((tiles, x): Rule => {
      const offset = { x: x - foot, y: y - bottom };
      return { tiles, offset, sheet: options.sheet, layer: offset.y < 0 ? 'overhead' : 'decor' };
    }),
  );
  return [{ ...options, tiles: rows[bottom][foot] }, ...parts.filter(({ offset }) => offset?.x || offset?.y)];
}

import { DungeonError } from '../../core/base/errors';
import type { MeasuredSheet } from '../sheet';
import type { Rule } from '../rule';
import type { Stamp } from '../stamps/stamp';
import { NO_TILE } from '../tile';
import { defineLayout, type Tiles, toLayout } from './layout';
import { stampingLayout } from './stamping';

/**
 * An object made of several tiles, such as a tree, given in rows from the top. The middle of its bottom row is on the
 * cell, and it is depth-sorted with actors and other tall objects. If its tiles are lists of variants of equal length,
 * they all pick the same variant.
 */
export function tall(rows: readonly (readonly Tiles[])[], options: Pick<Rule, 'on' | 'sheet'> = {}): Rule[] {
  const width = rows[0]?.length;
  if (!width || rows.some((row) => row.length !== width)) {
    throw new DungeonError('tall() takes rows of equal length, such as [[4], [16]].');
  }
  const [foot, bottom] = [(width - 1) >> 1, rows.length - 1];
  const parts = rows.flat().map(toLayout);
  const made = new WeakMap<MeasuredSheet, Map<number, Stamp>>();
  const { pick, setUps } = stampingLayout(
    (spot, pen) => {
      if (!made.has(pen.sheet)) made.set(pen.sheet, new Map());
      const stamps = made.get(pen.sheet)!;
      const cell = pen.tileSize;
      parts.forEach((part, at) => {
        const tile = part.pick(spot);
        if (tile === NO_TILE) return;
        const key = tile * parts.length + at;
        const [x, y] = [((at % width) - foot) * cell.width, (Math.floor(at / width) - bottom) * cell.height];
        if (!stamps.has(key)) stamps.set(key, { tile, x, y, ...cell, layer: 'sorted' });
        pen.put(stamps.get(key)!);
      });
    },
    (stamps) => (stamps.reach = Math.max(stamps.reach, bottom, width >> 1)),
  );
  return [{ ...options, tiles: { ...defineLayout(parts, () => 0), pick, setUps } }];
}

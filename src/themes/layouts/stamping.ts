import { checkThat, parseFields, parseInteger } from '../../core/base/check';
import { DungeonError } from '../../core/base/errors';
import type { Cursor } from '../cursor';
import type { FullSheet, Sheet } from '../sheet';
import type { Spot } from '../spot';
import type { Pen } from '../stamps/stamp';
import { type Stamps, stampsOf } from '../stamps/stamps';
import { NO_TILE } from '../tile';
import type { Tilesets } from '../tilesets';
import type { Layout } from './layout';

/** What `defineStamps` takes. */
export interface StampsSpec {
  /** Puts a cell's stamps, from the bottom up. They must depend on the spot alone. */
  readonly draw: (spot: Spot, pen: Pen) => void;
  /** The sheets that its stamps name, so that one that is not loaded is found at once. */
  readonly sheets?: readonly Sheet[];
  /** How many cells `draw` looks each way: 3 by default, and 16 at most. */
  readonly sight?: number;
  /** How many cells beyond its own a cell's stamps may cover: 1 by default, and 64 at most. */
  readonly reach?: number;
}

/** A layout that draws any number of pictures for a cell, of any size and at any offset. */
export function defineStamps(spec: StampsSpec): Layout {
  const checked = parseFields(spec, 'defineStamps', {
    draw: checkThat((draw) => typeof draw === 'function', 'a function'),
    sheets: checkThat(Array.isArray, 'a list of sheets'),
    sight: (value, name) => parseInteger(value, name, 0, 16),
    reach: (value, name) => parseInteger(value, name, 0, 64),
  });
  const { draw, sheets = [], sight = 0, reach = 1 } = checked;
  if (!draw) throw new DungeonError('defineStamps needs a "draw" function.');
  return stampingLayout(draw, (stamps) => {
    stamps.sight = Math.max(stamps.sight, sight);
    stamps.reach = Math.max(stamps.reach, reach);
    for (const sheet of sheets) stamps.measure(sheet);
  });
}

/** A layout that puts stamps in place of picking a tile. `prepare` is called for each rule that it is part of. */
export function stampingLayout(
  draw: (spot: Spot, stamps: Stamps) => void,
  prepare: (stamps: Stamps, sheet: FullSheet) => void,
): Layout {
  const setUp = (tilesets: Tilesets, sheet: FullSheet): void => {
    stampsOf(tilesets).admit(sheet);
    prepare(stampsOf(tilesets), sheet);
  };
  const pick = (spot: Spot): number => {
    const stamps = (spot as Cursor).stamps!;
    if (stamps.visit(spot as Cursor)) draw(spot, stamps);
    return NO_TILE;
  };
  return { pick, tiles: [], setUps: [setUp] };
}

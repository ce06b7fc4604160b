import { checkThat, parseFields, parseInteger } from '../../core/base/check';
import { DungeonError } from '../../core/base/errors';
import type { Layout } from '../layouts/layout';
import type { Sheet } from '../sheet';
import type { Spot } from '../spot';
import type { Pen } from './stamp';
import { stampingLayout } from './stamps';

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

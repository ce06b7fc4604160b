import { CellSet } from '../base/cell-set';
import { DungeonError, quote, unknownName } from '../base/errors';
import { around, type Box, type Cell, checkCell, intersect } from '../base/geometry';
import { visitFieldOfView } from './field-of-view';
import type { Level } from './level';
import { checkBox } from './limits';

export const DEFAULT_SIGHT = 12;
export const FARTHEST_SIGHT = 512;

/** One call discovers at most this many cells. */
const MOST_CELLS = (2 * FARTHEST_SIGHT + 1) * (2 * FARTHEST_SIGHT + 1);

/** The area that `reveal` discovers. */
export interface View {
  /** How many cells it reaches each way. By default the level's own `sight`. */
  sight?: number;
  /** Discover only what `fieldOfView` sees with `sight` as its radius, instead of the whole square. */
  lineOfSight?: boolean;
  /** Discover this box instead of the square, such as the cells under a camera. */
  box?: Box;
}

/** A view that has been checked and filled in. Its box lies on the map. */
export interface Outlook extends Required<View> {
  /** How many cells the box had before it was clipped to the map. */
  area: number;
}

/** What has been discovered of a level. */
export class Discovery {
  readonly cells = new CellSet();
  /** How many of those cells are walkable. */
  walkable = 0;

  /** Discovers what is in view, and returns the cells that are new. */
  look(level: Level, from: Cell, { sight, lineOfSight, box }: Outlook): Cell[] {
    const { grid } = level;
    const found: Cell[] = [];
    const note = (x: number, y: number): void => {
      found.push({ x, y });
      this.walkable += grid.palette.walkable[grid.codeAt(x, y)];
    };
    if (lineOfSight) visitFieldOfView(level, from, sight, (x, y) => this.cells.add(x, y) && note(x, y));
    else this.cells.addBox(box, note);
    return found;
  }
}

/** Checks the arguments of `reveal`, and fills in what they leave out. */
export function readView(level: Level, from: Cell, given: View | number): Outlook {
  checkCell(from, 'reveal');
  const view = typeof given === 'object' && given !== null ? given : { sight: given };
  const known = ['sight', 'lineOfSight', 'box'];
  for (const name in view) if (!known.includes(name)) throw unknownName('option of reveal', name, known);
  const { sight = level.sight, lineOfSight = false } = view;
  if (!(typeof sight === 'number' && sight >= 0)) {
    throw new DungeonError(`reveal needs a "sight" of 0 cells or more, but got ${quote(sight)}.`);
  }
  if (view.box) checkBox(view.box, 'reveal');
  if (view.box && lineOfSight) throw new DungeonError('reveal takes a "box" or "lineOfSight", not both.');
  const whole = view.box ?? around(from, Math.floor(Math.min(sight, MOST_CELLS)));
  const box = intersect(whole, level.bounds);
  if (box.width * box.height > MOST_CELLS) {
    throw new DungeonError(
      `reveal takes in at most ${MOST_CELLS} cells at once, which is a "sight" of ${FARTHEST_SIGHT}.`,
    );
  }
  return { sight, lineOfSight, box, area: whole.width * whole.height };
}

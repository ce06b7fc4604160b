import { clamp } from '../../base/geometry';
import type { Random } from '../../base/random';
import type { Bay } from './bay';
import type { Stencil } from './stencil';

/** Something that places copies of a stencil. */
export interface Stamper {
  readonly bay: Bay;
  readonly random: Random;
  /** Places one copy, unless earlier copies have taken the position. Returns how many it placed: 1 or 0. */
  stamp(stencil: Stencil, column: number, row: number): number;
}

const TRIES_FOR_A_COPY = 6;

/** Places the copies of a stencil as its `place` says, and returns how many. */
export function arrange(stamper: Stamper, stencil: Stencil): number {
  const { mirrored, place } = stencil;
  if (mirrored && place === 'anywhere' && stamper.random.chance(0.5))
    return arrangeOneWay(stamper, mirrored) || arrangeOneWay(stamper, stencil);
  const count = arrangeOneWay(stamper, stencil);
  return mirrored && !((place === 'once' || place === 'anywhere') && count > 0)
    ? count + arrangeOneWay(stamper, mirrored)
    : count;
}

function arrangeOneWay(stamper: Stamper, stencil: Stencil): number {
  const columns = stamper.bay.match(stencil);
  if (columns === 0) return 0;
  if (stencil.place === 'once' || stencil.place === 'anywhere') return inTheMiddle(stamper, stencil);
  if (stencil.place === 'scatter') return scattered(stamper, stencil);
  if (stencil.along === 'x') return alongRows(stamper, stencil);
  if (stencil.along === 'y') return alongColumns(stamper, stencil, columns);
  // If pillars or a pool stand just where the rows would go, place one copy instead.
  return inGrid(stamper, stencil, columns) || inTheMiddle(stamper, stencil);
}

function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

function inTheMiddle(stamper: Stamper, stencil: Stencil): number {
  const { matches, firstMatch, lastMatch, width, height } = stamper.bay;
  let least = 1 << 20;
  let bestColumn = 0;
  let bestRow = 0;
  for (let row = firstMatch; row <= lastMatch; row++) {
    // Against a wall, the farthest back is best.
    const down = stencil.along === 'x' ? row : Math.abs(2 * row + stencil.height - height);
    for (let bits = matches[row]; bits !== 0; bits &= bits - 1) {
      const column = lowestBit(bits);
      const away =
        stencil.place === 'anywhere' ? stamper.random.int(0, 999) : Math.abs(2 * column + stencil.width - width) + down;
      if (away >= least) continue;
      least = away;
      bestColumn = column;
      bestRow = row;
    }
  }
  if (least === 1 << 20) return 0;
  // A stamper may refuse a place that matches.
  matches[bestRow] &= ~(1 << bestColumn);
  return stamper.stamp(stencil, bestColumn, bestRow) || inTheMiddle(stamper, stencil);
}

function scattered(stamper: Stamper, stencil: Stencil): number {
  const { bay, random } = stamper;
  const wanted = Math.floor(stencil.density * bay.area + random.next());
  let count = 0;
  for (let tries = wanted * TRIES_FOR_A_COPY; tries > 0 && count < wanted; tries--) {
    let row = random.int(0, bay.height - 1);
    if (row < bay.firstMatch || row > bay.lastMatch) row = bay.firstMatch;
    while (bay.matches[row] === 0) row++;
    const onward = bay.matches[row] & (-1 << random.int(0, bay.width - 2));
    count += stamper.stamp(stencil, lowestBit(onward || bay.matches[row]), row);
  }
  return count;
}

/** The first of a series of evenly spaced positions that is centred between `first` and `last`. */
function centred(first: number, last: number, step: number): number {
  return first + (((last - first) % step) >> 1);
}

/** Each stretch of wall between corners and doors gets a row of its own. */
function alongRows(stamper: Stamper, stencil: Stencil): number {
  const { matches, firstMatch, lastMatch } = stamper.bay;
  let count = 0;
  for (let row = firstMatch; row <= lastMatch; row++) {
    for (let bits = matches[row]; bits !== 0;) {
      const first = lowestBit(bits);
      const end = lowestBit(~bits & (-1 << first));
      for (let column = centred(first, end - 1, stencil.across); column < end; column += stencil.across)
        count += stamper.stamp(stencil, column, row);
      bits &= -1 << end;
    }
  }
  return count;
}

function alongColumns(stamper: Stamper, stencil: Stencil, columns: number): number {
  const { matches, firstMatch, lastMatch } = stamper.bay;
  let count = 0;
  for (let bits = columns; bits !== 0; bits &= bits - 1) {
    const column = lowestBit(bits);
    for (let first = firstMatch, end = first; first <= lastMatch; first = ++end) {
      while (end <= lastMatch && (matches[end] >> column) & 1) end++;
      if (end === first) continue;
      for (let row = centred(first, end - 1, stencil.down); row < end; row += stencil.down)
        count += stamper.stamp(stencil, column, row);
    }
  }
  return count;
}

/**
 * Like `centred`, but centred on the room as far as the stretch allows. `spare` is the room's side minus the stencil's.
 */
function balanced(first: number, last: number, step: number, spare: number): number {
  const slack = (last - first) % step;
  return clamp((spare - (last - first - slack)) >> 1, first, first + slack);
}

function inGrid(stamper: Stamper, stencil: Stencil, columns: number): number {
  const { firstMatch: top, lastMatch: bottom, width, height } = stamper.bay;
  const { across, down } = stencil;
  const right = 31 - Math.clz32(columns);
  const left = balanced(lowestBit(columns), right, across, width - stencil.width);
  let count = 0;
  for (let row = balanced(top, bottom, down, height - stencil.height); row <= bottom; row += down)
    for (let column = left; column <= right; column += across) count += stamper.stamp(stencil, column, row);
  return count;
}

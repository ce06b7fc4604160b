import { Code } from '../../model/terrain';
import { Note, type FeatureGround } from './site';

/** The two notes that say whether a cell is still wall: it has `Wall` and not `Covered`. */
const STANDING = Note.Wall | Note.Covered;

/**
 * Shrinks a feature until the walls that it leaves are valid: none is thinner than `minWall`, and no two open cells
 * meet only at a corner. `cells` are the cells that it covers.
 */
export function mendWalls(site: FeatureGround, cells: readonly number[]): void {
  const { notes } = site;
  const { width, height } = site.draft.minWall;
  for (let isChanged = true; isChanged;) {
    isChanged = false;
    for (const cell of cells) {
      if ((notes[cell] & STANDING) !== STANDING) continue;
      if (isPinched(site, cell)) {
        rebuild(site, cell);
        notes[cell] &= ~Note.Covered;
        isChanged = true;
      } else if (width * height > 1 && thickenAround(site, cell)) isChanged = true;
    }
  }
}

/** Whether covering this wall cell would leave only a slit, or make it meet an open cell only at a corner. */
function isPinched({ notes, width }: FeatureGround, cell: number): boolean {
  let walls = 0;
  for (let corner = 0; corner < 4; corner++) {
    const dx = corner & 1 ? 1 : -1;
    const dy = corner & 2 ? width : -width;
    const beside = +((notes[cell + dx] & STANDING) === Note.Wall) + +((notes[cell + dy] & STANDING) === Note.Wall);
    if (beside === 2 && (notes[cell + dx + dy] & STANDING) !== Note.Wall) return true;
    walls += beside;
  }
  return walls > 4;
}

function thickenAround(site: FeatureGround, cell: number): boolean {
  const { notes, width } = site;
  const { minWall } = site.draft;
  let isChanged = false;
  for (let dy = 1 - minWall.height; dy < minWall.height; dy++) {
    for (let dx = 1 - minWall.width; dx < minWall.width; dx++) {
      const near = cell + dy * width + dx;
      if ((notes[near] & STANDING) === Note.Wall && rebuild(site, near)) isChanged = true;
    }
  }
  return isChanged;
}

/**
 * Restores a block of `minWall` around a cell, choosing the block with the fewest covered cells. Returns whether
 * anything changed.
 */
function rebuild(site: FeatureGround, cell: number): boolean {
  const { notes, width } = site;
  const { minWall } = site.draft;
  let best = 0;
  let least = Infinity;
  for (let dy = 0; dy < minWall.height; dy++) {
    for (let dx = 0; dx < minWall.width; dx++) {
      const covered = coveredInBlock(site, cell, dx, dy);
      if (covered === 0) return false;
      if (covered < least) [best, least] = [cell - dy * width - dx, covered];
    }
  }
  if (least === Infinity) return false;
  for (let dy = 0; dy < minWall.height; dy++)
    for (let dx = 0; dx < minWall.width; dx++) notes[best + dy * width + dx] &= ~Note.Covered;
  return true;
}

/**
 * Counts the covered cells in the block that begins `left` and `up` of a cell. It is `Infinity` if that block was never
 * all wall.
 */
function coveredInBlock(site: FeatureGround, cell: number, left: number, up: number): number {
  const { notes, width } = site;
  const { minWall, grid } = site.draft;
  const x = site.x + (cell % width);
  const y = site.y + ((cell / width) | 0);
  let covered = 0;
  for (let dy = -up; dy < minWall.height - up; dy++) {
    for (let dx = -left; dx < minWall.width - left; dx++) {
      if (grid.codeAt(x + dx, y + dy) !== Code.Wall) return Infinity;
      if (grid.has(x + dx, y + dy) && notes[cell + dy * width + dx] & Note.Covered) covered++;
    }
  }
  return covered;
}

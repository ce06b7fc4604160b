import { Mark } from '../generation/draft';
import { finish } from '../generation/steps';
import { footprintOf } from '../level/entity';
import { Code } from '../level/terrain';
import { Regions } from '../passes/regions';
import { forEachThinWall } from '../passes/thin-walls';
import { digTunnels } from '../passes/tunnels';
import { someCell } from '../space/cells';
import { type Box, type Cell, contains, grow, overlaps, STEPS } from '../space/geometry';
import type { ChunkDraft } from './chunk-draft';

/** A pocket that fits in a square this wide is filled. Each chunk that it touches sees all of it, so they agree. */
const WIDEST_POCKET = 5;

/** A place where a wide square has less play than this is not worth a wide tunnel, unless something is in it. */
const FEWEST_SQUARES = 6;

const WANTED = Mark.Clear | Mark.Passable | Mark.Taken | Mark.Room;

/** The runs of open cells of one region, each one row high. */
type Region = Box[];

export function fillPockets(draft: ChunkDraft): void {
  for (const runs of findRegions(draft, 1).runs.values()) {
    let left = Infinity;
    let right = -Infinity;
    for (const { x, width } of runs) {
      left = Math.min(left, x);
      right = Math.max(right, x + width);
    }
    if (right - left > WIDEST_POCKET || runs[runs.length - 1].y - runs[0].y >= WIDEST_POCKET) continue;
    if (runs.some((run) => hasMark(draft, run, WANTED | Mark.Reserved) || hasMark(draft, grow(run, 1), Mark.Blocked)))
      continue;
    for (const run of runs) draft.fill(run, draft.filler);
  }
}

/**
 * Reserves all that the neighbours count on: the margin, and any block of `minWall` or doorway that lies across the
 * border. From here on the chunk only opens cells of its own, which can neither cut a neighbour's way nor thin its walls.
 */
export function reserveShared(draft: ChunkDraft): void {
  const { chunk, minWall, grid } = draft;
  const right = chunk.x + chunk.width;
  const bottom = chunk.y + chunk.height;
  const isShared = ({ x, y, width, height }: Box): boolean =>
    !contains(chunk, x, y) || !contains(chunk, x + width - 1, y + height - 1);
  for (const side of [{ width: chunk.x }, { height: chunk.y }, { x: right }, { y: bottom }]) {
    draft.reserve({ x: 0, y: 0, width: draft.width, height: draft.height, ...side });
  }
  for (let y = chunk.y - minWall.height + 1; y < bottom && minWall.width * minWall.height > 1; y++) {
    for (let x = chunk.x - minWall.width + 1; x < right; x++) {
      const block = { x, y, width: minWall.width, height: minWall.height };
      if (isShared(block) && !someCell(block, (x, y) => grid.codeAt(x, y) !== Code.Wall)) draft.reserve(block);
    }
  }
  for (const door of draft.entities) {
    const surround = grow(footprintOf(door), minWall.width, minWall.height);
    if (door.kind === 'door' && isShared(surround)) draft.reserve(surround);
  }
}

/**
 * Digs tunnels `side` cells wide between all the regions that reach into `area`. Regions that meet in the margin are
 * one already, which is why no tunnel is dug along a border merely to stay inside it.
 */
export function linkRegions(draft: ChunkDraft, area: Box, side: number): void {
  const { regions, runs } = findRegions(draft, side);
  const kept = new Uint8Array(regions.runCount);
  let count = 0;
  for (const [id, region] of runs) {
    const size = region.reduce((sum, run) => sum + run.width, 0);
    const isWorthIt = side === 1 || size >= FEWEST_SQUARES || region.some((run) => hasMark(draft, run, WANTED));
    count += kept[id] = Number(isWorthIt && reaches(region, area));
  }
  if (count > 1) finish(digTunnels(draft, regions, kept, side));
}

/** How many separate regions reach into a box. */
export function countRegions(draft: ChunkDraft, area: Box): number {
  return [...findRegions(draft, 1).runs.values()].filter((region) => reaches(region, area)).length;
}

/** Opens the walls that tunnels have left too thin. One that would open onto nothing becomes a rock. */
export function clearThinWalls(draft: ChunkDraft): void {
  let thin: Cell[] = [];
  finish(forEachThinWall(draft.grid, draft.minWall, (x, y) => contains(draft.chunk, x, y) && thin.push({ x, y })));
  for (let before = Infinity; thin.length < before;) {
    before = thin.length;
    thin = thin.filter(({ x, y }) => {
      if (STEPS.some((step) => draft.isOpen(x + step.x, y + step.y))) draft.set(x, y, draft.paving);
      return !draft.isWalkable(x, y);
    });
  }
  for (const { x, y } of thin) draft.grid.setCode(x, y, Code.Rock);
}

function findRegions(draft: ChunkDraft, side: number): { regions: Regions; runs: Map<number, Region> } {
  const regions = finish(Regions.of(draft, side));
  const runs = new Map<number, Region>();
  for (let run = 0; run < regions.runCount; run++) {
    const start = regions.runStart(run);
    const box = {
      x: start % draft.width,
      y: Math.floor(start / draft.width),
      width: regions.runEnd(run) - start,
      height: 1,
    };
    const id = regions.regionOfRun(run);
    if (!runs.get(id)?.push(box)) runs.set(id, [box]);
  }
  return { regions, runs };
}

function reaches(region: Region, area: Box): boolean {
  return region.some((run) => overlaps(run, area));
}

function hasMark(draft: ChunkDraft, box: Box, marks: number): boolean {
  return someCell(box, (x, y) => draft.isMarked(x, y, marks));
}

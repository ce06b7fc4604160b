import { forEachCell, someCell } from '../../base/cells';
import { type Box, type Cell, contains, grow, intersect, STEPS, union } from '../../base/geometry';
import { finish, repeat, type Steps } from '../../base/steps';
import { Mark } from '../../kit/marks';
import { type Connection, isWanted, mustStayOpen, worthReaching } from '../../kit/terrain/connect';
import { mendCorners } from '../../kit/terrain/corners';
import { forEachEdgeCell } from '../../kit/terrain/edge';
import type { Regions } from '../../kit/terrain/regions';
import { forEachThinWall, removeThinWalls } from '../../kit/terrain/thin-walls';
import { bridgeAt } from '../../kit/terrain/tunnels';
import { footprintOf, isDoor } from '../../model/entity';
import { Code } from '../../model/terrain';
import type { Border } from '../settle';
import type { Chunk } from './chunk';
import type { WorkingChunk } from './working-chunk';

/** A pocket that fits in a square this wide is filled. Each chunk that it touches sees all of it, so they agree. */
const WIDEST_POCKET = 5;

/** A region where a wide square has fewer positions than this is not worth a wide tunnel, unless something is in it. */
const FEWEST_SQUARES = 6;

const WIDEST_TUNNEL = 6;

/** What a chunk must know of its neighbours in order to settle. */
export interface Neighbourhood {
  /** The gaps to open across the chunk's edges, and across those in its margin. */
  readonly joins: readonly Box[];
  /** Saved neighbours that another release made. The chunk is dug out to meet them as they are. */
  readonly outdated: readonly Chunk[];
  /** Every cell of the level, as it lies in the draft. */
  readonly map: Box;
  /** Whether the margin shows the neighbours as they really are. */
  readonly isSeamless: boolean;
  /** How wide the tunnels between the chunk's separate areas are, or 0 to dig none. */
  readonly tunnelWidth: number;
}

/** How a chunk is settled: in one round, and without changing anything that its neighbours rely on. */
export function chunkBorder(draft: WorkingChunk, neighbourhood: Neighbourhood): Border {
  return {
    open: () => open(draft, neighbourhood),
    connections: () => connections(draft, neighbourhood),
    removeThinWalls: () => clearThinWalls(draft),
    mendCorners: () => mendOwnCorners(draft),
  };
}

function open(draft: WorkingChunk, neighbourhood: Neighbourhood): Steps {
  const { grid } = draft;
  for (const join of neighbourhood.joins) {
    draft.mark(join, Mark.Passable);
    forEachCell(
      join,
      (x, y) =>
        draft.isWalkable(x, y) || grid.setCode(x, y, grid.palette.codeOf(bridgeAt(draft, x, y) ?? draft.paving)),
    );
  }
  return seal(draft, neighbourhood);
}

function* connections(draft: WorkingChunk, { outdated, tunnelWidth }: Neighbourhood): Iterable<Connection> {
  // The neighbours see these corners too, and mend them alike.
  finish(mendCorners(draft, () => removeThinWalls(draft)));
  yield { side: 1, fills: true, choose: (regions) => allButPockets(draft, regions) };
  for (const chunk of outdated) copyInto(draft, chunk);
  reserveShared(draft);
  const widest = Math.min(WIDEST_TUNNEL, Math.max(tunnelWidth, draft.passageWidth));
  for (const side of tunnelWidth > 0 ? new Set([widest, draft.passageWidth, 1]) : [])
    yield linking(draft, grow(draft.chunk, outdated.length > 0 ? side : 0), side);
}

/** Closes the draft's own rim, which floods rely on, and any of a container's edge that lies in it. */
function* seal(draft: WorkingChunk, { map, isSeamless }: Neighbourhood): Steps {
  const { grid } = draft;
  // Where the neighbours are unknown, no block of wall may count on them.
  forEachEdgeCell(draft, (x, y) => grid.setCode(x, y, isSeamless ? Code.Wall : Code.Rock));
  const inside = intersect(grow(map, -1), draft);
  if (inside.width === draft.width && inside.height === draft.height) return;
  const filler = grid.palette.codeOf(draft.filler);
  yield* repeat(draft.height, draft.width, (y) => {
    for (let x = 0; x < draft.width; x++) {
      if (contains(inside, x, y)) continue;
      draft.marks[y * draft.width + x] |= Mark.Reserved;
      if (!contains(map, x, y)) grid.setCode(x, y, Code.Wall);
      else if (draft.isWalkable(x, y)) grid.setCode(x, y, filler);
    }
  });
}

function* allButPockets(draft: WorkingChunk, regions: Regions): Steps<Uint8Array> {
  const kept = yield* worthReaching(regions, WIDEST_POCKET * WIDEST_POCKET + 1, (cell) => mustStayOpen(draft, cell));
  const bounds = new Map<number, Box>();
  for (let run = 0; run < regions.runCount; run++) {
    const region = regions.regionOfRun(run);
    if (kept[region]) continue;
    const box = union(bounds.get(region) ?? regions.boxOfRun(run), regions.boxOfRun(run));
    bounds.set(region, box);
    kept[region] = Number(Math.max(box.width, box.height) > WIDEST_POCKET);
  }
  return kept;
}

/** Gives the draft a neighbour's cells. */
export function copyInto(draft: WorkingChunk, chunk: Box & Pick<Chunk, 'codes'>): void {
  const { x: left, y: top } = draft.fromLevel<Cell>({ x: chunk.x, y: chunk.y });
  forEachCell(intersect({ ...chunk, x: left, y: top }, grow(draft, -1)), (x, y) =>
    draft.grid.setCode(x, y, chunk.codes[(y - top) * chunk.width + x - left]),
  );
}

/**
 * Reserves everything that the neighbours rely on: the margin, and any block of `minWall` or doorway that lies across
 * the border. After this the chunk opens only cells of its own, which can neither cut a neighbour's route nor thin its
 * walls.
 */
function reserveShared(draft: WorkingChunk): void {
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
    if (isDoor(door) && isShared(surround)) draft.reserve(surround);
  }
}

/**
 * Digs tunnels `side` cells wide between all the regions that reach into `area`. Regions that meet in the margin are
 * one already, which is why no tunnel is dug along a border merely to stay inside it.
 */
export function linking(draft: WorkingChunk, area: Box, side: number): Connection {
  return { side, digs: true, choose: (regions) => worthLinking(draft, regions, area, side) };
}

function* worthLinking(draft: WorkingChunk, regions: Regions, area: Box, side: number): Steps<Uint8Array> {
  const kept = yield* worthReaching(regions, side === 1 ? 0 : FEWEST_SQUARES, (cell) => isWanted(draft, cell));
  const reaches = regions.reaching(area);
  return kept.map((isKept, region) => isKept & reaches[region]);
}

/** Mends the corners that tunnels have left. */
function* mendOwnCorners(draft: WorkingChunk): Steps<false> {
  yield* mendCorners(draft, () => clearThinWalls(draft));
  return false;
}

/** Opens the walls that tunnels have left too thin. One that would open onto nothing becomes a rock, so none leaves a pocket. */
function* clearThinWalls(draft: WorkingChunk): Steps<false> {
  let thin: Cell[] = [];
  yield* forEachThinWall(draft.grid, draft.minWall, (x, y) => contains(draft.chunk, x, y) && thin.push({ x, y }));
  for (let before = Infinity; thin.length < before;) {
    before = thin.length;
    thin = thin.filter(({ x, y }) => {
      if (STEPS.some((step) => draft.isOpen(x + step.x, y + step.y))) draft.set(x, y, draft.paving);
      return !draft.isWalkable(x, y);
    });
  }
  for (const { x, y } of thin) draft.grid.setCode(x, y, Code.Rock);
  return false;
}

import {
  type Box,
  type Cell,
  type Draft,
  grow,
  intersect,
  layBiomes,
  overlaps,
  type Random,
  replaceThinWalls,
  type Steps,
} from '../../kit';
import { indexOf, SHEET } from './cover';
import type { Land } from './land';
import { squaresIn } from './measures';
import type { OpenLand } from './open-land';
import { placeSignposts, SIGN_SIGHT } from './signposts';

/** What an overworld's drafts are copied from. */
export interface Sources {
  readonly land: Land;
  readonly openLand: OpenLand;
}

const STRIP = 12 * SHEET;
const SHEETS_AHEAD = 9;

function placeOf({ x, y }: Box): Cell {
  return { x: x / SHEET, y: y / SHEET };
}

/**
 * The sheets that a box of the level overlaps. They are ordered in vertical strips, narrow enough that the row above is
 * still cached.
 */
function sheetsIn(box: Box): Box[] {
  const sheets = squaresIn(box, SHEET).map(({ x, y }) => ({ x: x * SHEET, y: y * SHEET, width: SHEET, height: SHEET }));
  const stripOf = ({ x }: Box): number => Math.floor((x - sheets[0].x) / STRIP);
  return [...sheets].sort((a, b) => stripOf(a) - stripOf(b));
}

/** Copies the terrain and the biomes. `origin` is where the draft lies in the level. */
export function* carveLand(draft: Draft, sources: Sources, origin: Cell): Steps {
  const { land, openLand } = sources;
  const window = { x: origin.x, y: origin.y, width: draft.width, height: draft.height };
  const biomes = layBiomes(
    draft,
    land.biomes.map(({ name }) => name),
  );
  draft.filler = 'tree';
  draft.paving = 'ground';
  const sheets = sheetsIn(window);
  for (const [rank, sheet] of sheets.entries()) {
    // The search for unreachable ground ends sooner if the next sheets, with their roads, are already generated.
    for (const next of sheets.slice(rank, rank + SHEETS_AHEAD)) {
      if (openLand.sheetAt.has(placeOf(next))) continue;
      yield* land.prepare(next);
      yield void openLand.sheetAt(placeOf(next));
    }
    const { x, y, width, height } = intersect(sheet, window);
    const from = openLand.sheetAt(placeOf(sheet)).biomes;
    for (let row = y; row < y + height; row++)
      biomes.set(
        from.subarray(indexOf(x, row), indexOf(x, row) + width),
        (row - origin.y) * draft.width + x - origin.x,
      );
    copyBox(draft, { x: x - origin.x, y: y - origin.y, width, height }, sources, origin);
    yield;
  }
  // Mountain that is too thin for `minWall` becomes boulders. They block the same cells, so no path changes.
  yield* replaceThinWalls(draft, 'rock');
}

/** Adds the points of interest and the signposts of a box of the level. */
export function* furnishLand(draft: Draft, { land, openLand }: Sources, box: Box, origin: Cell, random: Random): Steps {
  const furnished = new Set<string>();
  for (const sheet of sheetsIn(box)) {
    const part = intersect(sheet, box);
    yield* land.waysides.prepare(grow(part, SIGN_SIGHT + 3));
    for (const plot of land.waysides.near(part)) {
      const name = `${plot.x},${plot.y}`;
      // A point of interest with no trail may be unreachable, and its ground has then been filled in.
      if (furnished.has(name) || !overlaps(plot, part) || !land.covers.walkable[openLand.codeAt(plot.x, plot.y)])
        continue;
      furnished.add(name);
      land.scatter.furnish(draft, { ...plot, x: plot.x - origin.x, y: plot.y - origin.y }, random.fork(name));
    }
    placeSignposts(draft, land, part, origin, furnished);
    yield;
  }
}

function copyBox(draft: Draft, box: Box, { land, openLand }: Sources, origin: Cell): void {
  const { terrains } = land.covers;
  for (let y = box.y; y < box.y + box.height; y++) {
    // Copied a run at a time, since most cells have the same terrain as the one before.
    for (
      let from = box.x, cover = openLand.codeAt(origin.x + from, origin.y + y), x = from + 1;
      from < box.x + box.width;
      x++
    ) {
      const next = x < box.x + box.width ? openLand.codeAt(origin.x + x, origin.y + y) : -1;
      if (next === cover) continue;
      draft.fillRect(from, y, x - from, 1, terrains[cover]);
      from = x;
      cover = next;
    }
  }
}

import { cellsIn, forEachCell, randomCellIn } from '../base/cells';
import { DungeonError } from '../base/errors';
import { type Box, contains, grow, intersect, overlaps } from '../base/geometry';
import { Random } from '../base/random';
import { finish } from '../base/steps';
import type { SharedSettings } from '../kit/config';
import type { ChunkDraft, Draft } from '../kit/draft';
import { Mark } from '../kit/marks';
import type { CorePart } from '../kit/part';
import { longFormOf, pointsOfInterestOption } from '../kit/scatter/option';
import { Scatter, type Scattered } from '../kit/scatter/scatter';
import { forEachThinWall } from '../kit/terrain/thin-walls';
import { working } from '../kit/working-draft';
import { boundsOf } from '../model/limits';
import type { Room } from '../model/room';

/** How far a prefab stays from the edges of its chunk, whose walls the neighbours rely on. */
const INSET = 3;
const TRIES = 40;

const scatters = new WeakMap<SharedSettings, Scatter>();
const plots = new WeakMap<Draft, Scattered>();

const isWanted = (settings: SharedSettings): boolean => longFormOf(settings.pointsOfInterest).prefabs.length > 0;

/** The option `pointsOfInterest`, for any streamed level. */
export const pointsOfInterest: CorePart = {
  name: 'pointsOfInterest',
  streams: true,
  options: { pointsOfInterest: /* @__PURE__ */ pointsOfInterestOption([]) },
  passes: [
    { name: 'scatter prefabs', phase: 'carve', when: isWanted, run: carve },
    {
      name: 'furnish scattered prefabs',
      phase: 'furnish',
      when: isWanted,
      run(draft, settings) {
        if (plots.has(draft)) scatterOf(settings).furnish(draft, plots.get(draft)!, draft.random.fork('contents'));
      },
    },
  ],
};

function scatterOf(settings: SharedSettings): Scatter {
  if (!scatters.has(settings)) scatters.set(settings, new Scatter(settings.pointsOfInterest, settings));
  return scatters.get(settings)!;
}

function carve(given: Draft, settings: SharedSettings): void {
  if (!settings.stream)
    throw new DungeonError('Option "pointsOfInterest" is for land and streamed levels. Use "include" on this one.');
  const draft = working(given);
  const random = draft.random.fork('scatter');
  const plot = isChosen(given as ChunkDraft, settings) && findPlace(given as ChunkDraft, settings, random);
  if (!plot) return;
  for (const room of draft.rooms.filter((each) => overlaps(each, plot))) {
    draft.fill(room.interior, draft.filler);
    draft.rooms.splice(draft.rooms.indexOf(room), 1);
    draft.entities = draft.entities.filter(({ x, y }) => !contains(room, x, y));
  }
  draft.entities = draft.entities.filter(({ x, y }) => !contains(grow(plot, 1), x, y));
  // Indoors, what would be grass or road is the floor that is all around.
  const isIndoors = draft.paving !== 'ground';
  forEachCell(plot, (x, y) => {
    const name = plot.terrain[(y - plot.y) * plot.width + x - plot.x];
    draft.marks[y * draft.width + x] = Mark.Spared;
    draft.set(x, y, !name || (isIndoors && ['ground', 'road'].includes(name)) ? draft.paving : name);
  });
  finish(forEachThinWall(draft.grid, draft.minWall, (x, y) => contains(plot, x, y) && draft.set(x, y, 'rock')));
  plots.set(draft, plot);
}

/**
 * The level is divided into squares of the spacing, and each square picks one of its cells. This returns whether such a
 * cell is in the chunk.
 */
function isChosen(draft: ChunkDraft, settings: SharedSettings): boolean {
  const { spacing } = scatterOf(settings);
  const chunk = draft.toLevel(draft.chunk);
  const squares = { x: Math.floor(chunk.x / spacing), y: Math.floor(chunk.y / spacing), width: 3, height: 3 };
  return cellsIn(squares).some(({ x, y }) => {
    const square = { x: x * spacing, y: y * spacing, width: spacing, height: spacing };
    const cell = randomCellIn(square, new Random(`${settings.seed}/scatter/${x},${y}`));
    return contains(chunk, cell.x, cell.y);
  });
}

/** A prefab may replace rooms, but not those that another chunk shares. It replaces as few as it can. */
function findPlace(draft: ChunkDraft, settings: SharedSettings, random: Random): Scattered | undefined {
  const area = grow(intersect(draft.chunk, draft.fromLevel(boundsOf(settings))), -INSET);
  const isOwn = ({ interior }: Room): boolean => {
    const { width, height } = intersect(interior, grow(area, 1));
    return width === interior.width && height === interior.height;
  };
  const costOf = (box: Box): number => {
    if (cellsIn(grow(box, 1)).some(({ x, y }) => draft.isReserved(x, y))) return Infinity;
    if (draft.entities.some(({ kind, x, y }) => kind === 'exit' && contains(grow(box, 1), x, y))) return Infinity;
    return draft.rooms.reduce((sum, room) => sum + (overlaps(room, box) ? (isOwn(room) ? 1 : Infinity) : 0), 0);
  };
  // If one prefab does not fit, another may.
  for (let piece = 0; piece < 3; piece++) {
    const plot = scatterOf(settings).pick(random, settings.biome);
    if (!plot || plot.width > area.width || plot.height > area.height) continue;
    const corners = { ...area, width: area.width - plot.width + 1, height: area.height - plot.height + 1 };
    let [best, least]: [Scattered | undefined, number] = [undefined, Infinity];
    for (let tried = 0; tried < TRIES && least > 0; tried++) {
      const place = { ...plot, ...randomCellIn(corners, random) };
      const cost = costOf(place);
      if (cost < least) [best, least] = [place, cost];
    }
    if (best) return best;
  }
  return undefined;
}

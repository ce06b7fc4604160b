import { type Box, type Cell, clamp, DungeonError, type Random, type Size, type Steps } from '../../../kit';
import { type Chart, flowError, nameOfLink } from '../chart';
import { lengthsOf } from '../flow';
import { embed } from '../graph/embedding';
import { stagesOf } from '../graph/stages';
import { Board, MARGIN } from './board';
import { Corridors } from './corridors';
import { Drawing } from './drawing';
import type { Footprint } from './footprint';
import { Placer } from './placer';
import { type FormSettings, RoomForms } from './room-forms';
import type { Spacing } from './spacing';

/** A whole floor, laid out on its lattice. Its `width` and `height` are those of the level. */
export interface FloorPlan extends Size {
  readonly chart: Chart;
  readonly spacing: Spacing;
  readonly drawing: Drawing;
  /** The cell where node (0, 0) would begin. */
  readonly origin: Cell;
}

export interface LayoutSettings extends FormSettings {
  readonly corridors: number;
}

const LONGEST_SIDE = 4096;
/** How many rooms may be placed over all the attempts at one floor. */
const ROOMS_TO_TRY = 2000;
const MOST_EFFORT = 3;
/**
 * A floor with long corridors is laid out a few times, and the best is kept. That stops once about this many rooms have
 * been placed in all, where a loop counts as four rooms.
 */
const ROOMS_TO_REDRAW = 160;
const SLIGHT_EXCESS = 0.1;
const ASPECT = 1.4;

/** Lays out a chart within the size in `settings`, or returns an error that says why it could not. */
export function* layOutChart(
  chart: Chart,
  spacing: Spacing,
  settings: LayoutSettings,
  random: Random,
  patience: number = 1,
): Steps<FloorPlan | DungeonError> {
  const forms = new RoomForms(chart, spacing, settings);
  const { wall, pitch } = spacing;
  const sizeOf = ({ width, height }: Box): Size => ({
    width: spacing.cellsIn(width, 'width') + 2 * wall.width,
    height: spacing.cellsIn(height, 'height') + 2 * wall.height,
  });
  const most = { width: Math.min(settings.width, LONGEST_SIDE), height: Math.min(settings.height, LONGEST_SIDE) };
  const attempts = patience * clamp(ROOMS_TO_TRY / chart.rooms.length, 8, 150);
  const loops = chart.links.length - chart.rooms.length + 1;
  const drafts = clamp(Math.round(ROOMS_TO_REDRAW / (chart.rooms.length + 4 * loops)), 1, spacing.isGrid ? 6 : 3);
  let stuckAt = 0;

  function* search(limit: Size, aspect: number, layoutRandom: Random): Steps<Drawing | undefined> {
    let best: Drawing | undefined;
    for (let failures = 0, drawn = 0; drawn + failures < (best ? drafts : attempts);) {
      // In a map of a given size, rooms shrink and corridors shorten until they fit.
      const ease = limit.width < Infinity ? Math.max(0, 1 - (2 * failures) / attempts) : 1;
      const footprints: Footprint[][] = [];
      for (const room of chart.rooms.keys()) {
        footprints.push(yield* forms.roll(room, layoutRandom, ease));
      }
      const embedding = yield* embed(chart.rooms.length, chart.links, layoutRandom);
      const drawing = new Drawing(boardFor(chart, spacing, footprints, limit, failures), embedding, limit);
      const placer = new Placer({
        drawing,
        corridors: new Corridors(drawing, spacing, chart.links),
        spacing,
        footprints,
        random: layoutRandom,
        corridorChance: settings.corridors * ease,
        aspect,
        effort: Math.min(MOST_EFFORT, 1 + (failures >> 1)),
      });
      if (yield* placer.draw(stagesOf(embedding, layoutRandom))) {
        drawn++;
        if (!best || excessOf(drawing, spacing) < excessOf(best, spacing)) best = drawing;
        if (excessOf(best, spacing) <= SLIGHT_EXCESS) break;
      } else {
        failures++;
        stuckAt = placer.stuckAt;
      }
    }
    return best;
  }

  // The first layout ignores the size. A level's saved config has the size that the level took, and must give the same
  // layout again.
  const squash = pitch.height / pitch.width;
  let drawing = yield* search({ width: Infinity, height: Infinity }, ASPECT * squash, random.fork('free'));
  if (!drawing) return stuck(chart, stuckAt >> 1);
  const needed = sizeOf(drawing.bounds!);
  if (needed.width > most.width || needed.height > most.height) {
    const limit = {
      width: Math.floor((most.width - wall.width) / pitch.width),
      height: Math.floor((most.height - wall.height) / pitch.height),
    };
    const aspect = clamp(limit.width / limit.height, 1 / 8, 8);
    drawing = yield* search(limit, aspect, random.fork('fitted'));
    if (!drawing) {
      return new DungeonError(
        `The ${chart.rooms.length} rooms of the flow do not fit in ${most.width} x ${most.height}. Leave out "width" and "height", or give ${needed.width} x ${needed.height}.`,
      );
    }
  }
  const bounds = drawing.bounds!;
  const used = sizeOf(bounds);
  const [width, height] = (['width', 'height'] as const).map(
    (side) => (settings[side] < Infinity ? settings : used)[side],
  );
  const origin = {
    x: ((width - used.width) >> 1) + wall.width - bounds.x * pitch.width,
    y: ((height - used.height) >> 1) + wall.height - bounds.y * pitch.height,
  };
  return { width, height, chart, spacing, drawing, origin };
}

/** The average number of nodes by which a drawing's corridors are longer than is wanted. */
function excessOf({ routes }: Drawing, { isGrid }: Spacing): number {
  return routes.reduce((sum, { nodes }) => sum + Math.max(0, nodes.length - (isGrid ? 0 : 7)), 0) / routes.length;
}

/** A board with space to spare. It is made larger after each failed attempt. */
function boardFor(
  { rooms, links }: Chart,
  { pitch }: Spacing,
  footprints: Footprint[][],
  limit: Size,
  attempt: number,
): Board {
  let [area, longest, reach] = [0, 0, 0];
  for (const [{ width, height }] of footprints) {
    area += (width + 1) * (height + 1);
    longest = Math.max(longest, width, height);
  }
  for (const link of links) reach += lengthsOf(link)[0] / Math.min(pitch.width, pitch.height);
  const tangle = 1 + (links.length - rooms.length + 1) / rooms.length;
  const side = (3 + Math.min(attempt, 2)) * Math.sqrt(area * tangle) + 2 * longest + 2 * Math.min(reach, 500);
  // A narrow map must be long.
  const sideFor = (own: number, other: number): number =>
    Math.ceil(Math.min(2 * Math.max(own, longest), Math.max(side, (4 * area) / other))) + 4 * MARGIN;
  return new Board(sideFor(limit.width, limit.height), sideFor(limit.height, limit.width));
}

function stuck(chart: Chart, index: number): DungeonError {
  const bounded = chart.links.filter((link) => lengthsOf(link)[0] > 0 || lengthsOf(link)[1] < Infinity);
  const link = chart.links[index];
  const advice =
    bounded.length > 0 ? 'Ask less of the "length" and "corridor" of the links around it' : 'Use fewer links';
  return flowError(`no way was found to draw the link ${nameOfLink(chart, link)}. ${advice}.`);
}

import { type Box, type Cell, DungeonError, type Random, type Size, type Steps } from '../../../kit';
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

/** A whole floor, drawn on its lattice. Its own size is the level's. */
export interface Layout extends Size {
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
/** How many rooms may be placed over all the attempts at one floor, and the least and most attempts that this may mean. */
const ROOMS_TO_TRY = 2000;
const ATTEMPTS = [8, 150];
const ASPECT = 1.4;

/** Draws a chart in at most the settings' size, or returns the error that says why it could not. */
export function* layOutChart(
  chart: Chart,
  spacing: Spacing,
  settings: LayoutSettings,
  random: Random,
  patience: number = 1,
): Steps<Layout | DungeonError> {
  const forms = new RoomForms(chart, spacing, settings);
  const { wall, pitch } = spacing;
  const sizeOf = ({ width, height }: Box): Size => ({
    width: spacing.cellsIn(width, 'width') + 2 * wall.width,
    height: spacing.cellsIn(height, 'height') + 2 * wall.height,
  });
  const most = { width: Math.min(settings.width, LONGEST_SIDE), height: Math.min(settings.height, LONGEST_SIDE) };
  const attempts = patience * Math.max(ATTEMPTS[0], Math.min(ATTEMPTS[1], ROOMS_TO_TRY / chart.rooms.length));
  let stuckAt = 0;

  function* search(limit: Size, aspect: number, dice: Random): Steps<Drawing | undefined> {
    for (let attempt = 0; attempt < attempts; attempt++) {
      // In a map of a given size, rooms shrink and corridors shorten until they fit.
      const ease = limit.width < Infinity ? Math.max(0, 1 - (2 * attempt) / attempts) : 1;
      const footprints: Footprint[][] = [];
      for (const room of chart.rooms.keys()) {
        footprints.push(forms.roll(room, dice, ease));
        if (chart.rooms[room].prefabs) yield;
      }
      const embedding = embed(chart.rooms.length, chart.links, dice);
      yield;
      const drawing = new Drawing(boardFor(chart, spacing, footprints, limit, attempt), embedding, limit);
      const temper = { corridors: settings.corridors * ease, aspect, effort: Math.min(3, 1 + (attempt >> 1)) };
      const corridors = new Corridors(drawing, spacing, chart.links);
      const placer = new Placer(drawing, corridors, spacing, footprints, temper, dice);
      if (yield* placer.draw(stagesOf(embedding, dice))) return drawing;
      stuckAt = placer.stuckAt;
    }
    return undefined;
  }

  // The size plays no part at first, so that a level's own config, which has its size, gives that level again.
  const squash = pitch.height / pitch.width;
  let drawing = yield* search({ width: Infinity, height: Infinity }, ASPECT * squash, random.fork('free'));
  if (!drawing) return stuck(chart, stuckAt >> 1);
  const needed = sizeOf(drawing.bounds!);
  if (needed.width > most.width || needed.height > most.height) {
    const limit = {
      width: Math.floor((most.width - wall.width) / pitch.width),
      height: Math.floor((most.height - wall.height) / pitch.height),
    };
    const aspect = Math.max(1 / 8, Math.min(8, limit.width / limit.height));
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

/** A board with ground to spare, and more of it after each attempt that failed. */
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
  const side = (2 + Math.min(attempt, 6) / 2) * Math.sqrt(area * tangle) + 2 * longest + 2 * Math.min(reach, 500);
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

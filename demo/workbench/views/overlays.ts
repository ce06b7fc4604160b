import { html, render, svg, type TemplateResult } from 'lit-html';
import type { Pixels } from 'phaser-dungeon';
import { type Box, type Cell, CHUNK_SIDE, type Entity, type Level, type Room } from 'phaser-dungeon/core';
import { byId } from '../../common/dom';
import { eachRow } from '../cells';
import { toCanvas } from '../drawing';
import { contains, shownBox } from '../levels';
import { distancesFromStart, shownRooms } from '../measures';
import { linksIn, type LinksOf } from '../room-links';
import type { Steps } from '../tasks';
import { type Label, placeLabels } from './labels';
import { visiblePart } from './viewport';

/** More rooms than this in view could not be read, and would slow the page. */
const MOST_LINKED = 3000;
const MOST_LABELLED = 400;
/** The heat map darkens every so many steps, like the contours of a map. */
const CONTOUR_STEPS = 10;
/** In pixels, so that a ring can be found on a huge level. */
const SMALLEST_RING = 5;

export const OVERLAY_LABELS = {
  distance: 'Distance',
  graph: 'Room graph',
  locks: 'Locks',
  chunks: 'Chunks',
  roofs: 'Roofs',
};

/** What is drawn over the board. It is drawn again as the view moves, so that text keeps its size. */
interface Layers {
  readonly level: Level;
  readonly chosen: readonly string[];
  readonly rooms: ReadonlyMap<string, Room>;
  readonly linksOf?: LinksOf;
  readonly locks: readonly Entity[];
}

let layers: Layers | undefined;

export function* showOverlays(level: Level, chosen: readonly string[]): Steps<void> {
  const heat = chosen.includes('distance') ? yield* heatMap(level) : new ImageData(1, 1);
  const linksOf = chosen.includes('graph') ? yield* linksIn(level) : undefined;
  const rooms = new Map(linksOf && shownRooms(level).map((room) => [room.id, room]));
  const isLock = ({ variant, data }: Entity): boolean => !!data.lock || variant === 'secret';
  toCanvas(heat, byId('heat'));
  layers = { level, chosen, rooms, linksOf, locks: chosen.includes('locks') ? level.entities.filter(isLock) : [] };
  draw();
}

export function clearOverlays(): void {
  toCanvas(new ImageData(1, 1), byId('heat'));
  layers = undefined;
  draw();
}

function draw(): void {
  render(layers ? drawingOf(layers) : '', byId('overlays'));
}

byId('viewport').addEventListener('move', draw);

function drawingOf({ level, chosen, rooms, linksOf, locks }: Layers): TemplateResult {
  const box = shownBox(level);
  const { scale, ...part } = visiblePart();
  const view = { ...part, x: box.x + part.x, y: box.y + part.y };
  const radius = Math.max(1, SMALLEST_RING / scale);
  const ring = ({ x, y }: Cell, kind: string, colour: string): TemplateResult =>
    svg`<circle class=${kind} cx=${x + 0.5} cy=${y + 0.5} r=${radius} color=${colour} />`;

  const inView = [...rooms.values()].filter((room) => contains(view, middleOf(room).x, middleOf(room).y));
  const linked = new Set(inView.length > MOST_LINKED ? [] : inView);
  const links = [...linked].flatMap((room) =>
    (linksOf!(room) ?? []).flatMap((id) => {
      const other = rooms.get(id);
      return other && (id > room.id || !linked.has(other)) ? line([room, other].map(middleOf)) : [];
    }),
  );
  const labelOf = (room: Room): Label => {
    const { x, y } = middleOf(room);
    const { depth = '', role = '' } = room;
    const wordings = [`${depth} ${role}`.trim(), `${depth}`].filter(Boolean);
    return { x: (x + 0.5 - view.x) * scale, y: (y + 0.5 - view.y) * scale, wordings };
  };
  const worthy = linked.size > MOST_LABELLED ? inView.filter(rankOf) : [...linked];
  const labelled = worthy.sort((a, b) => rankOf(b) - rankOf(a)).slice(0, MOST_LABELLED);
  const { fontSize, fontFamily } = getComputedStyle(byId('overlays'));
  const labels = placeLabels(labelled.map(labelOf), `${fontSize} ${fontFamily}`);

  // A lock's name is its colour.
  const lockMarks = locks.map((entity) => {
    const colour = entity.data.lock ?? 'violet';
    const doors = locks.filter(({ kind, data }) => entity.kind === 'key' && kind === 'door' && data.lock === colour);
    const ways = doors.map((door) => line([entity, door])).join('');
    return [ring(entity, entity.kind, colour), svg`<path class="to-door" d=${ways} color=${colour} />`];
  });
  return html`<svg viewBox="${view.x} ${view.y} ${view.width} ${view.height}" preserveAspectRatio="none">
      <path class="chunks" d=${chosen.includes('chunks') ? chunkBorders(level, box) : ''} />
      <path class="links" d=${links.join('')} />
      <path class="main-path" d=${linksOf ? line(level.mainPath.map(middleOf)) : ''} />
      ${lockMarks} ${[level.start, ...level.exits].map((cell, at) => ring(cell, 'landmark', at ? '#fff' : '#7dff9b'))}
    </svg>
    ${labels.map(({ x, y, width, text }) => html`<span style="left: ${x}px; top: ${y}px; width: ${width}px">${text}</span>`)}
    <p ?hidden=${inView.length <= MOST_LINKED}>Zoom in to see the room graph.</p>`;
}

/** Where labels compete, those of the ends go first, and then those of rooms with a role. */
function rankOf({ role, onMainPath }: Room): number {
  return (role === 'start' || role === 'goal' ? 4 : 0) + (role ? 2 : 0) + (onMainPath ? 1 : 0);
}

function middleOf({ interior: { x, y, width, height } }: Room): Cell {
  return { x: x + (width - 1) / 2, y: y + (height - 1) / 2 };
}

/** From blue at the start, through red, to yellow at the farthest cell. */
function* heatMap(level: Level): Steps<Pixels> {
  const box = shownBox(level);
  const { width, height } = box;
  const distances = yield* distancesFromStart(level);
  let farthest = 1;
  yield* eachRow(box, (y) => {
    for (let at = y * width; at < (y + 1) * width; at++) farthest = Math.max(farthest, distances[at]);
  });
  const data = new Uint8ClampedArray(4 * distances.length);
  yield* eachRow(box, (y) => {
    for (let at = y * width; at < (y + 1) * width; at++) {
      if (distances[at] < 0) continue;
      const [share, light] = [distances[at] / farthest, distances[at] % CONTOUR_STEPS ? 255 : 170];
      data.set([light * 2 * share, light * Math.abs(1.6 * share - 0.6), light * (1 - share), 185], 4 * at);
    }
  });
  return { width, height, data };
}

function chunkBorders({ isStreamed, bounds }: Level, box: Box): string {
  const borders = (axis: 'x' | 'y', side: 'width' | 'height'): number[] =>
    Array.from({ length: isStreamed ? box[side] - 1 : 0 }, (_, at) => box[axis] + at + 1)
      // The last chunk of a container takes in a remainder of less than half a chunk.
      .filter((at) => at % CHUNK_SIDE === 0 && at + CHUNK_SIDE / 2 <= bounds[axis] + bounds[side]);
  return [
    ...borders('x', 'width').map((x) => `M${x} ${box.y}v${box.height}`),
    ...borders('y', 'height').map((y) => `M${box.x} ${y}h${box.width}`),
  ].join('');
}

function line(cells: Cell[]): string {
  return cells.map(({ x, y }, at) => `${at ? 'L' : 'M'}${x + 0.5} ${y + 0.5}`).join('');
}

import { type Box, type Cell, CHUNK_SIDE, type Level, type Room } from 'phaser-dungeon/core';
import { byId } from '../common/dom';
import { show } from './drawing';
import { shownBox } from './job';
import { distancesFromStart } from './measures';

/** More labels than this could not be read, and would slow the page. */
const MOST_LABELS = 400;
/** The heat map darkens every so many steps, like the contours of a map. */
const CONTOUR_STEPS = 10;

export const OVERLAY_LABELS = {
  distance: 'Distance',
  graph: 'Room graph',
  locks: 'Locks',
  chunks: 'Chunks',
};

/** Lays the chosen overlays over the board. */
export function drawOverlays(level: Level, chosen: ReadonlySet<string>): void {
  const box = shownBox(level);
  const [svg, heat] = [byId('overlays'), byId<HTMLCanvasElement>('heat')];
  show(heat, chosen.has('distance') ? heatMap(level, box) : new ImageData(1, 1));
  svg.setAttribute('viewBox', `${box.x} ${box.y} ${box.width} ${box.height}`);
  svg.replaceChildren(
    ...(chosen.has('chunks') ? [chunkBorders(level, box)] : []),
    ...(chosen.has('graph') ? roomGraph(level) : []),
    ...(chosen.has('locks') ? locksAndKeys(level) : []),
    ...[level.start, ...level.exits].map((cell, at) =>
      ring(cell, { class: 'landmark', stroke: at ? '#fff' : '#7dff9b' }),
    ),
  );
}

/** From blue at the start, through red, to yellow at the farthest cell. */
function heatMap(level: Level, { width, height }: Box): ImageData {
  const distances = distancesFromStart(level);
  const farthest = distances.reduce((most, distance) => Math.max(most, distance), 1);
  const image = new ImageData(width, height);
  distances.forEach((distance, at) => {
    if (distance < 0) return;
    const [share, light] = [distance / farthest, distance % CONTOUR_STEPS ? 255 : 170];
    image.data.set([light * 2 * share, light * Math.abs(1.6 * share - 0.6), light * (1 - share), 185], 4 * at);
  });
  return image;
}

function roomGraph({ rooms, mainPath }: Level): SVGElement[] {
  const roomsById = new Map(rooms.map((room) => [room.id, room]));
  const middleOf = ({ interior }: Room): Cell => ({
    x: interior.x + (interior.width - 1) / 2,
    y: interior.y + (interior.height - 1) / 2,
  });
  const links = rooms.flatMap((room) =>
    (room.links ?? []).filter((id) => id > room.id).map((id) => line([room, roomsById.get(id)!].map(middleOf))),
  );
  const labels = (rooms.length > MOST_LABELS ? [] : rooms).map((room) => {
    const { x, y } = middleOf(room);
    const textContent = [room.depth, room.role].filter((part) => part !== undefined).join(' ');
    return Object.assign(shape('text', { x: x + 0.5, y }), { textContent });
  });
  return [
    shape('path', { class: 'links', d: links.join(''), stroke: '#8fe3ff' }),
    shape('path', { class: 'main-path', d: line(mainPath.map(middleOf)), stroke: '#ffcf6b', 'stroke-width': 5 }),
    ...labels,
  ];
}

/** A lock's name is its colour. */
function locksAndKeys({ entities }: Level): SVGElement[] {
  const marked = entities.filter(({ variant, data }) => data.lock || variant === 'secret');
  return marked.flatMap((entity) => {
    const stroke = entity.data.lock ?? 'violet';
    const doors =
      entity.kind === 'key' ? marked.filter((other) => other.kind === 'door' && other.data.lock === stroke) : [];
    return [
      ring(entity, { class: entity.kind, stroke, 'stroke-width': 4 }),
      ...doors.map((door) =>
        shape('path', { d: line([entity, door]), stroke, 'stroke-dasharray': '2 7', 'stroke-width': 3 }),
      ),
    ];
  });
}

function chunkBorders({ isStreamed, bounds }: Level, box: Box): SVGElement {
  const borders = (axis: 'x' | 'y', side: 'width' | 'height'): number[] =>
    Array.from({ length: isStreamed ? box[side] - 1 : 0 }, (_, at) => box[axis] + at + 1)
      // The last chunk of a container takes in a remainder of less than half a chunk.
      .filter((at) => at % CHUNK_SIDE === 0 && at + CHUNK_SIDE / 2 <= bounds[axis] + bounds[side]);
  const d = [
    ...borders('x', 'width').map((x) => `M${x} ${box.y}v${box.height}`),
    ...borders('y', 'height').map((y) => `M${box.x} ${y}h${box.width}`),
  ];
  return shape('path', { class: 'chunks', d: d.join(''), stroke: '#ff7ad9' });
}

function line(cells: Cell[]): string {
  return cells.map(({ x, y }, at) => `${at ? 'L' : 'M'}${x + 0.5} ${y + 0.5}`).join('');
}

function ring({ x, y }: Cell, attributes: Record<string, string | number>): SVGElement {
  return shape('circle', { cx: x + 0.5, cy: y + 0.5, r: 1, ...attributes });
}

function shape(tag: string, attributes: Record<string, string | number>): SVGElement {
  const made = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, `${value}`);
  return made;
}

import type { Box, Level, Room } from '../../core';
import { forEachCell } from '../../core/base/cells';
import { around, cellKey, grow, intersect } from '../../core/base/geometry';
import { footprintOf, isDoor, isStairsDown } from '../../core/model/entity';
import { isInRoom } from '../../core/model/room';
import type { Point } from '../actor';
import { isSecret } from '../room-camera/whereabouts';
import type { Session } from '../session';
import type { Stage } from '../stage/stage';
import { type Chart, colourNameOf, drawBorder, type Paper } from './chart';
import { iconsFrom } from './icons';
import type { MapIcon, MinimapOptions } from './options';
import { Pen } from './pen';
import { Visits } from './visits';
import { GLIMPSE, type Way } from './ways';

const COLOURS = { visited: 0x565a8c, glimpsed: 0x2b2942, current: 0xffffff, link: 0xb9b4c7 };

/** The pixels that a room of the usual size takes, with the gap to its neighbour. */
const PITCH = { width: 13, height: 11 };
/** The usual size is measured from the rooms within this many cells of the start. */
const SAMPLE = 32;

/** Draws the known rooms as boxes, with the ways between them. */
export class RoomChart implements Chart {
  private readonly icons: ReadonlyMap<string, MapIcon | false>;
  private readonly visits: Visits;
  /** Pixels for each cell, along each axis. */
  private readonly scales = new WeakMap<Level, Point>();

  constructor(session: Session, icons: MinimapOptions['icons']) {
    this.icons = iconsFrom(icons);
    this.visits = session.use(Visits);
  }

  get revision(): number {
    return this.visits.revision;
  }

  draw(paper: Paper, stage: Stage): void {
    const { level } = stage;
    const colours: Record<string, number> = { ...COLOURS, ...paper.colours };
    const places = [...this.visits.whereabouts!.places.values()];
    const latest = places[places.length - 1];
    if (!this.scales.has(level)) this.scales.set(level, scaleFor(level));
    const pen = new Pen(paper, this.scales.get(level)!, latest?.room ?? around(latest?.cell ?? level.start, 0));
    const noteOn = (room: Room): unknown => level.roomData.get(room.id)?.onMap;
    const noted = level.roomsIn(grow(pen.cells, GLIMPSE)).filter((room) => noteOn(room) && !isSecret(stage, room));
    const known = new Map(noted.map((room) => [room.id, room]));
    const ways = new Map(noted.map((room) => [room, this.visits.waysOutOf(room)]));
    const isShown = (room: Room, { to, cells }: Way): boolean =>
      !!to && (!!noteOn(to) || (noteOn(room) === 'visited' && cells.length <= GLIMPSE + 2));
    const doors = doorColoursIn(level, pen.cells);
    const linked = new Set<string>();
    for (const [room, all] of ways) {
      const shown = all.filter((way) => isShown(room, way));
      const stubs = all.filter(({ to, doorway }) => !to && !shown.some((way) => way.doorway === doorway));
      for (const { to, cells } of noteOn(room) === 'visited' ? [...stubs, ...shown] : shown) {
        if (to && linked.has(`${to.id} ${room.id}`)) continue;
        if (to) linked.add(`${room.id} ${to.id}`);
        if (to && !known.has(to.id)) known.set(to.id, to);
        const door = cells.map(({ x, y }) => doors.get(cellKey(x, y))).find(Boolean);
        pen.line(cells, colours[door ?? 'link']);
      }
    }
    for (const room of known.values()) {
      const isVisited = noteOn(room) === 'visited';
      const isCurrent = places.some((place) => place.room?.id === room.id);
      const box = pen.boxOf(grow(room.interior, 1));
      pen.fill(box, isCurrent ? colours.current : isVisited ? colours.border : colours.visited);
      pen.fill(grow(box, -1), isVisited ? colours.visited : colours.glimpsed);
      const icon = this.iconOf(level, room, isVisited);
      if (icon) pen.stamp(icon, box);
    }
    drawBorder(paper);
    for (const { room, cell } of places) if (!room || !pen.shows(cell)) pen.dot(cell, colours.player);
  }

  /** What lies in a room is known only once it has been visited. */
  private iconOf(level: Level, room: Room, isVisited: boolean): MapIcon | false {
    const names = [room.role, room.node, ...(room.tags ?? [])];
    for (const entity of isVisited ? level.entitiesIn(room.interior) : []) {
      const name = entity.kind === 'key' ? 'key' : isStairsDown(entity) && 'stairs';
      if (name && isInRoom(room, entity.x, entity.y)) names.push(name);
    }
    if (isInRoom(room, level.start.x, level.start.y)) names.push('start');
    for (const [name, icon] of this.icons) if (icon && names.includes(name)) return icon;
    return false;
  }
}

/** Makes the level's usual room fill `PITCH`. Rooms that stand wall to wall share a wall, which counts once. */
function scaleFor(level: Level): Point {
  const rooms = level
    .roomsAhead(intersect(around(level.start, SAMPLE), level.bounds))
    .filter(({ building }) => !building);
  const along = (side: 'width' | 'height'): number => {
    const sizes = rooms.map(({ interior }) => interior[side] + 1).sort((a, b) => a - b);
    return sizes.length > 0 ? PITCH[side] / Math.max(4, sizes[sizes.length >> 1]) : 1;
  };
  return { x: along('width'), y: along('height') };
}

/** The names of the colours of the doors that are in the way, by their cells. */
function doorColoursIn(level: Level, box: Box): Map<number, string> {
  const names = new Map<number, string>();
  for (const entity of level.entitiesIn(box)) {
    const name = isDoor(entity) && colourNameOf(entity);
    if (name && name !== 'wall') forEachCell(footprintOf(entity), (x, y) => names.set(cellKey(x, y), name));
  }
  return names;
}

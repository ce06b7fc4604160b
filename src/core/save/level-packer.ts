import { around, type Box, type Cell, grow, intersect } from '../base/geometry';
import type { Steps } from '../base/steps';
import { CHUNK_SIDE } from '../kit/stream/chunking';
import type { Entity } from '../model/entity';
import type { Level, LevelWatcher } from '../model/level';
import { packEntities } from '../model/record/contents';
import { splitKinds } from '../model/record/entity-kinds';
import { joinRuns, splitRuns } from '../model/record/entity-runs';
import { malformed } from '../model/record/envelope';
import {
  type AreaSection,
  type GroundSection,
  type HeadSection,
  packArea,
  packGround,
  packHead,
  packRoomData,
  type RoomDataSection,
} from '../model/record/pack-level';
import type { KindRecord, LevelRecord } from '../model/record/schema';
import { Table } from '../model/record/table';
import { Pages } from './pages';

/** A level as named sections of JSON text, so that a store needs to write only those that change. */
export type Sections = ReadonlyMap<string, string>;

/** The one section of a level that came as a whole record. */
export const WHOLE = 'whole';
const HEAD = 'head';
const GROUND = 'ground';
const ROOM_DATA = 'room data ';
const ENTITIES = 'entities ';
const AREA = 'area ';

const AREA_SIDE = 2 * CHUNK_SIDE;

/** Keeps the sections of a level in step with it, packing only what has changed. */
export class LevelPacker implements LevelWatcher {
  /** The sections that may be out of date, each with the way to pack it. */
  private readonly stale = new Map<string, () => unknown>();
  /** Entities are paged by their order on the level, which a save must keep, and not by their position. */
  private readonly entities = new Pages<Entity>();
  private readonly roomIds = new Pages<string>();

  /** `sections` are those that the level was opened from, if any. `write` is given no text for one that is gone. */
  constructor(
    private readonly level: Level,
    sections: Sections,
    private readonly write: (name: string, text?: string) => void,
    private readonly onChange: () => void,
  ) {
    const { entities, bounds } = level;
    for (const [page, { list }] of pagesOf<LevelRecord['entities']>(sections, ENTITIES)) {
      const { count } = this.entities;
      for (const entity of entities.slice(count, count + list.length)) this.entities.file(entity, page);
    }
    for (const [page, roomData] of pagesOf<RoomDataSection>(sections, ROOM_DATA))
      for (const [id] of roomData) this.roomIds.file(id, page);
    if (!sections.has(HEAD)) {
      for (const entity of entities) this.entities.file(entity);
      this.doubtData();
      this.stale.set(WHOLE, () => undefined).set(GROUND, () => packGround(level));
      const chunks = level.grid.visitedBoxes?.() ?? [];
      for (const { x, y } of [...level.discovery.cells.blocksIn(bounds), ...level.tileEdits.within(bounds), ...chunks])
        this.doubtArea(x, y);
    }
    level.watcher = this;
  }

  noteEntity(entity: Entity): void {
    this.doubtEntities(this.entities.file(entity));
    if (this.level.entity(entity.id) !== entity) this.entities.remove(entity);
    this.onChange();
  }

  noteCells(box: Box): void {
    // The last chunk of a container may begin in the area before.
    const { x, y, width, height } = intersect(grow(box, CHUNK_SIDE / 2), this.level.bounds);
    for (let top = y & -AREA_SIDE; top < y + height; top += AREA_SIDE)
      for (let left = x & -AREA_SIDE; left < x + width; left += AREA_SIDE) this.doubtArea(left, top);
    this.onChange();
  }

  noteTerrain(cell: Cell): void {
    if (!this.level.isStreamed) this.stale.set(GROUND, () => packGround(this.level));
    this.noteCells(around(cell, 0));
  }

  /**
   * Marks the data of the rooms and entities in a box, or else all of them, to be packed again. A game may change data
   * without raising any event.
   */
  doubtData(box?: Box): void {
    const { level, entities, roomIds } = this;
    if (level.roomData.size > roomIds.count)
      for (const id of level.roomData.keys()) if (!roomIds.has(id)) this.doubtRooms(roomIds.file(id));
    if (box) {
      for (const entity of level.entitiesIn(box)) this.doubtEntities(entities.file(entity));
      for (const { id } of level.roomsIn(box)) if (roomIds.has(id)) this.doubtRooms(roomIds.file(id));
    } else {
      entities.all.forEach((_, page) => this.doubtEntities(page));
      roomIds.all.forEach((_, page) => this.doubtRooms(page));
    }
  }

  /**
   * Packs the sections that are stale, and pauses after each. If it is run with no pauses, the sections are consistent
   * with each other afterwards.
   */
  *pack(): Steps {
    // A copy, or a game that changes much in every pause would keep this from ever ending.
    for (const name of [...this.stale.keys()]) {
      const packSection = this.stale.get(name);
      if (!packSection) continue;
      this.write(name, JSON.stringify(packSection()));
      this.stale.delete(name);
      yield;
    }
    this.write(HEAD, JSON.stringify(packHead(this.level)));
  }

  private doubtEntities(page: number): void {
    const entities = this.entities.all[page];
    this.stale.set(ENTITIES + page, () => (entities.size > 0 ? packEntities([...entities]) : undefined));
  }

  private doubtRooms(page: number): void {
    this.stale.set(ROOM_DATA + page, () => {
      const roomData = packRoomData(this.level, this.roomIds.all[page]);
      return roomData.length > 0 ? roomData : undefined;
    });
  }

  private doubtArea(cellX: number, cellY: number): void {
    const box = { x: cellX & -AREA_SIDE, y: cellY & -AREA_SIDE, width: AREA_SIDE, height: AREA_SIDE };
    this.stale.set(`${AREA}${box.x},${box.y}`, () => {
      const area = packArea(this.level, box);
      return Object.values(area).some((list) => list.length > 0) ? area : undefined;
    });
  }
}

/** The record that a level's sections add up to. It is still to be checked. */
export function joinSections(sections: Sections): LevelRecord {
  try {
    if (sections.has(WHOLE)) return JSON.parse(sections.get(WHOLE)!);
    const { discovered, stream, ...head }: HeadSection = JSON.parse(sections.get(HEAD)!);
    const areas = [...sections.keys()]
      .filter((name) => name.startsWith(AREA))
      .sort()
      .map((name): AreaSection => JSON.parse(sections.get(name)!));
    const kinds = new Table<KindRecord>();
    const list = pagesOf<LevelRecord['entities']>(sections, ENTITIES).flatMap(([, page]) => {
      const indexes = splitKinds(page.kinds).map((kind) => kinds.indexOf(kind));
      const entities = splitRuns(page.list);
      for (const entity of entities) entity[1] = indexes[entity[1]];
      return entities;
    });
    return {
      ...head,
      ...(JSON.parse(sections.get(GROUND)!) as GroundSection),
      roomData: pagesOf<RoomDataSection>(sections, ROOM_DATA).flatMap(([, page]) => page),
      entities: joinRuns({ kinds: kinds.items, list }),
      discovered: { ...discovered, blocks: areas.flatMap(({ blocks }) => blocks) },
      tiles: areas.flatMap(({ tiles }) => tiles),
      ...(stream && { stream: { ...stream, chunks: areas.flatMap(({ chunks }) => chunks) } }),
    };
  } catch {
    throw malformed('a part of one of its floors is missing or unreadable');
  }
}

function pagesOf<Page>(sections: Sections, prefix: string): [number, Page][] {
  return [...sections]
    .filter(([name]) => name.startsWith(prefix))
    .map(([name, text]): [number, Page] => [Number(name.slice(prefix.length)), JSON.parse(text)])
    .sort(([a], [b]) => a - b);
}

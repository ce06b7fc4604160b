import { quote } from '../errors';
import { checkData, createEntity, type Entity } from '../level/entity';
import type { Room } from '../level/room';
import { type Box, contains, type Size } from '../space/geometry';
import { packData, unpackData } from './data';
import { copyJson, malformed } from './envelope';
import type { LevelRecord } from './record';
import { Table } from './table';

type BoxRecord = [x: number, y: number, width: number, height: number];

export function packEntities(entities: readonly Entity[]): LevelRecord['entities'] {
  const kinds = new Table<[string, string, boolean]>();
  const list = entities.map(({ id, kind, variant, solid, x, y, data }) => {
    const head = [id, kinds.indexOf([kind, variant, solid]), x, y];
    const isBare = Object.keys(data).length === 0;
    checkData(kind, data);
    return isBare ? head : [...head, packData(data, `The data of ${kind} ${quote(id)}`)];
  });
  return { kinds: kinds.items, list: list as LevelRecord['entities']['list'] };
}

export function unpackEntities({ kinds, list }: LevelRecord['entities'], bounds: Box): Entity[] {
  const ids = new Set<string>();
  return list.map(([id, kindIndex, x, y, data]) => {
    if (ids.has(id) || !kinds[kindIndex] || !contains(bounds, x, y)) {
      throw malformed(`entity ${quote(id)} is listed twice, of no kind, or off the map`);
    }
    ids.add(id);
    const [kind, variant, solid] = kinds[kindIndex];
    try {
      return createEntity(id, { kind, variant, solid, x, y, data: data && unpackData(data) });
    } catch (error) {
      throw malformed(`entity ${quote(id)} is faulty. ${(error as Error).message.slice(0, -1)}`);
    }
  });
}

export function packRooms(rooms: readonly Room[]): LevelRecord['rooms'] {
  const packBox = ({ x, y, width, height }: Box): BoxRecord => [x, y, width, height];
  return rooms.map((room) => {
    const { id, kind, interior, role, name, tags, depth, links, onMainPath } = room;
    const more = copyJson(
      { role, name, tags: tags as string[], depth, links: links as string[], onMainPath },
      'A room',
    );
    return [id, kind, packBox(room), packBox(interior), more];
  });
}

/** No room may be larger than `most`. */
export function unpackRooms(rooms: LevelRecord['rooms'], most: Size): Room[] {
  const unpackBox = ([x, y, width, height]: BoxRecord): Box => ({ x, y, width, height });
  return rooms.map(([id, kind, outside, inside, more]) => {
    const room = { id, kind, ...unpackBox(outside), interior: unpackBox(inside), ...more };
    if (room.width > most.width || room.height > most.height) throw malformed(`room ${quote(id)} is too large`);
    return room;
  });
}

import { quote } from '../../base/errors';
import { type Box, contains, type Size } from '../../base/geometry';
import { checkData, createEntity, type Entity } from '../entity';
import type { Room } from '../room';
import { packData, unpackData } from './data';
import { splitRuns } from './entity-runs';
import { copyJson, malformed } from './envelope';
import { packMask, unpackMask } from './mask';
import type { LevelRecord } from './schema';

type BoxRecord = [x: number, y: number, width: number, height: number];

export function packEntities(entities: readonly Entity[]): LevelRecord['entities'] {
  const kinds: LevelRecord['entities']['kinds'] = [];
  // By kind, then variant, then whether solid and mounted. A key of them all would take longer to make than the rest of the work.
  const indexes = new Map<string, Map<string, number[]>>();
  const list = entities.map(({ id, kind, variant, solid, mounted, x, y, data }) => {
    const variants = indexes.get(kind) ?? indexes.set(kind, new Map()).get(kind)!;
    const forms = variants.get(variant) ?? variants.set(variant, []).get(variant)!;
    const index = (forms[Number(solid) + (mounted ? 2 : 0)] ??=
      kinds.push(mounted ? [kind, variant, solid, true] : [kind, variant, solid]) - 1);
    checkData(kind, data);
    if (Object.keys(data).length === 0) return [id, index, x, y];
    return [id, index, x, y, packData(data, () => `The data of ${kind} ${quote(id)}`)];
  });
  return { kinds, list: list as LevelRecord['entities']['list'] };
}

export function unpackEntities({ kinds, list }: LevelRecord['entities'], bounds: Box): Entity[] {
  const ids = new Set<string>();
  return splitRuns(list).map(([id, kindIndex, x, y, data]) => {
    if (ids.has(id) || !kinds[kindIndex] || !contains(bounds, x, y)) {
      throw malformed(`entity ${quote(id)} is listed twice, of no kind, or off the map`);
    }
    ids.add(id);
    const [kind, variant, solid, mounted] = kinds[kindIndex];
    try {
      return createEntity(id, { kind, variant, solid, mounted, x, y, data: data && unpackData(data) });
    } catch (error) {
      throw malformed(`entity ${quote(id)} is faulty. ${(error as Error).message.slice(0, -1)}`);
    }
  });
}

/** A level keeps the data of its rooms apart, since that alone changes. A chunk keeps what its generator gave. */
export function packRooms(rooms: readonly Room[], withData: boolean): LevelRecord['rooms'] {
  const packBox = ({ x, y, width, height }: Box): BoxRecord => [x, y, width, height];
  return rooms.map((room) => {
    const { id, kind, interior, role, name, node, tags, floor, rugs, depth, links, onMainPath, mask } = room;
    const data =
      withData && Object.keys(room.data).length > 0 ? packData(room.data, `The data of room ${quote(id)}`) : undefined;
    const more = copyJson(
      { role, name, node, tags, floor, rugs, depth, links, onMainPath, mask: mask && packMask(mask), data },
      'A room',
    ) as LevelRecord['rooms'][number][4];
    return [id, kind, packBox(room), packBox(interior), more];
  });
}

/** No room may be larger than `most`. */
export function unpackRooms(rooms: LevelRecord['rooms'], most: Size): Room[] {
  const unpackBox = ([x, y, width, height]: BoxRecord): Box => ({ x, y, width, height });
  return rooms.map(([id, kind, outside, inside, { mask, data = {}, ...more }]) => {
    const [bounds, interior] = [unpackBox(outside), unpackBox(inside)];
    if ([bounds, interior].some(({ width, height }) => width > most.width || height > most.height))
      throw malformed(`room ${quote(id)} is too large`);
    if (mask?.some((corner, index) => corner <= mask[index - 1] || corner >= interior.width * interior.height))
      throw malformed(`the mask of room ${quote(id)} does not fit it`);
    const shape = mask && { mask: unpackMask(mask, interior) };
    return { id, kind, ...bounds, interior, ...more, ...shape, data: unpackData(data) };
  });
}

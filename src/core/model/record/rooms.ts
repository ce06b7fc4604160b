import { quote } from '../../base/errors';
import { type Box, grow, isSameBox, type Size } from '../../base/geometry';
import type { Room } from '../room';
import { packData, unpackData } from './data';
import { copyJson, malformed } from './envelope';
import { packMask, unpackMask } from './mask';
import { type RoomFacts, withoutUnsetEnd } from './room-schema';
import type { LevelRecord } from './schema';

type BoxRecord = [x: number, y: number, width: number, height: number];

const packBox = ({ x, y, width, height }: Box): BoxRecord => [x, y, width, height];
const unpackBox = ([x, y, width, height]: BoxRecord): Box => ({ x, y, width, height });

/**
 * A finite level saves its rooms' data separately, since only that can change. A chunk passes `withData`, to keep the
 * data that its generator gave.
 */
export function packRooms(rooms: readonly Room[], withData: boolean): LevelRecord['rooms'] {
  return rooms.map((room) => {
    const { id, kind, interior, role, name, node, tags, floor, rugs, depth, links, onMainPath, mask } = room;
    const data =
      withData && Object.keys(room.data).length > 0 ? packData(room.data, `The data of room ${quote(id)}`) : undefined;
    const rugList = rugs?.map((rug) => [rug.variant, ...packBox(rug)]);
    const isMain = onMainPath === undefined ? undefined : Number(onMainPath);
    const facts = [tags, floor, depth, links, isMain, mask && packMask(mask), rugList, role, name, node, data];
    facts.push(
      room.building,
      room.posts?.map(({ x, y }) => [x, y]),
    );
    const bounds = isSameBox(room, grow(interior, 1)) ? 1 : packBox(room);
    return [id, kind, bounds, packBox(interior), copyJson(withoutUnsetEnd(facts), 'A room') as RoomFacts];
  });
}

/** No room may be larger than `most`. */
export function unpackRooms(rooms: LevelRecord['rooms'], most: Size): Room[] {
  return rooms.map(([id, kind, outside, inside, facts]) => {
    const { mask, data = {}, ...more }: NamedFacts = Array.isArray(facts) ? nameFacts(facts) : facts;
    const interior = unpackBox(inside);
    const bounds = outside === 1 ? grow(interior, 1) : unpackBox(outside);
    if ([bounds, interior].some(({ width, height }) => width > most.width || height > most.height))
      throw malformed(`room ${quote(id)} is too large`);
    if (mask?.some((corner, index) => corner <= mask[index - 1] || corner >= interior.width * interior.height))
      throw malformed(`the mask of room ${quote(id)} does not fit it`);
    const shape = mask && { mask: unpackMask(mask, interior) };
    return { id, kind, ...bounds, interior, ...more, ...shape, data: unpackData(data) };
  });
}

type NamedFacts = Partial<Omit<Room, 'mask'>> & { mask?: number[] };

function nameFacts(facts: RoomFacts): NamedFacts {
  const [tags, floor, depth, links, isMain, mask, rugList, role, name, node, data, building, postList] = facts;
  const posts = postList?.map(([x, y]) => ({ x, y }));
  const rugs = rugList?.map(([variant, ...box]) => ({ variant, ...unpackBox(box) }));
  const onMainPath = typeof isMain === 'number' ? isMain === 1 : undefined;
  const all = { role, name, node, tags, floor, rugs, depth, links, onMainPath, mask, data, building, posts };
  return Object.fromEntries(Object.entries(all).filter(([, value]) => value !== undefined && value !== null));
}

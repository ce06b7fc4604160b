import { DungeonError } from '../../base/errors';
import { type Box, grow, intersect, overlaps } from '../../base/geometry';
import { noiseAt } from '../../base/noise';
import type { Random } from '../../base/random';
import { repeat, type Steps } from '../../base/steps';
import { Mark } from '../../kit/marks';
import { isReservedRoom } from '../../kit/placement/spots';
import { cutDoorway } from '../../kit/terrain/cut-doorway';
import type { WorkingDraft } from '../../kit/working-draft';
import { cutIntoZones, mostZones } from './zones';

/** The colours of the locks, in the order that the player meets them. */
export const LOCK_COLOURS = ['red', 'blue', 'green', 'yellow', 'purple', 'orange', 'white', 'teal'] as const;

/** How far the rock of an irregular dividing wall may bulge to either side. */
const BULGE = 4;

/**
 * Divides the map into a chain of zones by reserved walls, with one locked door between each zone and the next. It is
 * done before any carving, so no generator can leave a way around a lock.
 */
export function* buildGates(draft: WorkingDraft, locks: number, isRagged: boolean): Steps {
  if (locks >= mostZones(draft)) {
    throw new DungeonError(
      `Option "locks" is ${locks}, but at most ${mostZones(draft) - 1} fit in ${draft.width} x ${draft.height} with this ` +
        '"passageWidth" and "minWall". Ask for fewer, or use a larger "width" and "height".',
    );
  }
  const random = draft.random.fork('locks');
  const zones = cutIntoZones(draft, locks + 1, random);
  const { minWall } = draft;
  const divides = zones
    .flatMap(({ x, y, width, height }) => [
      { x: x + width, y: y - minWall.height, width: minWall.width, height: height + 2 * minWall.height },
      { x: x - minWall.width, y: y + height, width: width + 2 * minWall.width, height: minWall.height },
    ])
    .filter(({ x, y }) => x < draft.width - 1 && y < draft.height - 1);
  for (const divide of divides) draft.reserve(divide);
  const gaps = zones.slice(1).map((zone, index) => addGate(draft, zones[index], zone, LOCK_COLOURS[index], random));
  const roomToBulge = Math.min(...zones.flatMap(({ width, height }) => [width, height])) - 2 * draft.passageWidth - 4;
  const reach = isRagged ? Math.min(BULGE, Math.floor(roomToBulge / 3)) : 0;
  if (reach > 0) for (const divide of divides) yield* roughen(draft, divide, reach, gaps, random.salt());
  draft.zones = zones;
}

function addGate(draft: WorkingDraft, from: Box, to: Box, colour: string, random: Random): Box {
  const { minWall, passageWidth } = draft;
  const isStacked = from.y + from.height <= to.y || to.y + to.height <= from.y;
  const reach = (zone: Box): Box => (isStacked ? grow(zone, 0, minWall.height) : grow(zone, minWall.width, 0));
  const shared = intersect(reach(from), reach(to));
  // The wall on either side of the doorway must still be a whole block.
  const offset = (side: 'width' | 'height'): number =>
    random.int(minWall[side] + 1, shared[side] - minWall[side] - passageWidth - 1);
  const gap = isStacked
    ? { ...shared, x: shared.x + offset('width'), width: passageWidth }
    : { ...shared, y: shared.y + offset('height'), height: passageWidth };
  const door = cutDoorway(draft, gap, isStacked ? 'x' : 'y', 'locked');
  door.data.lock = colour;
  draft.plannedDoors.push(door);
  draft.requiredDoors.push(door);
  return gap;
}

/** Adds uneven rock along a dividing wall, so that a cave does not end at a straight line. */
function roughen(draft: WorkingDraft, divide: Box, reach: number, gaps: readonly Box[], salt: number): Steps {
  const { minWall, passageWidth } = draft;
  const approaches = gaps.map((gap) => grow(gap, passageWidth + 1));
  const isUpright = divide.height > divide.width;
  return repeat(Math.max(divide.width, divide.height) - (isUpright ? minWall.height : minWall.width), 16, (along) => {
    const before = Math.floor((reach + 1) * noiseAt(salt, along / 2.5, 0));
    const after = Math.floor((reach + 1) * noiseAt(salt, along / 2.5, 9));
    const heap = isUpright
      ? { x: divide.x - before, y: divide.y + along, width: divide.width + before + after, height: minWall.height }
      : { x: divide.x + along, y: divide.y - before, width: minWall.width, height: divide.height + before + after };
    if (!approaches.some((approach) => overlaps(approach, heap))) draft.reserve(heap);
  });
}

/** Digs a chamber in any zone that the generator left almost solid, so that there is somewhere to put its key. */
export function* openEmptyZones(draft: WorkingDraft): Steps {
  for (const zone of draft.zones) {
    // A chamber dug among rooms would go through their walls.
    if (
      draft.rooms.some((room) => room.kind === 'room' && overlaps(room.interior, zone) && !isReservedRoom(draft, room))
    )
      continue;
    const enough = Math.min(200, (zone.width * zone.height) / 6);
    let open = 0;
    yield* repeat(zone.height, zone.width, (row) => {
      if (open < enough) open += countFreeFloor(draft, (zone.y + row) * draft.width + zone.x, zone.width);
    });
    if (open < enough)
      draft.fill(grow(zone, -Math.max(1, (zone.width - 9) >> 1), -Math.max(1, (zone.height - 7) >> 1)), draft.paving);
  }
}

function countFreeFloor({ grid: { codes, palette }, marks }: WorkingDraft, first: number, length: number): number {
  let count = 0;
  for (let cell = first | 0, end = (first + length) | 0; cell < end; cell++)
    if (!(marks[cell] & Mark.Reserved)) count += palette.walkable[codes[cell]];
  return count;
}

import { type CellTest, findCell } from '../../base/cells';
import { type Box, type Cell, centreOf, overlaps } from '../../base/geometry';
import type { Random } from '../../base/random';
import type { Room } from '../../model/room';
import type { Draft } from '../draft';
import { Mark } from '../marks';
import { squareFits } from '../stays-joined';
import { countNearerThan, farthestOf, type Flooded } from '../terrain/distances';
import type { WorkingDraft } from '../working-draft';

/** Some cells to choose from. */
export interface Spots {
  /** Picks one at random. Without this they are tried in order. */
  roll?(): Cell;
  /** The first that passes a test. */
  find(test: CellTest): Cell | undefined;
}

/** How many random cells are tried for a roomy spot before a plainer one will do. */
const TRIES = 150;

/**
 * Finds a cell that `accept` allows. It prefers one that has free cells all around it, is in a room, and is outside any
 * included prefab.
 */
export function findSpot(draft: WorkingDraft, spots: Spots, accept: CellTest): Cell | undefined {
  const isFree = (x: number, y: number): boolean => draft.canPlace(x, y, false);
  const isRoomy: CellTest = (x, y) => squareFits(isFree, x - 1, y - 1, 3) && accept(x, y);
  if (!spots.roll) return spots.find(isRoomy) ?? spots.find(accept);
  for (let tried = 0; tried < TRIES; tried++) {
    const { x, y } = spots.roll();
    if (tried < TRIES / 2 && draft.rooms.length > 0 && !draft.isMarked(x, y, Mark.Room)) continue;
    if (!draft.isReserved(x, y) && isRoomy(x, y)) return { x, y };
  }
  return spots.find((x, y) => !draft.isReserved(x, y) && accept(x, y)) ?? spots.find(accept);
}

/**
 * Whether a room was there before the generator ran, as an included prefab or a secret room is. Those have their own
 * contents.
 */
export function isReservedRoom(draft: Draft, { interior }: Room): boolean {
  const { x, y } = centreOf(interior);
  return draft.isReserved(x, y);
}

/** The cells of a zone. Random picks favour its rooms. */
export function anySpots(draft: WorkingDraft, zone: Box, random: Random): Spots {
  const rooms = draft.rooms.filter((room) => overlaps(room.interior, zone) && !isReservedRoom(draft, room));
  return {
    roll() {
      const box = rooms.length > 0 && random.chance(0.9) ? random.pick(rooms).interior : zone;
      return { x: box.x + random.int(0, box.width - 1), y: box.y + random.int(0, box.height - 1) };
    },
    find: (test) => findCell(zone, test),
  };
}

/** The cells that are at least `share` of the farthest walk away, farthest first. */
export function farSpots({ width }: WorkingDraft, reach: Flooded, share: number, random: Random): Spots {
  const { order } = reach;
  const first = countNearerThan(reach, share * farthestOf(reach));
  const cellAt = (place: number): Cell => ({ x: order[place] % width, y: Math.floor(order[place] / width) });
  return {
    roll: () => cellAt(random.int(first, order.length - 1)),
    find(test) {
      for (let place = order.length - 1; place >= first; place--) {
        const cell = cellAt(place);
        if (test(cell.x, cell.y)) return cell;
      }
      return undefined;
    },
  };
}

/** Some cells, the best first. */
export function listedSpots(cells: readonly Cell[]): Spots {
  return { find: (test) => cells.find(({ x, y }) => test(x, y)) };
}

import { type Box, type Cell, type Doorway, type Outline, type Piece, type Size } from '../../../kit';
import { sideAlong, type Spacing } from './spacing';

/** A node on the edge of a footprint, through which a link may leave the room. */
export interface Port extends Cell {
  /** The direction that it leads in, as an index into `STEPS`. */
  readonly way: number;
  /** How many cells lie between the room and the edge of its footprint. */
  readonly depth: number;
  /** How many cells the doorway is off the corridor's line. If it is not 0, the corridor has a kink. */
  readonly kink: number;
  readonly doorway?: Doorway;
}

/** One way for a room to sit on the lattice. Its `width` and `height` are in nodes. */
export interface Footprint extends Size {
  /** The inside of the room, in cells from the corner of the first node. */
  readonly core: Box;
  /** In clockwise order. */
  readonly ports: readonly Port[];
  readonly piece?: Piece;
  readonly isInside?: (x: number, y: number) => boolean;
  /** The tags of its shape. */
  readonly tags?: readonly string[];
}

/**
 * The footprint of a room that is not a prefab. Ports in its corners are left out if it has at least `wanted` others.
 */
export function carvedFootprint(spacing: Spacing, core: Box, outline: Outline | undefined, wanted: number): Footprint {
  const { passageWidth, pitch } = spacing;
  const size = blockFor(spacing, core);
  const [ports, inner]: Port[][] = [[], []];
  for (let way = 0; way < 4; way++) {
    const across = sideAlong(way + 1);
    const own: Port[] = [];
    const ownInner: Port[] = [];
    for (let lane = 0; lane < size[across]; lane++) {
      const first = lane * pitch[across] + (way & 1 ? spacing.lane.y - core.y : spacing.lane.x - core.x);
      if (first < 0 || first + passageWidth > core[across] || outline?.approach(way, first).length) continue;
      own.push(portAt(spacing, size, core, way, lane));
      if (first > 0 && first + passageWidth < core[across]) ownInner.push(own.at(-1)!);
    }
    ports.push(...own);
    inner.push(...(ownInner.length > 0 ? ownInner : own));
  }
  const chosen = clockwise(inner.length >= wanted ? inner : ports);
  return { ...size, core, ports: chosen, isInside: outline?.has, tags: outline?.tags };
}

/**
 * The footprint of a prefab, placed `shift` cells from the corner of its block. If a doorway does not line up with the
 * lattice, that side of the block gets an extra row of nodes for a kink in the corridor. Without `mayKink`, the doorway
 * is not used.
 */
export function drawnFootprint(spacing: Spacing, piece: Piece, shift: Cell, mayKink: boolean): Footprint {
  const { pitch, lane } = spacing;
  const offsetOf = ({ way, door }: Doorway, { x, y }: Cell): number =>
    way & 1 ? door.y - piece.core.y + y - lane.y : door.x - piece.core.x + x - lane.x;
  const misses = (doorway: Doorway): boolean => offsetOf(doorway, shift) % pitch[sideAlong(doorway.way + 1)] !== 0;
  const [north, east, south, west] = [0, 1, 2, 3].map((side) =>
    Number(mayKink && piece.doorways.some((doorway) => doorway.way === side && misses(doorway))),
  );
  const core = { ...piece.core, x: shift.x + west * pitch.width, y: shift.y + north * pitch.height };
  const tight = blockFor(spacing, core);
  const size = { width: tight.width + east, height: tight.height + south };

  const ports: Port[] = [];
  for (let way = 0; way < 4; way++) {
    const across = sideAlong(way + 1);
    const doorways = piece.doorways.filter((doorway) => doorway.way === way && (mayKink || !misses(doorway)));
    let free = 0;
    doorways.sort((a, b) => offsetOf(a, core) - offsetOf(b, core));
    for (const doorway of doorways) {
      const offset = offsetOf(doorway, core);
      const near = [Math.floor, Math.ceil].map((round) => round(offset / pitch[across]));
      const taken = near.find((each) => each * pitch[across] >= free && each < size[across]);
      if (taken === undefined || offset < free) continue;
      free = Math.max(offset, taken * pitch[across]) + pitch[across];
      ports.push({ ...portAt(spacing, size, core, way, taken), kink: offset - taken * pitch[across], doorway });
    }
  }
  return { ...size, core, ports: clockwise(ports), piece };
}

/** Whether another room can stand wall to wall at a port. Where a room does not fill its nodes, that wall is thicker. */
export function isFlush({ pitch }: Spacing, { depth, kink, way }: Port): boolean {
  return kink === 0 && depth < pitch[sideAlong(way)];
}

function blockFor(spacing: Spacing, { x, y, width, height }: Box): Size {
  return { width: spacing.nodesFor(x + width, 'width'), height: spacing.nodesFor(y + height, 'height') };
}

function portAt(spacing: Spacing, { width, height }: Size, core: Box, way: number, lane: number): Port {
  const depth = [
    core.y,
    spacing.cellsIn(width, 'width') - core.x - core.width,
    spacing.cellsIn(height, 'height') - core.y - core.height,
    core.x,
  ][way];
  const x = way & 1 ? (way === 1 ? width - 1 : 0) : lane;
  const y = way & 1 ? lane : way === 2 ? height - 1 : 0;
  return { x, y, way, depth, kink: 0, doorway: undefined };
}

function clockwise(ports: Port[]): Port[] {
  return ports.sort((a, b) => a.way - b.way || (a.x + a.y - b.x - b.y) * (a.way < 2 ? 1 : -1));
}

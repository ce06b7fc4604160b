import {
  type Box,
  type Cell,
  contains,
  DungeonError,
  finish,
  grow,
  intersect,
  keepRecent,
  Lattice,
  type LatticeGround,
  moved,
  type Outline,
  overlaps,
  Owner,
  type Scratch,
  type Size,
  STEPS,
  type Streamer,
  type StreamSetup,
} from '../../kit';
import type { RoomBlock } from '../shared/place-rooms';
import { type ShapeChoice, shaperOf } from '../shared/shapes-option';
import { chooseLinks } from './choose-links';
import { EndlessRooms, type RoomPlot } from './endless-rooms';
import type { RoomsOptions } from './finite';
import { addStatue } from './shaped';
import { ShapedCorridors } from './shaped-corridors';

interface StreamedOptions extends RoomsOptions {
  shapes: readonly ShapeChoice[];
  corridorVariety: number;
  furniture: boolean;
}

const SHORT_WAY = 4;

/** What one chunk adds to the castle, in the level's cells. */
interface ChunkPlan {
  rooms: { interior: Box; outline?: Outline }[];
  floors: Box[];
  statues: Cell[];
  doors: (Cell & { axis: 'x' | 'y' })[];
}

/** The line of nodes that a chunk shares with a neighbour, and the node on that line where the two chunks join. */
interface Edge {
  nodes: Box;
  crossing: Box;
}

/**
 * The streamed form of `rooms`. Each chunk connects all the rooms that reach into it, with the same corridors as a
 * finite floor. Two neighbouring chunks are therefore connected through any room that lies across their border. If
 * there is none, they connect at their join.
 */
export function streamRooms(options: StreamedOptions, setup: StreamSetup): Streamer {
  if (options.rooms > 0)
    throw new DungeonError('Option "rooms" cannot be counted on a streamed level; use "density" in its place.');
  const layout = new EndlessRooms(setup, options.density, options.roomSize, shaperOf(options.shapes, setup));
  let scratch: Scratch;
  const planOf = keepRecent((chunk) => plan(chunk, layout, options, setup, scratch));
  return {
    joins: false,
    tunnels: false,
    *carve(draft) {
      const { window } = draft;
      scratch = draft.scratch;
      const chunks = setup.chunking.chunksIn(window);
      for (const chunk of chunks) if (!planOf.has(chunk)) yield void planOf(chunk);
      draft.tidiesDoors = options.doors;
      // A door may be removed because of another at the far end of a short corridor, so doors just outside the chunk
      // are needed too.
      const near = grow(draft.toLevel(draft.chunk), 2 * draft.passageWidth + SHORT_WAY);
      for (const { floors, doors, statues } of chunks.map((chunk) => planOf(chunk))) {
        for (const box of floors) if (overlaps(box, window)) draft.fill(draft.fromLevel(box), 'floor');
        for (const { x, y, axis } of doors) if (contains(near, x, y)) draft.addDoor(x - window.x, y - window.y, axis);
        for (const statue of statues) if (contains(near, statue.x, statue.y)) addStatue(draft, draft.fromLevel(statue));
      }
      const { x, y } = draft.toLevel(draft.chunk);
      for (const { interior, outline } of planOf(setup.chunking.chunkOf(x, y)).rooms)
        draft.addRoom({
          interior: draft.fromLevel(interior),
          mask: outline?.mask.slice(),
          tags: outline?.tags?.slice(),
        });
    },
  };
}

function plan(
  chunk: Cell,
  layout: EndlessRooms,
  options: StreamedOptions,
  setup: StreamSetup,
  scratch: Scratch,
): ChunkPlan {
  const area = layout.nodesOf(chunk);
  const rooms = layout.roomsAround(chunk).filter((room) => overlaps(room, area));
  const edges = edgesOf(chunk, layout, setup);
  // Where no room lies on an edge, its crossing is joined as if it were a room of one node.
  const bare = edges.filter(({ nodes }) => !rooms.some((room) => overlaps(room, nodes)));
  const places: RoomPlot[] = [...rooms, ...bare.map(({ crossing }) => crossing)];
  const { width, height } = grow(layout.cellsOf(area), 1);
  const random = setup.random.fork(`corridors/${chunk.x},${chunk.y}`);
  const sketch = new Sketch(width, height, setup.passageWidth, setup.minWall, scratch);
  const lattice = finish(Lattice.over(sketch));
  leaveSharedNodes(lattice, chunk, setup);
  const blocks = places.map((room, index): RoomBlock => {
    const { x, y, width: across, height: down } = intersect(room, area);
    const whole = { column: room.x - area.x + 1, row: room.y - area.y + 1 };
    const block = { column: x - area.x + 1, row: y - area.y + 1, across, down, outline: room.outline, whole };
    for (let row = 0, node = lattice.firstNode(block); row < down; row++, node += lattice.columns) {
      lattice.owners.fill(index + 1, node, node + across);
    }
    return block;
  });
  // Rooms that are shared between chunks already close some loops, so only some chunks add more.
  const links = finish(chooseLinks(lattice, blocks, random, random.chance(options.loops) ? options.loops : 0));
  const corridors = new ShapedCorridors(lattice, blocks, random, options.doors);
  // Two rooms on one edge would be joined by the chunks on both sides of it, so alternate chunks leave that to their
  // neighbour.
  const leftToOthers = (chunk.x + chunk.y) & 1 ? edges : [];
  for (const pair of links) {
    const isOn = ({ nodes }: Edge): boolean => pair.every((number) => overlaps(places[number - 1], nodes));
    if (!leftToOthers.some(isOn)) corridors.join(...pair);
  }
  // Each room is counted by about two chunks, and about one try in four finds space.
  for (let tries = 2 * options.deadEnds * rooms.length; tries > random.next(); tries--) corridors.addDeadEnd();
  barRim(lattice);
  const statues = finish(corridors.vary(options.corridorVariety));

  const corner = layout.cellsOf(area);
  const drawn = lattice.boxOf(lattice.columns + 1);
  const toLevel = <Placed extends Cell>(placed: Placed): Placed => ({
    ...placed,
    x: placed.x - drawn.x + corner.x,
    y: placed.y - drawn.y + corner.y,
  });
  const interiors = rooms.map((room) => layout.cellsOf(room));
  const isInRoomWall = (door: Cell): boolean =>
    interiors.some((interior) => contains(grow(interior, 1), door.x, door.y));
  const doors = sketch.doors.map(toLevel).filter(isInRoomWall);
  const floors = rooms.flatMap(
    ({ outline }, index) => outline?.boxes.map((box) => moved(box, interiors[index])) ?? interiors[index],
  );
  return {
    rooms: rooms.map(({ outline }, index) => ({ interior: interiors[index], outline })),
    floors: [...floors, ...sketch.floors.map(toLevel)],
    doors,
    statues: options.furniture ? statues.map(toLevel) : [],
  };
}

/**
 * A chunk cannot know what its neighbour digs beside the nodes that they share, so no corridor may be widened onto
 * those nodes.
 */
function barRim({ owners, columns, rows }: Lattice<Sketch>): void {
  owners.fill(Owner.Barred, columns, 2 * columns).fill(Owner.Barred, (rows - 2) * columns);
  for (let row = 2; row < rows - 1; row++) owners.fill(Owner.Barred, row * columns - 2, row * columns + 2);
}

/** If two chunks both dug along the nodes that they share, the borders would show as lines of corridor. */
function leaveSharedNodes({ owners, columns, rows }: Lattice<Sketch>, chunk: Cell, { chunking }: StreamSetup): void {
  if (contains(chunking.range, chunk.x + 1, chunk.y)) {
    for (let row = 1; row < rows - 1; row++) owners[(row + 1) * columns - 2] = Owner.Barred;
  }
  // The last nodes of the bottom row stay usable, since they may be the only route to a room that just touches the
  // corner.
  if (contains(chunking.range, chunk.x, chunk.y + 1))
    owners.fill(Owner.Barred, (rows - 2) * columns, (rows - 1) * columns - 3);
}

function edgesOf(chunk: Cell, layout: EndlessRooms, { chunking }: StreamSetup): Edge[] {
  return STEPS.flatMap((step) => {
    const other = { x: chunk.x + step.x, y: chunk.y + step.y };
    if (!contains(chunking.range, other.x, other.y)) return [];
    const nodes = intersect(layout.nodesOf(chunk), layout.nodesOf(other));
    const joins = chunking.joinsOf(step.x + step.y > 0 ? other : chunk);
    const join = joins[step.x === 0 ? joins.length - 1 : 0];
    const { x, y } = layout.nodeAt(join.x, join.y);
    return { nodes, crossing: { x: step.x ? nodes.x : x, y: step.y ? nodes.y : y, width: 1, height: 1 } };
  });
}

/** Records what is carved instead of carving it, since the result is needed in the drafts of up to nine chunks. */
class Sketch implements LatticeGround {
  readonly floors: Box[] = [];
  readonly doors: ChunkPlan['doors'] = [];
  readonly hasReserved = false;

  constructor(
    readonly width: number,
    readonly height: number,
    readonly passageWidth: number,
    readonly minWall: Size,
    readonly scratch: Scratch,
  ) {}

  isReserved(): boolean {
    return false;
  }

  isWalkable(): boolean {
    return false;
  }

  fillRect(x: number, y: number, width: number, height: number): void {
    this.floors.push({ x, y, width, height });
  }

  addDoor(x: number, y: number, axis: 'x' | 'y'): void {
    this.doors.push({ x, y, axis });
  }
}

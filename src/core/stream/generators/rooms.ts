import { Draft } from '../../generation/draft';
import { finish } from '../../generation/steps';
import { furnishCastleRoom } from '../../generators/castle';
import { BARRED, type Block, firstNode, Lattice } from '../../generators/lattice';
import { chooseLinks } from '../../generators/rooms/choose-links';
import { Corridors } from '../../generators/rooms/corridors';
import { footprintOf } from '../../level/entity';
import type { Range } from '../../random/random';
import { type Box, type Cell, contains, grow, intersect, overlaps, STEPS } from '../../space/geometry';
import { keepRecent } from '../recent';
import type { Streamer, StreamSetup } from '../streamer';
import { RoomLayout } from './room-layout';

interface RoomsOptions {
  density: number;
  roomSize: Range;
  loops: number;
  deadEnds: number;
  doors: boolean;
  furniture: boolean;
}

/** What one chunk adds to the castle, in the level's cells. */
interface ChunkPlan {
  rooms: Box[];
  floors: Box[];
  doors: (Cell & { axis: 'x' | 'y' })[];
}

/** The line of nodes that a chunk shares with a neighbour, and the one of them that is at their join. */
interface Edge {
  nodes: Box;
  crossing: Box;
}

/**
 * An endless castle. Each chunk joins all the rooms that reach into it, by the same corridors as a finite floor. Two
 * neighbours therefore meet in any room that lies across their border, and only where none does, at their join.
 */
export function streamRooms(options: RoomsOptions, setup: StreamSetup): Streamer {
  const layout = new RoomLayout(setup, options.density, options.roomSize);
  const planOf = keepRecent((chunk) => plan(chunk, layout, options, setup));
  return {
    joins: false,
    tunnels: false,
    *carve(draft) {
      const { window } = draft;
      const chunks = setup.chunking.chunksIn(window);
      for (const chunk of chunks) if (!planOf.has(chunk)) yield void planOf(chunk);
      const near = grow(draft.toLevel(draft.chunk), 2 * draft.passageWidth);
      for (const { floors, doors } of chunks.map((chunk) => planOf(chunk))) {
        for (const box of floors) if (overlaps(box, window)) draft.fill(draft.fromLevel(box), 'floor');
        for (const { x, y, axis } of doors) if (contains(near, x, y)) draft.addDoor(x - window.x, y - window.y, axis);
      }
      const { x, y } = draft.toLevel(draft.chunk);
      for (const room of planOf(setup.chunking.chunkOf(x, y)).rooms) draft.addRoom({ interior: draft.fromLevel(room) });
    },
    furnish(draft) {
      if (options.furniture) for (const room of draft.rooms) furnishCastleRoom(draft, room, setup.random.fork(room.id));
    },
  };
}

function plan(chunk: Cell, layout: RoomLayout, options: RoomsOptions, setup: StreamSetup): ChunkPlan {
  const area = layout.nodesOf(chunk);
  const rooms = layout.roomsAround(chunk).filter((room) => overlaps(room, area));
  const edges = edgesOf(chunk, layout, setup);
  // Where no room lies on an edge, its crossing is joined as if it were a room of one node.
  const bare = edges.filter(({ nodes }) => !rooms.some((room) => overlaps(room, nodes)));
  const places = [...rooms, ...bare.map(({ crossing }) => crossing)];
  const { width, height } = grow(layout.cellsOf(area), 1);
  const random = setup.random.fork(`corridors/${chunk.x},${chunk.y}`);
  const { passageWidth, minWall, depth } = setup;
  const sketch = new Sketch({ width, height, passageWidth, minWall, depth, random });
  const lattice = finish(Lattice.over(sketch));
  leaveSharedNodes(lattice, chunk, setup);
  const blocks = places.map((room, index): Block => {
    const { x, y, width: across, height: down } = intersect(room, area);
    const block = { column: x - area.x + 1, row: y - area.y + 1, across, down };
    for (let row = 0, node = firstNode(lattice, block); row < down; row++, node += lattice.columns) {
      lattice.owners.fill(index + 1, node, node + across);
    }
    return block;
  });
  // The rooms that chunks share close loops already, so few chunks add any.
  const links = finish(chooseLinks(lattice, blocks, random, random.chance(options.loops) ? options.loops : 0));
  const corridors = new Corridors(lattice, blocks, random, options.doors);
  // Two rooms on one edge would be joined from both sides of it, so every other chunk leaves them to its neighbour.
  const leftToOthers = (chunk.x + chunk.y) & 1 ? edges : [];
  for (const pair of links) {
    const isOn = ({ nodes }: Edge): boolean => pair.every((number) => overlaps(places[number - 1], nodes));
    if (!leftToOthers.some(isOn)) corridors.join(...pair);
  }
  // Each room is counted by about two chunks, and about one try in four finds space.
  for (let tries = 2 * options.deadEnds * rooms.length; tries > random.next(); tries--) corridors.addDeadEnd();

  const corner = layout.cellsOf(area);
  const drawn = lattice.boxOf(lattice.columns + 1);
  const toLevel = <Placed extends Cell>(placed: Placed): Placed => ({
    ...placed,
    x: placed.x - drawn.x + corner.x,
    y: placed.y - drawn.y + corner.y,
  });
  const interiors = rooms.map((room) => layout.cellsOf(room));
  const doors = sketch.entities
    .map(toLevel)
    .filter((door) => interiors.some((interior) => overlaps(grow(interior, 1), footprintOf(door))))
    .map(({ x, y, data }) => ({ x, y, axis: data.axis ?? 'x' }));
  return { rooms: interiors, floors: [...interiors, ...sketch.floors.map(toLevel)], doors };
}

/** If two chunks both dug along the nodes that they share, the borders would show as lines of corridor. */
function leaveSharedNodes({ owners, columns, rows }: Lattice, chunk: Cell, { chunking }: StreamSetup): void {
  if (contains(chunking.range, chunk.x + 1, chunk.y)) {
    for (let row = 1; row < rows - 1; row++) owners[(row + 1) * columns - 2] = BARRED;
  }
  // The last nodes of the bottom row are spared, as the way to a room that only touches the corner.
  if (contains(chunking.range, chunk.x, chunk.y + 1))
    owners.fill(BARRED, (rows - 2) * columns, (rows - 1) * columns - 3);
}

function edgesOf(chunk: Cell, layout: RoomLayout, { chunking }: StreamSetup): Edge[] {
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

/** A draft that lists what is carved instead of carving it, since that will be wanted in up to nine drafts. */
class Sketch extends Draft {
  readonly floors: Box[] = [];

  override fillRect(x: number, y: number, width: number, height: number): void {
    this.floors.push({ x, y, width, height });
  }
}

import {
  type Block,
  type Box,
  defineGenerator,
  DisjointSets,
  forEachCell,
  Lattice,
  option,
  type Outline,
  Owner,
  type Random,
  type Range,
  repeat,
  type Shaper,
  type Steps,
} from '../../kit';
import { doorsOption, furnishCastle, furnitureOption } from '../shared/castle';
import { CASTLE_POPULATION } from '../shared/population';
import { shaperOf, shapesOption } from '../shared/shapes-option';
import { trimRoom } from './trim';

export const halls = defineGenerator({
  name: 'halls',
  about: 'Overlapping rooms with stretches of wall knocked out: great halls and fragments of wall.',
  populate: () => CASTLE_POPULATION,
  options: {
    density: option.number({
      about: 'The area of all rooms, overlaps counted twice, as a multiple of the map.',
      default: 1.5,
      min: 0.3,
      max: 3,
    }),
    roomSize: option.range({
      about: "The sides of a room's inside, in cells, as nearly as `passageWidth` and `minWall` allow.",
      default: ({ width, height }) => (width * height < 1200 ? [5, 11] : [7, 19]),
      min: 3,
      max: 64,
    }),
    ruin: option.number({
      about: 'The chance that each wall has a stretch knocked out.',
      default: 0.55,
      min: 0,
      max: 1,
    }),
    shapes: shapesOption,
    doors: doorsOption,
    furniture: furnitureOption,
  },
  *carve(draft, { density, roomSize, ruin, shapes, doors }) {
    draft.tidiesDoors = doors;
    const shaper = shaperOf(shapes, draft);
    const random = draft.random.fork('halls');
    const plan = new FloorPlan(yield* Lattice.over(draft));
    yield 'overlap rooms';
    const blocks = yield* scatterBlocks(plan.lattice, random, roomSize, density);
    yield* repeat(blocks.length, 100, (i) => plan.claim(blocks[i], i + 1));
    const narrowest = Math.min(
      ...(['width', 'height'] as const).map((side) => plan.lattice.roomNodes(roomSize, side)[0]),
    );
    yield* repeat(blocks.length, 400, (i) => trimRoom(plan.lattice, blocks[i], i + 1, narrowest > 3 ? 3 : 2));
    yield* repeat(blocks.length, 200, (i) => plan.addRoom(blocks[i], i + 1, random, shaper));
    yield* plan.carve();
    yield 'knock out walls';
    yield* repeat(blocks.length, 50, (i) => plan.knockOutWalls(blocks[i], random, ruin));
    yield* plan.carve(true);
    yield* plan.buildShapes();
    yield 'open doorways';
    yield* plan.openDoorways(random, doors);
  },
  furnish: furnishCastle,
});

/** One room near each point of a loose grid, so that they overlap everywhere and leave no wide gaps. */
function* scatterBlocks(lattice: Lattice, random: Random, roomSize: Range, density: number): Steps<Block[]> {
  const widths = lattice.roomNodes(roomSize, 'width');
  const heights = lattice.roomNodes(roomSize, 'height');
  const plotsIn = (nodes: number, [least, most]: Range): number =>
    Math.max(2, Math.round((2 * nodes * Math.sqrt(density)) / (least + most)));
  const plotsAcross = plotsIn(lattice.columns - 2, widths);
  const plotsDown = plotsIn(lattice.rows - 2, heights);
  const spot = (plot: number, plots: number, spare: number): number =>
    1 + Math.floor(((plot + random.next()) / plots) * (spare - 1));
  const blocks: Block[] = [];
  yield* repeat(plotsAcross * plotsDown, 16, (plot) => {
    const across = random.int(...widths);
    const down = random.int(...heights);
    const column = spot(plot % plotsAcross, plotsAcross, lattice.columns - across);
    const row = spot(Math.floor(plot / plotsAcross), plotsDown, lattice.rows - down);
    insertAnywhere(blocks, { column, row, across, down }, random);
  });
  return blocks;
}

/** Shuffles a list as it grows, since shuffling a long one afterwards could not pause. */
function insertAnywhere<Item>(list: Item[], item: Item, random: Random): void {
  const place = random.int(0, list.length);
  list.push(list[place] ?? item);
  list[place] = item;
}

const enum Gap {
  East = 1,
  South = 2,
}

/** Which nodes are floor, and which gaps between them are open. A later room takes its nodes from earlier ones. */
class FloorPlan {
  private readonly gaps: Uint8Array;
  private readonly joined: DisjointSets;
  /**
   * The rooms that reserved cells cut into. They may lie on both sides of a locked door, so they are not recorded as
   * rooms.
   */
  private readonly cutShort = new Set<number>();
  private readonly shaped: [Box, Outline][] = [];
  /** 1 for each node that a room's shape fills with wall, wholly or in part. No way may lead through it. */
  private readonly walled: Uint8Array;

  constructor(readonly lattice: Lattice) {
    const { scratch } = lattice.draft;
    this.gaps = scratch.bytes(lattice.owners.length);
    this.walled = scratch.bytes(lattice.owners.length);
    this.joined = new DisjointSets(scratch.ints(lattice.owners.length));
  }

  claim(block: Block, number: number): void {
    const { owners, columns } = this.lattice;
    const first = this.lattice.firstNode(block);
    for (let y = 0; y < block.down; y++) {
      for (let node = first + y * columns, end = node + block.across; node < end; node++) {
        if (owners[node] === Owner.Barred) this.cutShort.add(number);
        else owners[node] = number;
      }
    }
  }

  /**
   * Records what is left of a room after later rooms have overlapped it. A room that is still whole may get a shape.
   */
  addRoom(block: Block, number: number, random: Random, shaper?: Shaper): void {
    const { lattice } = this;
    const mask = lattice.maskOf(block, number);
    if (this.cutShort.has(number) || !mask.some((row) => row.includes('.'))) return;
    const interior = lattice.interiorOf(block);
    const isWhole = !mask.some((row) => row.includes('#'));
    const outline = isWhole ? shaper?.pick(interior.width, interior.height, random.salt()) : undefined;
    lattice.draft.addRoom({
      kind: 'hall',
      interior,
      mask: outline?.mask.slice() ?? mask,
      tags: outline?.tags?.slice(),
    });
    if (!outline) return;
    this.shaped.push([interior, outline]);
    forEachCell({ x: block.column, y: block.row, width: block.across, height: block.down }, (column, row) => {
      const node = row * lattice.columns + column;
      const { x, y } = lattice.boxOf(node);
      this.walled[node] = Number(!outline.fits(x - interior.x, y - interior.y));
    });
  }

  /** Restores the wall that each shape has inside its room's box. */
  buildShapes(): Steps {
    const { draft } = this.lattice;
    return repeat(this.shaped.length, 200, (index) => {
      const [interior, outline] = this.shaped[index];
      draft.fill(interior, 'wall');
      outline.carve(draft, interior);
    });
  }

  knockOutWalls({ column, row, across, down }: Block, random: Random, ruin: number): void {
    const { columns } = this.lattice;
    const first = row * columns + column;
    const knockOut = (from: number, stride: number, length: number, gap: Gap): void => {
      if (!random.chance(ruin)) return;
      const stretch = random.int(Math.ceil(0.6 * length), length);
      const skipped = random.int(0, length - stretch);
      // A long gap keeps a fragment of wall standing in its middle.
      const fragment = stretch >= 4 ? skipped + random.int(1, stretch - 2) : -1;
      for (let i = skipped; i < skipped + stretch; i++) {
        if (i !== fragment && this.isInner(from + i * stride, gap)) this.gaps[from + i * stride] |= gap;
      }
    };
    knockOut(first - columns, 1, across, Gap.South);
    knockOut(first + (down - 1) * columns, 1, across, Gap.South);
    knockOut(first - 1, columns, down, Gap.East);
    knockOut(first + across - 1, columns, down, Gap.East);
  }

  /**
   * Carves the floor, the open gaps, and each corner post that no wall touches. With `again`, it does only the nodes
   * beside an open gap.
   */
  carve(again: boolean = false): Steps {
    const { gaps, joined, lattice } = this;
    const { owners, columns } = lattice;
    const isOpen = (node: number, gap: Gap, offset: number): boolean =>
      owners[node] > Owner.Nobody && ((gaps[node] & gap) !== 0 || owners[node] === owners[node + offset]);
    return repeat(owners.length, 8, (node) => {
      if (owners[node] <= Owner.Nobody || (again && !(gaps[node] | gaps[node + 1] | gaps[node + columns]))) return;
      const east = isOpen(node, Gap.East, 1);
      const south = isOpen(node, Gap.South, columns);
      if (east) joined.join(node, node + 1);
      if (south) joined.join(node, node + columns);
      const isSquare = east && south && isOpen(node + 1, Gap.South, columns) && isOpen(node + columns, Gap.East, 1);
      lattice.carve(node, east ? 2 : 1, isSquare ? 2 : 1);
      if (south && !isSquare) lattice.link(node, node + columns);
    });
  }

  /** Gives every part that is still shut off a doorway in a random one of its inner walls. */
  *openDoorways(random: Random, withDoors: boolean): Steps {
    const { joined, lattice } = this;
    const walls: number[] = [];
    yield* repeat(lattice.owners.length, 4, (node) => {
      if (this.isInner(node, Gap.East) && joined.find(node) !== joined.find(node + 1))
        insertAnywhere(walls, 2 * node, random);
      if (this.isInner(node, Gap.South) && joined.find(node) !== joined.find(node + lattice.columns))
        insertAnywhere(walls, 2 * node + 1, random);
    });
    yield* repeat(walls.length, 8, (i) => {
      const node = walls[i] >> 1;
      const other = node + (walls[i] & 1 ? lattice.columns : 1);
      if (!joined.join(node, other)) return;
      lattice.link(node, other);
      if (withDoors) lattice.addDoorBetween(other, node);
    });
  }

  private isInner(node: number, gap: Gap): boolean {
    const { owners, columns } = this.lattice;
    const other = node + (gap === Gap.East ? 1 : columns);
    return owners[node] > Owner.Nobody && owners[other] > Owner.Nobody && !(this.walled[node] | this.walled[other]);
  }
}

import {
  builtInPrefabs,
  type Cell,
  piecesOf,
  type Prefab,
  prefabOf,
  quote,
  type Random,
  type Range,
  type SharedSettings,
  type Size,
  unknownName,
} from '../../../kit';
import { type Chart, type ChartRoom, flowError } from '../chart';
import { type FlowRoom, lengthsOf, listOf, rangeOf } from '../flow';
import type { Shape } from '../shapes';
import { carvedFootprint, drawnFootprint, type Footprint } from './footprint';
import type { Spacing } from './spacing';

export interface FormSettings extends SharedSettings {
  readonly roomSize: Range;
  readonly shapes: readonly Shape[];
  readonly prefabs: readonly (Prefab | string)[];
}

/** Each shape but the rectangle needs sides of this many cells, and is this likely beside it. */
const LEAST_SHAPED_SIDE = 7;
const SHAPE_WEIGHT = 0.2;
/** A room with no size of its own grows until it has this many ports for each link. */
const PORTS_A_LINK = 1.5;

/** For each piece, by spacing: every way that it can sit on the lattice. */
const drawn = new WeakMap<Prefab, Record<string, Footprint[]>>();

/** Gives each room of a chart its size and shape, or its piece. */
export class RoomForms {
  private readonly degrees: number[];
  /** Whether a room has a link that must be of some length, so that it may have to sit off the lattice. */
  private readonly isFussy: boolean[];
  private readonly carved = new Map<string, Footprint>();

  constructor(
    private readonly chart: Chart,
    private readonly spacing: Spacing,
    private readonly settings: FormSettings,
  ) {
    this.degrees = chart.rooms.map(() => 0);
    this.isFussy = chart.rooms.map(() => false);
    for (const link of chart.links) {
      const [least, most] = lengthsOf(link);
      for (const room of [link.from, link.to]) {
        this.degrees[room]++;
        this.isFussy[room] ||= most > 0 && most - least < Math.max(spacing.pitch.width, spacing.pitch.height);
      }
    }
  }

  /** The footprints that one room may take, which differ only in how it is turned and shifted. `share` caps its size. */
  roll(index: number, random: Random, share: number): Footprint[] {
    const [room, degree] = [this.chart.rooms[index], this.degrees[index]];
    if (this.spacing.isGrid && degree > 4)
      throw flowError(`${quote(room.node)} has ${degree} links, and on a grid a room has at most 4.`);
    return room.prefabs ? this.rollPiece(room, index, random) : this.rollCarved(room, index, random, share);
  }

  private rollCarved(room: ChartRoom, index: number, random: Random, share: number): Footprint[] {
    const { spacing } = this;
    const degree = this.degrees[index];
    const [widths, heights] = (['width', 'height'] as const).map((side) => this.sidesOf(room, side));
    // Halls and the goal are large, and dead ends small.
    const [least, most] = room.role === 'goal' || degree > 3 ? [0.5, 1] : [0, degree === 1 ? 0.6 : 1];
    const places = [widths, heights].map(({ length }) =>
      Math.floor(length * share * (least + (most - least) * random.next())),
    );
    const size = { width: widths[places[0]], height: heights[places[1]] };
    const shapes = room.shape ? listOf(room.shape) : this.settings.shapes;
    const isSmall = Math.min(size.width, size.height) < LEAST_SHAPED_SIDE;
    const weightOf = (shape: Shape): number => (room.shape || shape === 'rectangle' ? 1 : isSmall ? 0 : SHAPE_WEIGHT);
    let shape = random.pickByWeight(shapes, weightOf) ?? shapes[0];

    const wanted = spacing.isGrid ? degree : Math.ceil(PORTS_A_LINK * degree);
    const footprintOf = (sides: Size, shift = 0): Footprint => {
      const [x, y] = [shift % spacing.pitch.width, shift % spacing.pitch.height];
      const name = `${sides.width} ${sides.height} ${shift} ${shape} ${wanted}`;
      if (!this.carved.has(name)) this.carved.set(name, carvedFootprint(spacing, { x, y, ...sides }, shape, wanted));
      return this.carved.get(name)!;
    };
    while (footprintOf(size).ports.length < wanted) {
      const wider = widths.find((width) => width > size.width);
      const higher = heights.find((height) => height > size.height);
      if (shape !== 'rectangle' && shapes.includes('rectangle')) shape = 'rectangle';
      else if (wider && !(higher && size.height < size.width)) size.width = wider;
      else if (higher) size.height = higher;
      else if (room.size !== undefined || spacing.isGrid) break;
      else if (size.height < size.width) size.height += spacing.pitch.height;
      else size.width += spacing.pitch.width;
    }
    const turned = { width: size.height, height: size.width };
    const sizes = widths.includes(turned.width) && heights.includes(turned.height) ? [size, turned] : [size];
    const shifts = this.isFussy[index] && !spacing.isGrid ? Math.max(spacing.pitch.width, spacing.pitch.height) : 1;
    const footprints = sizes.flatMap((sides) =>
      Array.from({ length: shifts }, (_, shift) => footprintOf(sides, shift)),
    );
    const fit = footprints.filter(({ ports }) => ports.length >= degree);
    if (fit.length > 0) return fit;
    throw flowError(
      `${quote(room.node)} has ${degree} links, but at ${size.width} x ${size.height} it has room for ${footprints[0].ports.length} doorways of "passageWidth" ${spacing.passageWidth}. Give it a larger "size".`,
    );
  }

  /** The lengths that one side of a room may have, the shortest first. Those that fill their nodes waste no ground. */
  private sidesOf({ size = this.settings.roomSize }: FlowRoom, side: keyof Size): number[] {
    const { spacing } = this;
    if (spacing.isGrid) return [spacing.node[side]];
    const [least, most] = rangeOf(typeof size === 'object' && 'width' in size ? size[side] : size);
    const all = Array.from({ length: most - least + 1 }, (_, more) => least + more);
    const snug = all.filter((cells) => spacing.cellsIn(spacing.nodesFor(cells, side), side) === cells);
    return snug.length > 0 ? snug : all;
  }

  private rollPiece(room: ChartRoom, index: number, random: Random): Footprint[] {
    const { spacing, settings } = this;
    const degree = this.degrees[index];
    const { depth } = settings;
    const named = room.prefabs!.flatMap((choice) => this.prefabsFor(choice, room));
    const prefabs = named.filter((prefab) => depth >= prefab.depth[0] && depth <= prefab.depth[1]);
    if (prefabs.length === 0) throw flowError(`${quote(room.node)} has no piece whose "depth" suits floor ${depth}.`);
    const suited = (prefab: Prefab): Footprint[] =>
      this.footprintsOf(prefab, !room.prefabs!.some((choice) => choice === prefab || choice === prefab.name), random);
    for (const left = [...prefabs]; left.length > 0;) {
      const prefab = random.pickByWeight(left, ({ weight }) => weight) ?? left[0];
      left.splice(left.indexOf(prefab), 1);
      const fit = suited(prefab).filter(({ ports }) => ports.length >= degree);
      if (fit.length > 0) return fit;
    }
    const most = Math.max(0, ...prefabs.flatMap(suited).map(({ ports }) => ports.length));
    const where = spacing.isGrid ? ` centred on a "gridRoom" of ${spacing.node.width} x ${spacing.node.height}` : '';
    throw flowError(
      `${quote(room.node)} has ${degree} links, but too few doorways: ${prefabs.map(({ name }) => quote(name)).join(' or ')} can open ${most}${where}.`,
    );
  }

  private prefabsFor(choice: Prefab | string, { node }: ChartRoom): readonly Prefab[] {
    if (typeof choice !== 'string') return [choice];
    const stock = this.settings.prefabs.flatMap((each) => (each === 'defaults' ? builtInPrefabs() : prefabOf(each)));
    const named = stock.find(({ name }) => name === choice);
    const found = named ? [named] : stock.filter(({ tags }) => tags.includes(choice));
    if (found.length > 0) return found;
    const known = new Set([...stock.map(({ name }) => name), ...stock.flatMap(({ tags }) => tags)]);
    throw unknownName('piece or tag', choice, [...known], `flow.rooms.${node}`);
  }

  private footprintsOf(prefab: Prefab, isOptional: boolean, random: Random): Footprint[] {
    const { spacing } = this;
    const { pitch, node, isGrid } = spacing;
    const pieces = piecesOf(prefab, { ...this.settings, width: Infinity, height: Infinity, random }, isOptional);
    if (!drawn.has(prefab)) drawn.set(prefab, {});
    return (drawn.get(prefab)![JSON.stringify(spacing)] ??= pieces.flatMap((piece) => {
      const [across, down] = isGrid
        ? [node.width - piece.core.width + 1, node.height - piece.core.height + 1]
        : [pitch.width, pitch.height];
      const shifts: Cell[] = [];
      for (let y = 0; y < down; y++) for (let x = 0; x < across; x++) shifts.push({ x, y });
      return shifts.map((shift) => drawnFootprint(spacing, piece, shift));
    }));
  }
}

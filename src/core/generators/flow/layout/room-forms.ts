import {
  builtInPrefabs,
  type Cell,
  type Outline,
  piecesOf,
  type Prefab,
  prefabOf,
  quote,
  type Random,
  type Range,
  type SharedSettings,
  type Size,
  type Steps,
  unknownName,
  listOf,
} from '../../../kit';
import { type ShapeChoice, shaperOf } from '../../shared/shapes-option';
import { type Chart, chartOf, type ChartRoom, flowError } from '../chart';
import { type Flow, type FlowRoom, lengthsOf, rangeOf } from '../flow';
import { carvedFootprint, drawnFootprint, type Footprint, isFlush } from './footprint';
import type { Spacing } from './spacing';

export interface FormSettings extends SharedSettings {
  readonly roomSize: Range;
  readonly shapes: readonly ShapeChoice[];
  readonly prefabs: readonly (Prefab | string)[];
}

/** Gives a room's outline at a size, or `undefined` if the room is a rectangle at that size. */
type Shape = (size: Size) => Outline | undefined;

/**
 * If a room's shape has too few places for doors, this many other shapes are tried before the room is enlarged or made
 * a rectangle.
 */
const MORE_SHAPES = 3;
/** A room with no size of its own grows until it has this many ports for each link. */
const PORTS_A_LINK = 1.5;
const LARGEST_GROWN_SIDE = 1200;
const MORE_SIZES = 6;

/** For each prefab and spacing, every way that the prefab can sit on the lattice. */
const drawn = new WeakMap<Prefab, Record<string, Footprint[]>>();

/** Throws for any room that cannot be built, even one that this seed would leave out. */
export function* checkForms(flow: Flow, spacing: Spacing, settings: FormSettings, random: Random): Steps {
  // A run has the most links on a single room when it is at its shortest.
  const chart = chartOf(flow, (_, { run = 1 }) => Math.max(1, rangeOf(run)[0]));
  const forms = new RoomForms(chart, spacing, settings);
  for (const [index, { prefabs, size }] of chart.rooms.entries())
    if (prefabs || size !== undefined || spacing.isGrid) yield* forms.roll(index, random, 1);
}

/** Gives each room of a chart its size and shape, or its prefab. */
export class RoomForms {
  private readonly degrees: number[];
  /** For each room, whether it has a link that must be wall to wall, or whose length is tightly limited. */
  private readonly isBound: boolean[];
  /**
   * For each room, whether that length may not be a multiple of the lattice's pitch, so that the room must be shifted
   * off the lattice.
   */
  private readonly isExact: boolean[];
  private readonly carved = new Map<string, Footprint>();

  constructor(
    private readonly chart: Chart,
    private readonly spacing: Spacing,
    private readonly settings: FormSettings,
  ) {
    this.degrees = chart.rooms.map(() => 0);
    this.isBound = chart.rooms.map(() => false);
    this.isExact = [...this.isBound];
    for (const link of chart.links) {
      const [least, most] = lengthsOf(link);
      const isTight = most - least < Math.max(spacing.pitch.width, spacing.pitch.height);
      for (const room of [link.from, link.to]) {
        this.degrees[room]++;
        this.isBound[room] ||= isTight;
        this.isExact[room] ||= isTight && most > 0;
      }
    }
  }

  /**
   * Picks a room's size or prefab, and returns the footprints that it may take. `share`, from 0 to 1, limits how much
   * of its range of sizes is used.
   */
  *roll(index: number, random: Random, share: number): Steps<Footprint[]> {
    const [room, degree] = [this.chart.rooms[index], this.degrees[index]];
    if (this.spacing.isGrid && degree > 4)
      throw flowError(`${quote(room.node)} has ${countOf(degree)}, and on a grid a room has at most 4.`);
    return room.prefabs ? yield* this.rollPiece(room, index, random) : this.rollCarved(room, index, random, share);
  }

  private rollCarved(room: ChartRoom, index: number, random: Random, share: number): Footprint[] {
    const { spacing } = this;
    const degree = this.degrees[index];
    const [widths, heights] = (['width', 'height'] as const).map((side) => this.sidesOf(room, side));
    const [size, shape] = this.rollSize(room, degree, [widths, heights], random, share);
    const turned = { width: size.height, height: size.width };
    const sizes = widths.includes(turned.width) && heights.includes(turned.height) ? [size, turned] : [size];
    // A link of fixed length leaves few positions for its rooms, so those rooms get more choice of sizes and doorways.
    const isBound = this.isBound[index];
    for (let more = isBound ? MORE_SIZES : 0; more > 0; more--)
      sizes.push({ width: random.pick(widths), height: random.pick(heights) });
    const pitch = Math.max(spacing.pitch.width, spacing.pitch.height);
    const shifts = this.isExact[index] && !spacing.isGrid ? pitch : 1;
    const wanted = isBound ? Infinity : this.portsWanted(degree);
    const footprints = sizes.flatMap((sides) =>
      Array.from({ length: shifts }, (_, shift) => this.carvedOf(sides, shape, wanted, shift)),
    );
    const fit = footprints.filter(({ ports }) => ports.length >= degree);
    if (fit.length > 0) return fit;
    throw flowError(
      `${quote(room.node)} has ${countOf(degree)}, but at ${size.width} x ${size.height} it has room for ${footprints[0].ports.length} doorways of "passageWidth" ${spacing.passageWidth}. Give it a larger "size".`,
    );
  }

  /**
   * Rooms with many links and the goal start large, and dead ends small. A room then grows, within its limits, until it
   * has enough doorways for its links.
   */
  private rollSize(
    room: ChartRoom,
    degree: number,
    [widths, heights]: number[][],
    random: Random,
    share: number,
  ): [Size, Shape] {
    const { pitch, isGrid } = this.spacing;
    const [least, most] = room.role === 'goal' || degree > 3 ? [0.5, 1] : [0, degree === 1 ? 0.6 : 1];
    const roll = (sides: number[]): number =>
      sides[Math.floor(sides.length * share * (least + (most - least) * random.next()))];
    const size = { width: roll(widths), height: roll(heights) };
    const shapes = room.shape ? listOf(room.shape) : this.settings.shapes;
    const shaper = shaperOf(shapes, this.settings);
    const mayBePlain = !shaper || shapes.includes('rectangle') || shapes.includes('defaults');
    let [salt, tries] = [random.salt(), 0];
    const shape: Shape = ({ width, height }) =>
      mayBePlain && tries > MORE_SHAPES ? undefined : shaper?.pick(width, height, salt);

    const wanted = this.portsWanted(degree);
    while (this.carvedOf(size, shape, wanted, 0).ports.length < wanted) {
      const wider = widths.find((width) => width > size.width);
      const higher = heights.find((height) => height > size.height);
      if (shape(size) && tries++ <= MORE_SHAPES) salt = random.salt();
      else if (wider && !(higher && size.height < size.width)) size.width = wider;
      else if (higher) size.height = higher;
      else if (room.size !== undefined || isGrid || size.height > LARGEST_GROWN_SIDE) break;
      else if (size.height < size.width) size.height += pitch.height;
      else size.width += pitch.width;
    }
    // If the room must have a particular shape, look for an allowed size at which that shape fits.
    for (const width of widths) {
      for (const height of heights) {
        if (mayBePlain || shape(size)) return [size, shape];
        const other = { width, height };
        if (shape(other) && this.carvedOf(other, shape, wanted, 0).ports.length >= wanted) return [other, shape];
      }
    }
    return [size, shape];
  }

  private portsWanted(degree: number): number {
    return this.spacing.isGrid ? degree : Math.ceil(PORTS_A_LINK * degree);
  }

  private carvedOf({ width, height }: Size, shape: Shape, wanted: number, shift: number): Footprint {
    const { spacing, carved } = this;
    const core = { x: shift % spacing.pitch.width, y: shift % spacing.pitch.height, width, height };
    const outline = shape(core);
    const name = `${width} ${height} ${shift} ${wanted} ${outline?.mask}`;
    if (!carved.has(name)) carved.set(name, carvedFootprint(spacing, core, outline, wanted));
    return carved.get(name)!;
  }

  /**
   * The lengths that one side of a room may have, shortest first. Lengths that exactly fill their nodes are preferred,
   * since they waste no space.
   */
  private sidesOf({ size, role }: FlowRoom, side: keyof Size): number[] {
    const { spacing } = this;
    if (spacing.isGrid) return [spacing.node[side]];
    // A wide hero must be able to walk round the stairs.
    const narrowest = role === 'start' || role === 'goal' ? 2 * spacing.passageWidth + 1 : 0;
    const [least, most] =
      size === undefined
        ? this.settings.roomSize.map((cells) => Math.max(cells, narrowest))
        : rangeOf(typeof size === 'object' && 'width' in size ? size[side] : size);
    const all = Array.from({ length: most - least + 1 }, (_, more) => least + more);
    const snug = all.filter((cells) => spacing.cellsIn(spacing.nodesFor(cells, side), side) === cells);
    return snug.length > 0 ? snug : all;
  }

  /** Pauses after each prefab, since working out its orientations takes milliseconds the first time. */
  private *rollPiece(room: ChartRoom, index: number, random: Random): Steps<Footprint[]> {
    const { spacing, settings } = this;
    const degree = this.degrees[index];
    const { depth } = settings;
    const named = room.prefabs!.flatMap((choice) => this.prefabsFor(choice, room));
    const prefabs = named.filter((prefab) => depth >= prefab.depth[0] && depth <= prefab.depth[1]);
    if (prefabs.length === 0) throw flowError(`${quote(room.node)} has no prefab whose "depth" suits floor ${depth}.`);
    const suited = (prefab: Prefab): Footprint[] =>
      this.footprintsOf(prefab, !room.prefabs!.some((choice) => choice === prefab || choice === prefab.name), random);
    const walls = this.chart.links.filter((link) => [link.from, link.to].includes(index) && lengthsOf(link)[1] === 0);
    const suffices = ({ ports }: Footprint): boolean =>
      ports.length >= degree && ports.filter((port) => isFlush(spacing, port)).length >= walls.length;
    for (const left = [...prefabs]; left.length > 0;) {
      const prefab = random.pickByWeight(left, ({ weight }) => weight) ?? left[0];
      left.splice(left.indexOf(prefab), 1);
      const fit = suited(prefab).filter(suffices);
      yield;
      if (fit.length > 0) return fit;
    }
    const most = Math.max(0, ...prefabs.flatMap(suited).map(({ ports }) => ports.length));
    if (most >= degree) {
      throw flowError(
        `${quote(room.node)} has no prefab whose doorways line up for ${countOf(walls.length)} wall to wall. Let one be a "corridor".`,
      );
    }
    const where = spacing.isGrid ? ` centred on a "gridRoom" of ${spacing.node.width} x ${spacing.node.height}` : '';
    throw flowError(
      `${quote(room.node)} has ${countOf(degree)}, but too few doorways: ${prefabs.map(({ name }) => quote(name)).join(' or ')} can open ${most}${where}.`,
    );
  }

  private prefabsFor(choice: Prefab | string, { node }: ChartRoom): readonly Prefab[] {
    if (typeof choice !== 'string') return [choice];
    const stock = this.settings.prefabs.flatMap((each) => (each === 'defaults' ? builtInPrefabs() : prefabOf(each)));
    const named = stock.find(({ name }) => name === choice);
    const found = named ? [named] : stock.filter(({ tags }) => tags.includes(choice));
    if (found.length > 0) return found;
    const known = new Set([...stock.map(({ name }) => name), ...stock.flatMap(({ tags }) => tags)]);
    throw unknownName('prefab or tag', choice, [...known], `flow.rooms.${node}`);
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
      return shifts.flatMap((shift) => {
        const straight = drawnFootprint(spacing, piece, shift, false);
        const needsKinks = !isGrid && straight.ports.length < piece.doorways.length;
        return needsKinks ? [straight, drawnFootprint(spacing, piece, shift, true)] : [straight];
      });
    }));
  }
}

function countOf(links: number): string {
  return links === 1 ? '1 link' : `${links} links`;
}

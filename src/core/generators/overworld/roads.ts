import {
  around,
  type Box,
  type Cell,
  clamp,
  contains,
  grow,
  intersect,
  keepRecent,
  overlaps,
  type Random,
  randomCellIn,
  type Steps,
  STEPS,
} from '../../kit';
import type { Relief } from './relief';

/** The top left cells of the squares that make up a road, each a step from the last. */
type Road = readonly Cell[];

/** About how many cells lie between crossroads. */
const SPACING = 64;

/** How far a road may stray from the districts or the places that it joins. */
const LEEWAY = 16;

/** No place is farther than this from a road of the network. */
const SPUR_REACH = 150;

/** The longest stretch that a road runs straight to cross a river. */
const LONGEST_BRIDGE = 12;

/**
 * The roads of a whole overworld, built as they are asked for. The land is cut into districts with a crossroads in each.
 * Those of even rows and columns are all joined, so no place is far from a road and no detour is long. The crossroads
 * left in the middle of each loop takes only its two easiest ways out.
 */
export class Roads {
  /** The districts, by column and row. */
  private readonly districts: Box;
  private readonly spurs: { box: Box; road: Road }[] = [];

  /** Roads keep their top left cells within `inner`. Without `hasNetwork` there are only the spurs. */
  constructor(
    private readonly relief: Relief,
    private readonly inner: Box,
    private readonly hasNetwork: boolean,
    private readonly random: Random,
  ) {
    const count = (cells: number): number => Math.max(1, Math.round(cells / SPACING));
    this.districts = { x: 0, y: 0, width: count(inner.width), height: count(inner.height) };
  }

  /** Adds a road to a place from the nearest one there is. */
  *addSpur(to: Cell): Steps {
    yield* this.prepare(around(to, SPUR_REACH));
    const cells = this.cellsIn(around(to, SPUR_REACH)).filter((_, index) => index % 4 === 0);
    const awkwardness = ({ x, y }: Cell): number =>
      Math.sqrt((x - to.x) * (x - to.x) + (y - to.y) * (y - to.y)) + 4 * this.relief.drawback(x, y);
    const from = least(cells, awkwardness) ?? to;
    const box = this.roomFor(around(from, 0), around(to, 0));
    this.spurs.push({ box, road: this.build(from, to, box) });
  }

  /** Builds the roads near a box, with a pause after each. */
  *prepare(box: Box): Steps {
    for (const way of this.waysNear(box)) if (!this.roadAt.has(way)) yield void this.roadAt(way);
  }

  /** The top left cells of the squares of road in a box. */
  cellsIn(box: Box): Cell[] {
    const spurs = this.spurs.filter((spur) => overlaps(spur.box, box)).map((spur) => spur.road);
    const cells: Cell[] = [];
    for (const road of [...spurs, ...this.waysNear(box).map((way) => this.roadAt(way))])
      for (const cell of road) if (contains(box, cell.x, cell.y)) cells.push(cell);
    return cells;
  }

  /** The roads of the network that may reach into a box, as `roadAt` takes them. */
  private waysNear(box: Box): Cell[] {
    const ways: Cell[] = [];
    if (!this.hasNetwork) return ways;
    const first = this.districtOf(box.x - LEEWAY, box.y - LEEWAY);
    const last = this.districtOf(box.x + box.width + LEEWAY, box.y + box.height + LEEWAY);
    for (let y = first.y; y <= last.y; y++) {
      for (let x = first.x; x <= last.x; x++) {
        for (const next of this.neighboursOf({ x, y })) {
          const isRepeat = (next.x < x && x > first.x) || (next.y < y && y > first.y);
          if (!isRepeat) ways.push({ x: x + next.x, y: y + next.y });
        }
      }
    }
    return ways;
  }

  private readonly crossroadsOf = keepRecent((district): Cell => {
    const random = this.random.fork(`${district.x},${district.y}`);
    const box = this.boxOf(district);
    const cells = Array.from({ length: 8 }, () => randomCellIn(grow(box, -box.width >> 3, -box.height >> 3), random));
    return least(cells, ({ x, y }) => this.relief.drawback(x, y));
  });

  /** The road between two neighbouring districts, given by the sums of their columns and of their rows. */
  private readonly roadAt = keepRecent(({ x, y }): Road => {
    const first = { x: x >> 1, y: y >> 1 };
    const second = { x: x - first.x, y: y - first.y };
    if (!this.takesWay(first, second) || !this.takesWay(second, first)) return [];
    const box = this.roomFor(this.boxOf(first), this.boxOf(second));
    return this.build(this.crossroadsOf(first), this.crossroadsOf(second), box);
  });

  private takesWay(from: Cell, to: Cell): boolean {
    if ((from.x & from.y & 1) === 0) return true;
    const tollTo = (district: Cell): number => this.tollOf(this.crossroadsOf(from), this.crossroadsOf(district));
    const toll = tollTo(to);
    return this.neighboursOf(from).filter((other) => tollTo(other) < toll).length < 2;
  }

  private neighboursOf(district: Cell): Cell[] {
    const all = STEPS.map(({ x, y }) => ({ x: district.x + x, y: district.y + y }));
    return all.filter(({ x, y }) => contains(this.districts, x, y));
  }

  private districtOf(x: number, y: number): Cell {
    const { inner, districts } = this;
    return {
      x: clamp(Math.floor(((x - inner.x) * districts.width) / inner.width), 0, districts.width - 1),
      y: clamp(Math.floor(((y - inner.y) * districts.height) / inner.height), 0, districts.height - 1),
    };
  }

  private boxOf(district: Cell): Box {
    const { inner, districts } = this;
    const [width, height] = [inner.width / districts.width, inner.height / districts.height];
    const [x, y] = [inner.x + Math.ceil(district.x * width), inner.y + Math.ceil(district.y * height)];
    return { x, y, width: Math.floor(width), height: Math.floor(height) };
  }

  private roomFor(a: Box, b: Box): Box {
    const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
    const width = Math.max(a.x + a.width, b.x + b.width) - x;
    const height = Math.max(a.y + a.height, b.y + b.height) - y;
    return intersect(this.inner, grow({ x, y, width, height }, LEEWAY));
  }

  private build(from: Cell, to: Cell, box: Box): Road {
    const random = this.random.fork(`${from.x},${from.y} ${to.x},${to.y}`);
    const road = [from];
    const turns = this.bend(from, to, box, random);
    for (const turn of turns) {
      if (turn === to || !this.relief.isRiver(turn.x, turn.y)) this.walk(road, turn, turn === to ? 0 : 3, box);
    }
    return road;
  }

  /** The turns of a road up to `to`. Its middle is pushed aside to where the going is easiest, then each half's. */
  private bend(from: Cell, to: Cell, box: Box, random: Random): Cell[] {
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    if (Math.abs(dx) + Math.abs(dy) < 14) return [to];
    const lean = 0.3 * (random.next() - 0.5);
    const middles = [0, -0.15, 0.15, -0.3, 0.3].map((aside) => ({
      x: clamp(Math.round(from.x + dx / 2 - (aside + lean) * dy), box.x, box.x + box.width - 1),
      y: clamp(Math.round(from.y + dy / 2 + (aside + lean) * dx), box.y, box.y + box.height - 1),
    }));
    const middle = least(middles, (cell, rank) => this.tollOf(from, cell) + this.tollOf(cell, to) + rank);
    return [...this.bend(from, middle, box, random), ...this.bend(middle, to, box, random)];
  }

  private tollOf(from: Cell, to: Cell): number {
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    const length = Math.sqrt(dx * dx + dy * dy);
    const samples = Math.ceil(length / 6);
    let toll = length;
    for (let i = 1; i <= samples; i++)
      toll += (this.relief.drawback(from.x + (dx * i) / samples, from.y + (dy * i) / samples) * length) / samples;
    return toll;
  }

  /** Extends a road to within `slack` steps of a cell. It holds its course over a river, so that bridges are straight. */
  private walk(road: Cell[], to: Cell, slack: number, box: Box): void {
    let { x, y } = road[road.length - 1];
    const [across, down] = [Math.abs(to.x - x), Math.abs(to.y - y)];
    let mayBridge = true;
    while (Math.abs(to.x - x) + Math.abs(to.y - y) > slack) {
      const isSideways = y === to.y || Math.abs(to.x - x) * down > Math.abs(to.y - y) * across;
      let step = isSideways ? { x: Math.sign(to.x - x), y: 0 } : { x: 0, y: Math.sign(to.y - y) };
      let length = 1;
      if (mayBridge && this.relief.isRiver(x + step.x, y + step.y)) {
        const spanOf = (way: Cell): number => {
          for (let span = 2; span <= LONGEST_BRIDGE; span++) {
            const end = { x: x + span * way.x, y: y + span * way.y };
            if (!this.relief.isRiver(end.x, end.y)) return contains(box, end.x, end.y) ? span : Infinity;
          }
          return Infinity;
        };
        const ways = STEPS.filter((way) => way.x * (to.x - x) + way.y * (to.y - y) > 0);
        const way = least(ways, spanOf);
        if (spanOf(way) < Infinity) [step, length, mayBridge] = [way, spanOf(way), false];
      }
      while (length-- > 0) road.push({ x: (x += step.x), y: (y += step.y) });
      // The bridge may have carried it past a mere turn, which is not worth going back for.
      if (!mayBridge && slack > 0) return;
    }
  }
}

/** The first of the items that have the least score. */
export function least<Item>(items: readonly Item[], scoreOf: (item: Item, rank: number) => number): Item {
  const scores = items.map(scoreOf);
  return items[scores.reduce((best, score, rank) => (score < scores[best] ? rank : best), 0)];
}

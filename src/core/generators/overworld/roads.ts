import {
  around,
  type Box,
  type Cell,
  centreOf,
  clamp,
  contains,
  grow,
  hashAt,
  intersect,
  keepRecent,
  overlaps,
  type Random,
  randomCellIn,
  type Steps,
  union,
} from '../../kit';
import type { Country } from './country';
import { SHEET } from './cover';
import type { Road } from './crossings';
import type { Districts } from './districts';
import { distance, least, squaresIn } from './measures';
import { Surveyor } from './surveyor';

/** How far a road may stray from the crossroads or the places that it joins. */
const LEEWAY = 16;

/** Half of how far a road runs straight from a crossroads. */
const GATE = 3;

/** No place is farther than this from a road of the network. */
const SPUR_REACH = 150;

/**
 * The roads of a whole overworld, built on demand. The districts in even rows and columns are all joined, so no place
 * is far from a road and no detour is long. The crossroads that is left in the middle of each loop has one road through
 * it, or none if it is at sea.
 */
export class Roads {
  readonly surveyor: Surveyor;
  private readonly salt: number;
  private readonly spurs: { box: Box; road: Road }[] = [];

  constructor(
    private readonly country: Country,
    private readonly districts: Districts,
    private readonly random: Random,
  ) {
    this.surveyor = new Surveyor(country, random);
    this.salt = random.salt();
  }

  /** Adds a branch road from the nearest road to a place. */
  *addSpur(to: Cell): Steps {
    let cells: Cell[] = [];
    for (const reach of [32, SPUR_REACH]) {
      if (cells.length > 0) break;
      yield* this.prepare(around(to, reach));
      cells = this.cellsIn(around(to, reach)).filter((_, index) => index % 4 === 0);
    }
    const from = least(cells, (cell) => distance(cell, to) + 4 * this.country.drawback(cell.x, cell.y)) ?? to;
    const box = this.roomFor(from, to);
    this.spurs.push({ box, road: this.surveyor.build([from, to], box) });
  }

  /** Builds the roads near a box, with a pause after each. */
  *prepare(box: Box): Steps {
    const { sheetAt } = this.country.rivers;
    for (const way of this.waysNear(box)) {
      if (this.roadAt.has(way)) continue;
      const ends = endsOf(way);
      if (!this.areJoined(ends[0], ends[1])) continue;
      const [first, second] = ends.map((district) => this.districts.boxOf(district));
      yield* this.country.rivers.prepare(grow(union(first, second), LEEWAY / 2));
      for (const end of ends) if (!this.crossroadsOf.has(end)) yield void this.crossroadsOf(end);
      // Most of the time spent on a road goes into computing the rivers along it, so those are done first, with pauses.
      const [from, to] = ends.map((end) => around(this.crossroadsOf(end), 4));
      for (const at of squaresIn(union(from, to), SHEET)) if (!sheetAt.has(at)) yield void sheetAt(at);
      yield void this.roadAt(way);
    }
  }

  /** The top left cells of the squares of road in a box. */
  cellsIn(box: Box): Cell[] {
    const spurs = this.spurs.filter((spur) => overlaps(spur.box, box)).map((spur) => spur.road);
    const cells: Cell[] = [];
    for (const road of [...spurs, ...this.waysNear(box).map((way) => this.roadAt(way))])
      for (const cell of road) if (contains(box, cell.x, cell.y)) cells.push(cell);
    return cells;
  }

  /** The cells in a box where the road forks. */
  forksIn(box: Box): Cell[] {
    const forks = this.spurs.filter(({ road }) => road.length > 4).map(({ road }) => road[0]);
    return [...forks.filter(({ x, y }) => contains(box, x, y)), ...this.crossroadsIn(box, (ways) => ways > 2)];
  }

  /** The cells in a box where the network ends, as it must on a narrow map. */
  endsIn(box: Box): Cell[] {
    return this.crossroadsIn(box, (ways) => ways === 1);
  }

  private crossroadsIn(box: Box, isWanted: (ways: number) => boolean): Cell[] {
    return this.districtsIn(box)
      .filter((from) => isWanted(this.joinedTo(from).length))
      .map((district) => this.crossroadsOf(district))
      .filter(({ x, y }) => contains(box, x, y));
  }

  private districtsIn(box: Box): Cell[] {
    const { districts } = this;
    const [first, last] = [districts.at(box.x, box.y), districts.at(box.x + box.width, box.y + box.height)];
    const all: Cell[] = [];
    for (let y = first.y; districts.hasNetwork && y <= last.y; y++)
      for (let x = first.x; x <= last.x; x++) all.push({ x, y });
    return all;
  }

  /** The network's roads that may reach into a box, as keys for `roadAt`. */
  private waysNear(box: Box): Cell[] {
    const near = this.districtsIn(grow(box, LEEWAY / 2));
    return near.flatMap(({ x, y }) =>
      this.districts
        .neighboursOf({ x, y })
        .filter((next) => !((next.x < x && x > near[0].x) || (next.y < y && y > near[0].y)))
        .map((next) => ({ x: x + next.x, y: y + next.y })),
    );
  }

  private readonly crossroadsOf = keepRecent((district): Cell => {
    const random = this.random.fork(`${district.x},${district.y}`);
    const box = this.districts.boxOf(district);
    const cells = Array.from({ length: 10 }, () =>
      randomCellIn(grow(box, -Math.floor(box.width / 6), -Math.floor(box.height / 6)), random),
    );
    return least(cells, ({ x, y }) => this.country.drawback(x, y) + 3 * this.country.seas.depthAt(x, y));
  });

  /** The road between two neighbouring districts, given by the sums of their columns and of their rows. */
  private readonly roadAt = keepRecent((way): Road => {
    const ends = endsOf(way);
    if (!this.areJoined(ends[0], ends[1])) return [];
    const [first, second] = ends;
    const room = grow(union(this.districts.boxOf(first), this.districts.boxOf(second)), LEEWAY / 2);
    const stops = [
      this.crossroadsOf(first),
      this.gateOf(first, second),
      this.gateOf(second, first),
      this.crossroadsOf(second),
    ];
    const trespasses = (cell: Cell): boolean =>
      this.trespasses(cell, first, second) || this.trespasses(cell, second, first);
    return this.surveyor.build(stops, intersect(room, this.districts.inner), trespasses);
  });

  /**
   * Whether a cell lies more in the direction of another neighbour of a crossroads. A road through it would run beside
   * that neighbour's road.
   */
  private trespasses(cell: Cell, from: Cell, to: Cell): boolean {
    const middle = this.crossroadsOf(from);
    const leanTo = (district: Cell): number => {
      const goal = centreOf(this.districts.boxOf(district));
      return (
        ((cell.x - middle.x) * (goal.x - middle.x) + (cell.y - middle.y) * (goal.y - middle.y)) / distance(goal, middle)
      );
    };
    const own = 0.9 * leanTo(to);
    return this.joinedTo(from).some((other) => (other.x !== to.x || other.y !== to.y) && leanTo(other) > own);
  }

  /**
   * The first waypoint of the road to a neighbour. It keeps roads from running side by side, and turns corners into
   * curves.
   */
  private gateOf(from: Cell, to: Cell): Cell {
    const { inner } = this.districts;
    const others = this.joinedTo(from).filter(({ x, y }) => x !== to.x || y !== to.y);
    const behind = others.length === 1 ? others[0] : { x: 2 * from.x - to.x, y: 2 * from.y - to.y };
    const { x, y } = this.crossroadsOf(from);
    return {
      x: clamp(x + GATE * (to.x - behind.x), inner.x, inner.x + inner.width - 1),
      y: clamp(y + GATE * (to.y - behind.y), inner.y, inner.y + inner.height - 1),
    };
  }

  private joinedTo(from: Cell): Cell[] {
    return this.districts.neighboursOf(from).filter((to) => this.areJoined(from, to));
  }

  private areJoined(first: Cell, second: Cell): boolean {
    return this.takesWay(first, second) && this.takesWay(second, first);
  }

  /** The road runs straight through if it can, since a sharp turn in the middle of nowhere looks like a dead end. */
  private takesWay(from: Cell, to: Cell): boolean {
    if ((from.x & from.y & 1) === 0) return true;
    const { width, height } = this.districts.range;
    const [canCross, canDescend] = [from.x < width - 1, from.y < height - 1];
    const crosses = canCross && (!canDescend || hashAt(this.salt, from.x, from.y) < 0.5);
    return !this.country.seas.fills(from) && (!(canCross || canDescend) || crosses === (to.y === from.y));
  }

  private roomFor(from: Cell, to: Cell): Box {
    return intersect(this.districts.inner, grow(union(around(from, 0), around(to, 0)), LEEWAY));
  }
}

function endsOf({ x, y }: Cell): Cell[] {
  const first = { x: x >> 1, y: y >> 1 };
  return [first, { x: x - first.x, y: y - first.y }];
}

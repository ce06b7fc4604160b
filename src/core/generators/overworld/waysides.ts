import {
  around,
  type Box,
  type Cell,
  centreOf,
  clamp,
  contains,
  grow,
  intersect,
  keepRecent,
  moved,
  overlaps,
  type Random,
  randomCellIn,
  type Scatter,
  type Scattered,
  type Steps,
} from '../../kit';
import type { Country } from './country';
import type { Road } from './crossings';
import { distance, least, squaresIn } from './measures';
import type { Roads } from './roads';

const CANDIDATES = 24;
/** About how far from the road a point of interest lies. */
const SETBACK = 11;

/** A point of interest, and the trail to it from a road if one is near. */
export interface Wayside extends Scattered {
  readonly trail: Road;
}

/** The points of interest of an overworld. It is cut into squares, and each has one where there is a place for it. */
export class Waysides {
  constructor(
    private readonly scatter: Scatter,
    private readonly country: Country,
    private readonly roads: Roads,
    private readonly inner: Box,
    private readonly sites: readonly Cell[],
    private readonly random: Random,
  ) {}

  *prepare(box: Box): Steps {
    for (const square of this.squaresIn(box)) {
      if (this.planOf.has(square)) continue;
      yield* this.roads.prepare(grow(this.boxOf(square), 4));
      yield void this.planOf(square);
    }
  }

  /** The points of interest in the squares that a box overlaps. Each lies within its square, and so does its trail. */
  near(box: Box): Wayside[] {
    return this.squaresIn(box).flatMap((square) => this.planOf(square));
  }

  private squaresIn(box: Box): Cell[] {
    return squaresIn(intersect(box, this.inner), this.scatter.spacing);
  }

  private boxOf({ x, y }: Cell): Box {
    const side = this.scatter.spacing;
    return intersect({ x: x * side, y: y * side, width: side, height: side }, this.inner);
  }

  private readonly planOf = keepRecent((square): Wayside[] => {
    const { country, roads } = this;
    const random = this.random.fork(`${square.x},${square.y}`);
    const box = this.boxOf(square);
    const road = roads.cellsIn(grow(box, 4));
    const [end] = roads.endsIn(box);
    const forks = end ? [end] : road.filter(({ x, y }, index) => index % 2 === 0 && contains(box, x, y));
    const forkFor = (cell: Cell): Cell | undefined => least(forks, (fork) => distance(fork, cell));
    const spots = Array.from({ length: CANDIDATES }, () => {
      const cell = randomCellIn(grow(box, -5), random);
      const fork = forkFor(cell);
      const woods = Math.max(0, 6 * country.relief.growth(cell.x, cell.y));
      const detour = fork ? Math.abs(distance(fork, cell) - SETBACK) / 8 : woods;
      return { ...cell, drawback: country.drawback(cell.x, cell.y) + detour + distance(cell, centreOf(box)) / 30 };
    });
    for (const spot of spots.sort((a, b) => a.drawback - b.drawback)) {
      const plot = this.scatter.pick(random, country.biomeNear(spot));
      if (!plot || plot.width > box.width - 2 || plot.height > box.height - 2) continue;
      const place = {
        ...plot,
        x: clamp(spot.x - (plot.width >> 1), box.x + 1, box.x + box.width - plot.width - 1),
        y: clamp(spot.y - (plot.height >> 1), box.y + 1, box.y + box.height - plot.height - 1),
      };
      if (!this.isFree(place, road)) continue;
      const fork = forkFor(centreOf(place));
      return [{ ...place, trail: fork ? this.trailTo(place, fork, box) : [] }];
    }
    return [];
  });

  private isFree(place: Box, road: readonly Cell[]): boolean {
    const { country } = this;
    const near = grow(place, 3);
    if (road.some(({ x, y }) => contains(near, x, y))) return false;
    if (this.sites.some((site) => overlaps(around(site, 7), place))) return false;
    for (let y = place.y; y <= place.y + place.height; y += 2)
      for (let x = place.x; x <= place.x + place.width; x += 2) if (country.isRiver(x, y)) return false;
    const { x, y } = centreOf(place);
    return Math.abs(country.relief.height(x, y) - 0.55) < 0.55;
  }

  /** The trail continues to the nearest path that is drawn in the prefab, and stops before any obstacle. */
  private trailTo(plot: Scattered, fork: Cell, box: Box): Road {
    const terrainAt = ({ x, y }: Cell): string | null =>
      contains(plot, x, y) ? plot.terrain[(y - plot.y) * plot.width + x - plot.x] : null;
    const cells = plot.terrain.map((_, at) => ({
      x: plot.x + (at % plot.width),
      y: plot.y + Math.floor(at / plot.width),
    }));
    const paths = cells.filter((cell) => terrainAt(cell) === 'road');
    const things = plot.prefab.entities.map((entity) => moved(plot.placeOf(entity), plot));
    const isFree = (cell: Cell): boolean =>
      (terrainAt(cell) ?? 'ground') === 'ground' && !things.some(({ x, y }) => x === cell.x && y === cell.y);
    const goal = least(paths, (cell) => distance(cell, fork)) ?? centreOf(plot);
    const way = this.roads.surveyor.build([fork, goal], box);
    const end = way.findIndex((cell) => !isFree(cell));
    return end < 0 ? way : way.slice(0, end);
  }
}

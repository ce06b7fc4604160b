import { type Box, type Cell, clamp, type Random } from '../../kit';
import type { Country } from './country';
import { bridged, type Road } from './crossings';
import { least } from './measures';

/** Finds the route of one road. */
export class Surveyor {
  constructor(
    private readonly country: Country,
    private readonly random: Random,
  ) {}

  /**
   * A road through some cells, in order, that stays in a box. If possible it avoids turning at any cell for which
   * `trespasses` is true.
   */
  build(stops: readonly Cell[], box: Box, trespasses?: (cell: Cell) => boolean): Road {
    const random = this.random.fork(stops.map(({ x, y }) => `${x},${y}`).join(' '));
    const road = [stops[0]];
    for (let at = 1; at < stops.length; at++)
      for (const turn of this.bend(stops[at - 1], stops[at], box, random, trespasses)) walk(road, turn);
    return bridged(withoutDetours(road), this.country, box);
  }

  /**
   * The waypoints of a road up to `to`, by midpoint displacement: the middle is moved sideways to the easiest ground,
   * and then the same is done for each half.
   */
  private bend(from: Cell, to: Cell, box: Box, random: Random, trespasses?: (cell: Cell) => boolean): Cell[] {
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    if (Math.abs(dx) + Math.abs(dy) < 14) return [to];
    const lean = (random.chance(0.5) ? 1 : -1) * (0.07 + 0.1 * random.next());
    const middles = [0, -0.15, 0.15, -0.3, 0.3].map((aside) => ({
      x: clamp(Math.round(from.x + dx / 2 - (aside + lean) * dy), box.x, box.x + box.width - 1),
      y: clamp(Math.round(from.y + dy / 2 + (aside + lean) * dx), box.y, box.y + box.height - 1),
    }));
    const middle = least(
      middles,
      (cell, rank) => this.tollOf(from, cell) + this.tollOf(cell, to) + 2 * rank + (trespasses?.(cell) ? 1000 : 0),
    );
    return [...this.bend(from, middle, box, random, trespasses), ...this.bend(middle, to, box, random, trespasses)];
  }

  /**
   * The cost of the straight line between two cells. A long line has to cross any rivers that it meets, so it ignores
   * them.
   */
  private tollOf(from: Cell, to: Cell): number {
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    const length = Math.sqrt(dx * dx + dy * dy);
    const samples = Math.ceil(length / 6);
    let toll = length;
    for (let i = 1; i <= samples; i++)
      toll +=
        (this.country.drawback(from.x + (dx * i) / samples, from.y + (dy * i) / samples, length < 24) * length) /
        samples;
    return toll;
  }
}

/** Extends a road to a cell, as straight as it can. */
function walk(road: Cell[], to: Cell): void {
  let { x, y } = road[road.length - 1];
  const [across, down] = [Math.abs(to.x - x), Math.abs(to.y - y)];
  while (x !== to.x || y !== to.y) {
    if (y === to.y || (Math.abs(to.x - x) - 0.5) * down > (Math.abs(to.y - y) - 0.5) * across) x += Math.sign(to.x - x);
    else y += Math.sign(to.y - y);
    road.push({ x, y });
  }
}

/** Cuts off each stretch that turns back and comes near the road again, which would look like a dead end. */
function withoutDetours(road: Road): Road {
  const kept: Cell[] = [];
  for (let at = 0; at < road.length; at++) {
    const { x, y } = road[at];
    kept.push(road[at]);
    for (let later = Math.min(road.length - 1, at + 40); later > at + 1; later--) {
      const to = road[later];
      const steps = Math.abs(to.x - x) + Math.abs(to.y - y);
      if (steps > 5 || later - at < steps + 4) continue;
      walk(kept, to);
      at = later;
    }
  }
  return kept;
}

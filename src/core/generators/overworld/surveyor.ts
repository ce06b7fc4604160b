import { type Box, type Cell, clamp, contains, type Random, STEPS } from '../../kit';
import type { Country } from './country';
import { least } from './measures';

/** The top left cells of the squares that make up a road, each a step from the last. */
export type Road = readonly Cell[];

/** The longest stretch that a road runs straight to cross a river. */
const LONGEST_BRIDGE = 16;
/** A bridge may carry it past its goal, so without a limit it could go to and fro for ever. */
const MOST_BRIDGES = 3;

/** How far a road runs straight from a crossroads. */
const STUB = 6;

/** Finds the way that one road takes. */
export class Surveyor {
  constructor(
    private readonly country: Country,
    private readonly random: Random,
  ) {}

  /** A road that leaves one crossroads and enters the next on the same heading, so that no two run side by side. */
  join(from: Cell, to: Cell, heading: Cell, box: Box): Road {
    const stubOf = ({ x, y }: Cell, sign: number): Cell[] => {
      const stub = [{ x, y }];
      while (stub.length < STUB) {
        const next = { x: x + sign * heading.x * stub.length, y: y + sign * heading.y * stub.length };
        if (!contains(box, next.x, next.y) || this.country.isRiver(next.x, next.y)) break;
        stub.push(next);
      }
      return stub;
    };
    const [first, last] = [stubOf(from, 1), stubOf(to, -1)];
    const middle = this.build(first.pop()!, last.pop()!, box);
    return withoutDetours([...first, ...middle, ...last.reverse()]);
  }

  /** A road between two cells that stays in a box. */
  build(from: Cell, to: Cell, box: Box): Road {
    const random = this.random.fork(`${from.x},${from.y} ${to.x},${to.y}`);
    const road = [from];
    const turns = this.bend(from, to, box, random);
    for (const turn of turns) {
      if (turn === to || !this.country.isRiver(turn.x, turn.y)) this.walk(road, turn, turn === to ? 0 : 3, box);
    }
    return withoutDetours(road);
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
    const middle = least(middles, (cell, rank) => this.tollOf(from, cell) + this.tollOf(cell, to) + 2 * rank);
    return [...this.bend(from, middle, box, random), ...this.bend(middle, to, box, random)];
  }

  /** How hard the straight way between two cells is. A long one must cross what rivers it meets, so it ignores them. */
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

  /** Extends a road to within `slack` steps of a cell. It holds its course over a river, so that bridges are straight. */
  private walk(road: Cell[], to: Cell, slack: number, box: Box): void {
    let { x, y } = road[road.length - 1];
    const [across, down] = [Math.abs(to.x - x), Math.abs(to.y - y)];
    let bridges = 0;
    let step: Cell = { x: 0, y: 0 };
    while (Math.abs(to.x - x) + Math.abs(to.y - y) > slack) {
      const isSideways = y === to.y || Math.abs(to.x - x) * down > Math.abs(to.y - y) * across;
      const holdsCourse = this.country.isRiver(x, y) && step.x * (to.x - x) + step.y * (to.y - y) > 0;
      if (!holdsCourse) step = isSideways ? { x: Math.sign(to.x - x), y: 0 } : { x: 0, y: Math.sign(to.y - y) };
      let length = 1;
      if (bridges < MOST_BRIDGES && this.country.isRiver(x + step.x, y + step.y)) {
        const spanOf = (way: Cell): number => {
          for (let span = 2; span <= LONGEST_BRIDGE; span++) {
            const end = { x: x + span * way.x, y: y + span * way.y };
            if (!this.country.isRiver(end.x, end.y)) return contains(box, end.x, end.y) ? span : Infinity;
          }
          return Infinity;
        };
        const ways = STEPS.filter((way) => way.x * (to.x - x) + way.y * (to.y - y) > 0);
        const way = least(ways, spanOf);
        if (spanOf(way) < Infinity) [step, length, bridges] = [way, spanOf(way), bridges + 1];
      }
      while (length-- > 0) road.push({ x: (x += step.x), y: (y += step.y) });
      // The bridge may have carried it past a mere turn, which is not worth going back for.
      if (bridges > 0 && slack > 0) return;
    }
  }
}

/** Cuts off each stretch that turns back and comes near the road again, which would look like a dead end. */
function withoutDetours(road: Road): Road {
  const kept: Cell[] = [];
  for (let at = 0; at < road.length; at++) {
    let { x, y } = road[at];
    kept.push(road[at]);
    for (let later = Math.min(road.length - 1, at + 40); later > at + 1; later--) {
      const to = road[later];
      const steps = Math.abs(to.x - x) + Math.abs(to.y - y);
      if (steps > 5 || later - at < steps + 4) continue;
      while (x !== to.x) kept.push({ x: (x += Math.sign(to.x - x)), y });
      while (y !== to.y) kept.push({ x, y: (y += Math.sign(to.y - y)) });
      at = later;
    }
  }
  return kept;
}

import {
  around,
  type Box,
  type Cell,
  clamp,
  contains,
  grow,
  hashAt,
  intersect,
  keepRecent,
  noiseAt,
  overlaps,
  type Random,
  randomCellIn,
  type Steps,
} from '../../kit';
import { indexOf, SHEET } from './cover';
import { distance, eased, least, squaresIn } from './measures';
import type { Relief } from './relief';

/** Each square of this size has at most one river source. */
const SPRING_SPACING = 56;
/** How far from its spring a river may run, across or down. */
const LONGEST = 64;
/** How far a river's water may be from its downhill path. */
const LEEWAY = 12;
/**
 * The downhill path is found on a grid of posts this many cells apart. Rivers that meet at a post continue together.
 */
const STRIDE = 7;
const MOST_POSTS = 45;
const FEWEST_POSTS = 4;
const SPRING_POOL = 1.6;

/** How near a cell is to a river. */
export const enum Wetness {
  Dry,
  Bank,
  Water,
}

/** A round piece of water. Its position has fractions. */
export interface Disc extends Cell {
  readonly radius: number;
}

/** The water of a river, from its spring to its mouth. */
interface Course {
  readonly box: Box;
  readonly discs: readonly Disc[];
}

interface Post extends Cell {
  readonly height: number;
  readonly from?: Post;
}

/**
 * Rivers that begin on high ground and run down to a lake or the sea. A river that finds neither ends in a lake of its
 * own.
 */
export class Rivers {
  private readonly salt: number;
  private latest: Uint8Array = new Uint8Array(0);
  private column = NaN;
  private row = NaN;

  /** `width` is about how many cells wide they are. */
  constructor(
    private readonly relief: Relief,
    private readonly bounds: Box,
    private readonly width: number,
    private readonly random: Random,
  ) {
    this.salt = random.salt();
  }

  /** Finds the rivers near a box, with a pause after each. */
  *prepare(box: Box): Steps {
    for (const square of this.squaresNear(box)) {
      if (!this.courseOf.has(square)) yield void this.courseOf(square);
    }
  }

  /** The middles of the crags that the rivers near a box spring from. */
  cragsNear(box: Box): Cell[] {
    const courses = squaresIn(intersect(grow(box, 2 * STRIDE), this.bounds), SPRING_SPACING).map((at) =>
      this.courseOf(at),
    );
    return courses
      .filter(({ discs }) => discs.length > 0)
      .map(({ discs: { 0: spring, 12: below } }) => {
        const back = 2.5 / Math.max(1, distance(spring, below));
        return {
          x: Math.round(spring.x + back * (spring.x - below.x)),
          y: Math.round(spring.y + back * (spring.y - below.y)),
        };
      });
  }

  wetnessAt(x: number, y: number): Wetness {
    if (x >> 5 !== this.column || y >> 5 !== this.row)
      this.latest = this.sheetAt({ x: (this.column = x >> 5), y: (this.row = y >> 5) });
    return this.latest[indexOf(x, y)];
  }

  /** The `Wetness` of each cell of a sheet. */
  readonly sheetAt = keepRecent((at): Uint8Array => {
    const box = { x: at.x * SHEET, y: at.y * SHEET, width: SHEET, height: SHEET };
    const cells = new Uint8Array(SHEET * SHEET);
    for (const square of this.squaresNear(box)) {
      const course = this.courseOf(square);
      if (overlaps(course.box, box)) for (const disc of course.discs) wet(cells, box, disc);
    }
    return cells;
  });

  /** The river whose source is in a square. It has no discs if there is no such river. */
  readonly courseOf = keepRecent((square): Course => {
    const { relief } = this;
    const random = this.random.fork(`${square.x},${square.y}`);
    const box = { x: square.x * SPRING_SPACING, y: square.y * SPRING_SPACING };
    const land = intersect({ ...box, width: SPRING_SPACING, height: SPRING_SPACING }, this.bounds);
    const posts = Array.from({ length: 20 }, () => {
      const { x, y } = randomCellIn(land, random);
      return this.postAt(Math.floor(x / STRIDE), Math.floor(y / STRIDE));
    });
    const spring = least(posts, ({ height }) => Math.abs(height - 1.1 * relief.upland));
    const way = spring.height > 0.98 * relief.upland ? this.wayDown(spring) : [];
    if (way.length < FEWEST_POSTS) return { box: { ...box, width: 0, height: 0 }, discs: [] };
    return { box: around(cellOf(spring), LONGEST + LEEWAY), discs: this.wind(way) };
  });

  private squaresNear(box: Box): Cell[] {
    return this.width > 0
      ? squaresIn(intersect(grow(box, LONGEST + LEEWAY + STRIDE), this.bounds), SPRING_SPACING)
      : [];
  }

  private postAt(x: number, y: number, from?: Post): Post {
    return { x, y, height: this.relief.height(x * STRIDE, y * STRIDE), from };
  }

  /** Water goes on from the lowest place that it has reached, so it fills a hollow and spills over its rim. */
  private wayDown(spring: Post): Post[] {
    const range = intersect(around(cellOf(spring), LONGEST), this.bounds);
    const seen = new Set([0]);
    const rim = [spring];
    let lowest = spring;
    for (let count = 0; count < MOST_POSTS && rim.length > 0; count++) {
      const post = least(rim, ({ height }) => height);
      // In a lake, it goes on only while that gets deeper.
      if (lowest.height < 0 && (post.height >= lowest.height || lowest.height < -0.25)) break;
      rim.splice(rim.indexOf(post), 1);
      if (post.height < lowest.height) lowest = post;
      for (let step = 0; step < 9; step++) {
        const [x, y] = [post.x + (step % 3) - 1, post.y + Math.floor(step / 3) - 1];
        const key = (y - spring.y) * 64 + x - spring.x;
        if (!seen.has(key) && contains(range, x * STRIDE, y * STRIDE)) rim.push(this.postAt(x, y, post));
        seen.add(key);
      }
    }
    const way: Post[] = [];
    for (let post: Post | undefined = lowest; post; post = post.from) way.unshift(post);
    return way;
  }

  /** Rounds the corners of a path, and makes it meander by an amount that depends only on position. */
  private wind(way: readonly Post[]): Disc[] {
    const { salt, width } = this;
    const turns = [way[0], ...way, way[way.length - 1]].map(cellOf);
    const discs: Disc[] = [{ ...turns[0], radius: SPRING_POOL }];
    const samples = 2 * STRIDE;
    for (let at = 0; at <= way.length * samples; at++) {
      const turn = Math.min(Math.floor(at / samples), way.length - 1);
      const share = at / samples - turn;
      const [before, after] = [((1 - share) * (1 - share)) / 2, (share * share) / 2];
      const [a, b, c] = [turns[turn], turns[turn + 1], turns[turn + 2]];
      const x = b.x + (a.x - b.x) * before + (c.x - b.x) * after;
      const y = b.y + (a.y - b.y) * before + (c.y - b.y) * after;
      const sway = 2.6 * clamp(Math.min(at / samples, way.length - at / samples) / 1.5, 0, 1);
      const drift = noiseAt(salt, x / 13, y / 13);
      const disc = {
        x: x + sway * wave((y + 0.35 * x) / 19 + drift),
        y: y + sway * wave((x - 0.35 * y) / 19 + drift),
        radius: Math.max(1, width * Math.min(0.6, 0.3 + at / 350) * (0.8 + 0.4 * noiseAt(salt + 1, x / 5, y / 5))),
      };
      const last = discs[discs.length - 1];
      const gaps = Math.ceil(distance(last, disc) / 0.7);
      for (let part = 1; part < gaps; part++)
        discs.push({
          ...disc,
          x: last.x + ((disc.x - last.x) * part) / gaps,
          y: last.y + ((disc.y - last.y) * part) / gaps,
        });
      discs.push(disc);
    }
    const mouth = cellOf(way[way.length - 1]);
    for (let lobe = 0; lobe < 4; lobe++) {
      const [x, y] = [0, 4].map((axis) => Math.min(1, lobe) * 8 * (hashAt(salt + lobe + axis, mouth.x, mouth.y) - 0.5));
      discs.push({ x: mouth.x + x, y: mouth.y + y, radius: 4.2 - lobe / 3 });
    }
    return discs;
  }
}

/**
 * A wave from -1 to 1 and back, with a period of 1. It avoids `Math.sin`, whose result may differ between JavaScript
 * engines.
 */
function wave(phase: number): number {
  return 2 * eased(2 * Math.abs(phase - Math.floor(phase) - 0.5)) - 1;
}

function cellOf(post: Post): Cell {
  return { x: post.x * STRIDE, y: post.y * STRIDE };
}

/** Raises the `Wetness` of the cells of a sheet that are in or beside a disc. */
function wet(cells: Uint8Array, box: Box, { x, y, radius }: Disc): void {
  const bank = radius + 1.5;
  const right = Math.min(box.x + SHEET - 1, x + bank);
  const bottom = Math.min(box.y + SHEET - 1, y + bank);
  for (let row = Math.max(box.y, Math.ceil(y - bank)); row <= bottom; row++) {
    for (let column = Math.max(box.x, Math.ceil(x - bank)); column <= right; column++) {
      const squared = (column - x) * (column - x) + (row - y) * (row - y);
      const wetness = squared <= radius * radius ? Wetness.Water : squared <= bank * bank ? Wetness.Bank : Wetness.Dry;
      if (wetness > cells[indexOf(column, row)]) cells[indexOf(column, row)] = wetness;
    }
  }
}

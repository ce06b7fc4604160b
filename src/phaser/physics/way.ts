import type { Size } from '../../core';
import { type Actor, headingOf, isStride, type Point } from '../actor';
import { isTweened } from './tweens';

/** A move of more tiles than this in one frame is always a jump. */
const LONGEST_MOVE = 64;

/** Works out where the hero has been between two frames. */
export class Way {
  /** The hero's move in the last frame, in pixels. */
  private lastMove: Point = { x: 0, y: 0 };
  private last?: Point;
  private wasTweened = false;

  constructor(
    private readonly hero: Actor,
    private readonly tile: Size,
  ) {}

  /**
   * The direction in which the hero is moving, whether by its body or because the game moves it a little in each frame.
   */
  get heading(): Point {
    const { x, y } = this.lastMove;
    const heading = headingOf(this.hero);
    return heading.x || heading.y || Math.hypot(x, y) > this.tile.width / 2 ? heading : { x, y };
  }

  /** Starts afresh, as after a jump. */
  reset(): void {
    this.last = undefined;
  }

  /**
   * The points that the hero has passed on the way to `now`, in order. `trail` holds the points that physics has
   * reported.
   */
  leadTo(now: Point, trail: readonly Point[], delta: number): Point[] {
    const { last = now } = this;
    const known = this.last ? [last, ...trail, now] : [now];
    const passed = known.slice(1).flatMap((to, at) => [...this.between(known[at], to, delta), to]);
    this.lastMove = { x: now.x - last.x, y: now.y - last.y };
    this.wasTweened = (this.lastMove.x !== 0 || this.lastMove.y !== 0) && isTweened(this.hero);
    this.last = now;
    return passed.filter(({ x, y }) => Math.abs(x - now.x) + Math.abs(y - now.y) > 1);
  }

  private between(from: Point, to: Point, delta: number): Point[] {
    const { width, height } = this.tile;
    const cellsApart = (axis: 'x' | 'y', size: number): number =>
      Math.abs(Math.floor(to[axis] / size) - Math.floor(from[axis] / size));
    const cells = Math.max(cellsApart('x', width), cellsApart('y', height));
    const move = { x: to.x - from.x, y: to.y - from.y };
    // Nothing lies between two neighbours, not even diagonal ones.
    if (cells <= 1 || cells > LONGEST_MOVE || this.isJump(move, delta)) return [];
    const steps = 2 * (cells + 1);
    return Array.from({ length: steps - 1 }, (_, at) => ({
      x: from.x + (move.x * (at + 1)) / steps,
      y: from.y + (move.y * (at + 1)) / steps,
    }));
  }

  /** A long move is a jump, unless a tween made it, or it carries on the last move or the body's velocity. */
  private isJump(move: Point, delta: number): boolean {
    const { x, y } = headingOf(this.hero);
    const goesOn = (usual: Point): boolean =>
      isSameWay(move, usual) && Math.hypot(move.x, move.y) <= 3 * Math.hypot(usual.x, usual.y);
    const expected = [this.lastMove, { x: (x * delta) / 1000, y: (y * delta) / 1000 }];
    return !(isStride(move, this.tile) || this.wasTweened || expected.some(goesOn) || isTweened(this.hero));
  }
}

/**
 * Whether two headings are within about 35 degrees. That is more than a gamepad stick wobbles, and less than the turn
 * from pressing a second key.
 */
export function isSameWay(a: Point, b: Point): boolean {
  return a.x * b.x + a.y * b.y > 0.82 * Math.hypot(a.x, a.y) * Math.hypot(b.x, b.y);
}

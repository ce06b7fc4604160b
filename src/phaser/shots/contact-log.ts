import type { Entity } from '../../core';
import { forEachCell } from '../../core/base/cells';
import { around, type Box, type Cell, clamp, grow } from '../../core/base/geometry';
import { type Actor, middleOf, type Point } from '../actor';
import { type HitLog, isFlier } from '../physics/overseer';
import { AXES, type Axis, canSlide, cellsUnder, type Ground, type Outcome, placed, slide } from '../physics/sweep';
import type { Stage } from '../stage/stage';
import { hitAt, NO_NORMAL, normalOf, withinReach } from './hit';
import { castBox } from './line';
import type { Hit } from './options';

/** A contact ends once there is a gap of this many pixels. Matter's solver leaves smaller ones. */
const GAP = 0.25;

interface Contact {
  readonly axis: Axis;
  readonly way: number;
  /** The entity that is touched, or else the terrain. Sliding along a wall is one contact, until this changes. */
  readonly what: unknown;
}

/** What one object is touching on one stage, and the hits that have yet to be passed to its `onHit`. */
export class ContactLog implements HitLog {
  readonly news: Hit[] = [];
  private contacts: Contact[] = [];
  /** Whether it is inside something, or beyond the window. */
  private isLost = false;

  constructor(
    private readonly stage: Stage,
    private readonly actor: Actor & { entity?: Entity },
  ) {}

  get isTouching(): boolean {
    return this.isLost || this.contacts.length > 0;
  }

  get hasNews(): boolean {
    return this.news.length > 0;
  }

  clear(): void {
    this.news.length = this.contacts.length = 0;
    this.isLost = false;
  }

  sweep(ground: Ground, from: Box, whole: Point): Outcome {
    const move = withinReach(this.stage, whole);
    const stop = castBox(ground, from, move);
    const share = stop?.share ?? 1;
    const box = { x: from.x + share * move.x, y: from.y + share * move.y, width: from.width, height: from.height };
    const hit = { x: 0, y: 0 };
    if (!stop) return { box, hit };
    const { axis } = stop;
    const { side } = AXES[axis];
    hit[axis] = Math.sign(move[axis]);
    if (this.strike(ground, box, axis, hit[axis])) return { box, hit };
    const rest = (1 - share) * move[side];
    const end = slide(ground, box, side, rest);
    if (!canSlide(ground, box, side, rest)) this.strike(ground, end, side, (hit[side] = Math.sign(rest)));
    return { box: end, hit };
  }

  strike(ground: Ground, box: Box, axis: Axis, way: number): boolean {
    const cells = cellsUnder(box, ground.tile);
    const { length } = AXES[axis];
    const ahead = { ...placed(cells, axis, way > 0 ? cells[axis] + cells[length] : cells[axis] - 1), [length]: 1 };
    // If a box meets a cell corner to corner, that cell is diagonally ahead of it.
    const cell = this.nearestIn(ground, ahead, box) ?? this.nearestIn(ground, widened(ahead, axis), box);
    return cell !== undefined && this.touch(cell, box, axis, way);
  }

  /** Records that a box has been stopped by this cell. Returns whether that is a new contact. */
  touch(cell: Cell, box: Box, axis: Axis, way: number): boolean {
    const hit = this.hitOn(cell, box, normalOf(axis, way));
    const what = hit.entity ?? hit.terrain;
    const isThisSide = (contact: Contact): boolean => contact.axis === axis && contact.way === way;
    if (this.contacts.find(isThisSide)?.what === what) return false;
    this.contacts = [...this.contacts.filter((contact) => !isThisSide(contact)), { axis, way, what }];
    return !this.isLost && this.note(hit);
  }

  embed(ground: Ground, box: Box): boolean {
    if (this.isLost) return false;
    this.isLost = true;
    const cell = this.nearestIn(ground, cellsUnder(box, ground.tile), box);
    return cell !== undefined && this.note(this.hitOn(cell, box, NO_NORMAL));
  }

  /**
   * Reports a hit at the edge of the window. Otherwise a projectile would be held there, and never return to its pool.
   */
  stray(box: Box): void {
    if (this.isLost || !isFlier(this.actor)) return;
    this.isLost = true;
    this.note(this.hitOn(this.stage.toCell(middleOf(box)), box, NO_NORMAL));
  }

  review(ground: Ground, box: Box): void {
    if (!this.isTouching) return;
    // An object that has just been moved out of a wall is still touching it, which is not a new contact.
    if (this.isLost) this.contacts = this.allAround(ground, box);
    this.isLost = false;
    this.contacts = this.contacts.filter(({ axis, way }) => !canSlide(ground, box, axis, way * GAP));
  }

  private allAround(ground: Ground, box: Box): Contact[] {
    const told = this.news.length;
    for (const axis of ['x', 'y'] as const) for (const way of [-1, 1]) this.strike(ground, box, axis, way);
    this.news.length = told;
    return this.contacts;
  }

  private note(hit: Hit): boolean {
    return this.actor.active && this.news.push(hit) > 0;
  }

  private hitOn(cell: Cell, box: Box, normal: Point): Hit {
    const { stage, actor } = this;
    const walker = { entity: actor.entity, cells: cellsUnder(box, stage.painter.tileSize) };
    return hitAt(stage, walker, cell, this.nearestPointOf(cell, box), normal);
  }

  /** Of the cells that block, the one nearest to the middle of a box. */
  private nearestIn({ blocks }: Ground, cells: Box, box: Box): Cell | undefined {
    const middle = middleOf(box);
    let nearest: Cell | undefined;
    let least = Infinity;
    forEachCell(cells, (x, y) => {
      if (!blocks(x, y)) return;
      const point = this.nearestPointOf({ x, y }, box);
      const distance = Math.hypot(point.x - middle.x, point.y - middle.y);
      if (distance < least) [nearest, least] = [{ x, y }, distance];
    });
    return nearest;
  }

  private nearestPointOf(cell: Cell, box: Box): Point {
    const { x, y, width, height } = this.stage.toPixels(around(cell, 0));
    const middle = middleOf(box);
    return { x: clamp(middle.x, x, x + width), y: clamp(middle.y, y, y + height) };
  }
}

/** A row of cells that lies across an axis, with one more at each end. */
function widened(cells: Box, axis: Axis): Box {
  return axis === 'x' ? grow(cells, 0, 1) : grow(cells, 1, 0);
}

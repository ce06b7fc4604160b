import type { Layer } from '../rule';
import type { StampLook } from './stamp';

/** A record holds the look's number, the cell, the extra offset in pixels, and the layer of the rule that put it. */
const FIELDS = 6;

/** The stamps of one layer and order, as they were put. A level has several for each cell, so they are kept as numbers. */
export class Run {
  private readonly looks: StampLook[] = [];
  private records = new Int32Array(8 * FIELDS);
  private length = 0;

  /** Runs are drawn in the order of their ranks, compared place by place. */
  constructor(readonly rank: readonly number[]) {}

  /** Registers a look, and returns its number for `add`. */
  enlist(look: StampLook): number {
    return this.looks.push(look) - 1;
  }

  clear(): void {
    this.length = 0;
  }

  add(look: number, x: number, y: number, dx: number, dy: number, owner: Layer): void {
    const at = this.length;
    if (at === this.records.length) {
      const longer = new Int32Array(2 * at);
      longer.set(this.records);
      this.records = longer;
    }
    const { records } = this;
    records[at] = look;
    records[at + 1] = x;
    records[at + 2] = y;
    records[at + 3] = dx;
    records[at + 4] = dy;
    records[at + 5] = owner;
    this.length = at + FIELDS;
  }

  forEach(visit: (look: StampLook, x: number, y: number, dx: number, dy: number, owner: Layer) => void): void {
    const { records: all, looks } = this;
    for (let at = 0; at < this.length; at += FIELDS) {
      visit(looks[all[at]], all[at + 1], all[at + 2], all[at + 3], all[at + 4], all[at + 5]);
    }
  }
}

import { Graph } from '../base/graph';
import { CELLS_A_SLICE, repeat, type Steps } from '../base/steps';
import type { WorkingDraft } from '../kit/working-draft';
import { forEachRun } from '../model/room';

/**
 * Assigns each walkable cell to its room, or to the nearest one, and links the rooms whose cells meet. Only corridors
 * are flood filled, so the cost depends on their length and not on the map's area.
 */
export class Territories {
  /** For each cell, 1 more than the index of its room in the draft's list. */
  readonly owners: Int32Array;
  /** The links between rooms, by their indexes. */
  readonly links = new Graph();
  private readonly queue: Int32Array;
  private next = 0;
  private queued = 0;

  private constructor(private readonly draft: WorkingDraft) {
    this.owners = draft.scratch.ints(draft.marks.length);
    this.queue = draft.scratch.list(draft.marks.length);
  }

  static *of(draft: WorkingDraft): Steps<Territories> {
    const { rooms, annexes } = draft;
    const territories = new Territories(draft);
    yield* repeat(rooms.length, 64, (room) =>
      forEachRun(rooms[room], (x, y, across, down) => territories.claim(x, y, across, down, room + 1)),
    );
    const idle = annexes.length < rooms.length ? annexes : [];
    yield* repeat(rooms.length, 64, (room) => {
      if (!idle.includes(rooms[room]))
        forEachRun(rooms[room], (x, y, across, down) => territories.leave(x, y, across, down));
    });
    while (territories.flood()) yield;
    return territories;
  }

  private claim(x: number, y: number, across: number, down: number, owner: number): void {
    const { owners } = this;
    const { codes, palette, width } = this.draft.grid;
    const { walkable } = palette;
    for (let first = y * width + x, rows = down, met = 0; rows > 0; rows--, first += width) {
      for (let cell = first, end = first + across; cell < end; cell++) {
        const before = owners[cell];
        owners[cell] = owner & -walkable[codes[cell]];
        if (before !== 0 && before !== met) this.links.link((met = before) - 1, owner - 1);
      }
    }
  }

  /** Takes the first step out of a room, wherever its wall is open. */
  private leave(x: number, y: number, across: number, down: number): void {
    const { width } = this.draft;
    const first = y * width + x;
    this.cross(first, across, 1, -width);
    this.cross(first + (down - 1) * width, across, 1, width);
    this.cross(first, down, width, -1);
    this.cross(first + across - 1, down, width, 1);
  }

  private cross(first: number, count: number, along: number, outward: number): void {
    const { codes, palette } = this.draft.grid;
    const { walkable } = palette;
    for (let cell = first; count > 0; count--, cell += along) {
      if (walkable[codes[cell + outward]] === 1) this.spread(this.owners[cell], cell + outward);
    }
  }

  /** Spreads along a slice of corridor. Returns whether there is more to do. */
  private flood(): boolean {
    const { queue, owners } = this;
    const { codes, palette, width } = this.draft.grid;
    const { walkable } = palette;
    for (const pause = this.next + CELLS_A_SLICE / 2; this.next < this.queued && this.next < pause; this.next++) {
      const cell = queue[this.next];
      const owner = owners[cell];
      if (walkable[codes[cell - width]] === 1) this.spread(owner, cell - width);
      if (walkable[codes[cell + 1]] === 1) this.spread(owner, cell + 1);
      if (walkable[codes[cell + width]] === 1) this.spread(owner, cell + width);
      if (walkable[codes[cell - 1]] === 1) this.spread(owner, cell - 1);
    }
    return this.next < this.queued;
  }

  private spread(owner: number, to: number): void {
    const other = this.owners[to];
    if (other === owner || owner === 0) return;
    if (other !== 0) this.links.link(owner - 1, other - 1);
    else this.owners[(this.queue[this.queued++] = to)] = owner;
  }
}

import type { Box } from '../../base/geometry';
import { Code } from '../../model/terrain';
import { Mark } from '../marks';
import type { WorkingDraft } from '../working-draft';

/** The flags that are kept for each cell while a feature is planned. */
export const enum Note {
  /** It was walkable before the feature was added. */
  Open = 1,
  Wall = 2,
  Room = 4,
  /** It must stay as it is. */
  Kept = 8,
  /** If it is wall, it must stay so. */
  Propped = 16,
  /** The feature covers it. */
  Covered = 32,
  /** The feature would cover it, but it is needed as a crossing. */
  Crossed = 64,
  /** It is on the edge of the site, so a route through it may lead anywhere. */
  Rim = 128,
}

/** How far a site reaches beyond its feature. A detour that leaves the site counts as long. */
export const SITE_MARGIN = 4;

/**
 * The site of a blocking feature: the part of a draft around it. The feature is planned here, and the draft is changed
 * only if it fits.
 */
export class FeatureGround {
  readonly x: number;
  readonly y: number;
  /** The size includes a frame of cells with no notes, so that no step needs a bounds check. */
  readonly width: number;
  readonly height: number;
  readonly notes: Uint8Array;

  /** `box` lies within the draft. */
  constructor(
    readonly draft: WorkingDraft,
    box: Box,
  ) {
    this.x = (box.x - 1) | 0;
    this.y = (box.y - 1) | 0;
    this.width = (box.width + 2) | 0;
    this.height = (box.height + 2) | 0;
    this.notes = draft.scratch.bytes(this.width * this.height);
    this.survey();
    this.markRim();
  }

  /** Converts the index of a cell of the site to its index in the draft. */
  inDraft(cell: number): number {
    return (this.y + ((cell / this.width) | 0)) * this.draft.width + this.x + (cell % this.width);
  }

  /** Notes a cell and the eight around it. */
  noteAround(cell: number, note: Note): void {
    const { notes, width } = this;
    for (let middle = cell - width; middle <= cell + width; middle += width) {
      notes[middle - 1] |= note;
      notes[middle] |= note;
      notes[middle + 1] |= note;
    }
  }

  private survey(): void {
    const { notes, width, height } = this;
    const { marks, grid } = this.draft;
    const { codes } = grid;
    const { walkable } = grid.palette;
    for (let row = 1; row < height - 1; row++) {
      let from = (this.y + row) * grid.width + this.x + 1;
      for (let cell = row * width + 1, end = cell + width - 2; cell < end; cell++, from++) {
        const code = codes[from];
        const mark = marks[from] & ~Mark.Reserved;
        if (code === Code.Wall && mark === 0) {
          notes[cell] |= Note.Wall;
          continue;
        }
        const isPlain = code === Code.Floor || code === Code.Ground || code === Code.Wall;
        const note = (code === Code.Wall ? Note.Wall : walkable[code]) | (mark & Mark.Room ? Note.Room : 0);
        notes[cell] |= note;
        if (mark & ~Mark.Room || !isPlain) this.keep(cell, mark, isPlain);
        if (!(note & Note.Open)) continue;
        // Keep each entrance to a room, and the wall that its door may need.
        const other = note ^ Note.Room;
        if ((notes[cell - 1] & (Note.Open | Note.Room)) === other) this.keepThreshold(cell, cell - 1);
        if ((notes[cell - width] & (Note.Open | Note.Room)) === other) this.keepThreshold(cell, cell - width);
      }
    }
  }

  private keep(cell: number, mark: number, isPlain: boolean): void {
    // A door has a clear cell at either end, and needs no more ground than that.
    const needsRoom = mark & (mark & Mark.Clear ? Mark.Blocked | Mark.Spared : Mark.Taken | Mark.Spared);
    if (needsRoom || !isPlain) this.noteAround(cell, Note.Kept);
    else if (mark & Mark.Clear) this.noteAround(cell, Note.Propped);
    this.notes[cell] |= Note.Kept;
  }

  private keepThreshold(one: number, other: number): void {
    this.noteAround(this.notes[one] & Note.Room ? other : one, Note.Propped);
    this.notes[one] |= Note.Kept;
    this.notes[other] |= Note.Kept;
  }

  /** A square is identified by its top left cell, so at the right and the bottom the rim is as thick as a square. */
  private markRim(): void {
    const { notes, width, height } = this;
    const side = this.draft.passageWidth;
    for (let row = 1; row < height - 1; row++) {
      const isWhole = row === 1 || row >= height - 1 - side;
      notes[row * width + 1] |= Note.Rim;
      for (let x = isWhole ? 2 : Math.max(1, width - 1 - side); x < width - 1; x++) notes[row * width + x] |= Note.Rim;
    }
  }
}

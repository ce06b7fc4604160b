import { type Ink, SHADOW } from './palette';

/** The side of a tile, in pixels. */
export const TILE = 16;

/** The ink at a pixel, or nothing to leave it as it is. */
export type Shader = (x: number, y: number) => Ink | false | undefined;

/** The digits 1 to 9 stand for the characters of `inks`, so that one drawing serves in many colours. */
export function inked(drawing: string, inks = ''): string {
  return drawing.replace(/\d/g, (digit) => inks[+digit - 1]);
}

/** A drawing is rows of inks parted by white space, with `.` for clear. A row that ends in `|` is mirrored there. */
function rowsOf(drawing: string, inks?: string): string[] {
  return inked(drawing, inks)
    .replace(/(\S+)\|/g, (_, half: string) => half + [...half].reverse().join(''))
    .trim()
    .split(/\s+/);
}

/** A drawing repeated in both directions. */
export function pattern(drawing: string, inks?: string): (x: number, y: number) => Ink {
  const rows = rowsOf(drawing, inks);
  return (x, y) => rows[y % rows.length][x % rows[0].length];
}

/** A small image in the inks of the palette. Drawing outside it is clipped. */
export class Picture {
  /** Row by row, the character code of each ink; 0 is clear. */
  readonly inks: Uint8Array;

  constructor(
    readonly width = TILE,
    readonly height = TILE,
  ) {
    this.inks = new Uint8Array(width * height);
  }

  has(x: number, y: number): boolean {
    return x >= 0 && x < this.width && this.inks[y * this.width + x] > 0;
  }

  /** Paints a box, by default the whole picture. A shader gets positions within the box. */
  fill(paint: Ink | Shader, left = 0, top = 0, width = this.width, height = this.height): this {
    for (let y = Math.max(top, 0); y < Math.min(top + height, this.height); y++) {
      for (let x = Math.max(left, 0); x < Math.min(left + width, this.width); x++) {
        const ink = typeof paint === 'string' ? paint : paint(x - left, y - top);
        if (ink && ink !== '.') this.inks[y * this.width + x] = ink.charCodeAt(0);
      }
    }
    return this;
  }

  /** Adds a drawing. Unless placed, it is centred and stands one pixel above the bottom, leaving room for an outline. */
  stamp(drawing: string, place: { x?: number; y?: number; inks?: string } = {}): this {
    const rows = rowsOf(drawing, place.inks);
    const width = rows[0].length;
    const { x = (this.width - width) >> 1, y = this.height - 1 - rows.length } = place;
    return this.fill((column, row) => rows[row][column], x, y, width, rows.length);
  }

  /** Rings whatever is drawn with one pixel of ink. */
  outline(ink = 'k'): this {
    const inside = new Picture(this.width, this.height);
    inside.inks.set(this.inks);
    const touches = (x: number, y: number): boolean =>
      inside.has(x - 1, y) || inside.has(x + 1, y) || inside.has(x, y - 1) || inside.has(x, y + 1);
    return this.fill((x, y) => !inside.has(x, y) && touches(x, y) && ink);
  }

  /** Sets a figure on the ground with a soft shadow round its foot. */
  grounded(): this {
    const foot = this.height - 3;
    const isNear = (x: number): boolean => this.has(x - 1, foot + 1) || this.has(x + 1, foot + 1);
    const reach = Array.from({ length: this.width }, (_, x) => isNear(x));
    return this.fill((x, y) => y > foot && reach[x] && !this.has(x, y) && SHADOW);
  }
}

/** An outlined figure on a tile of its own. */
export function figure(drawing: string, inks?: string): Picture {
  return new Picture().stamp(drawing, { inks }).outline().grounded();
}

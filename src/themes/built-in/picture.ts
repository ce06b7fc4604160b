import { type Ink, SHADOW } from './palette';

/** The side of a tile, in pixels. */
export const TILE = 16;

/** The ink at a pixel, or nothing to leave it as it is. */
type Shader = (x: number, y: number) => Ink | false | undefined;

/** The digits 1 to 9 stand for the characters of `inks`, so that one drawing serves in many colours. */
export function inked(drawing: string, inks?: string): string {
  return inks ? drawing.replace(/\d/g, (digit) => inks[+digit - 1]) : drawing;
}

/**
 * A drawing is rows of inks separated by white space, with `.` for transparent. A row that ends in `|` is mirrored
 * there.
 */
function rowsOf(drawing: string, inks?: string): string[] {
  const rows = inked(drawing, inks).trim().split(/\s+/);
  return rows.map((row) => (row.endsWith('|') ? row.slice(0, -1) + [...row].reverse().join('').slice(1) : row));
}

/** A drawing repeated in both directions. */
export function pattern(drawing: string, inks?: string): (x: number, y: number) => Ink {
  const rows = rowsOf(drawing, inks);
  const [width, height] = [rows[0].length, rows.length];
  return (x, y) => rows[y % height][x % width];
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

  /** Paints a box, by default the whole picture. A shader gets positions within the box. */
  fill(paint: Ink | Shader, left = 0, top = 0, width = this.width, height = this.height): this {
    const { inks, width: stride } = this;
    const [from, to] = [Math.max(left, 0), Math.min(left + width, stride)];
    for (let y = Math.max(top, 0); y < Math.min(top + height, this.height); y++) {
      if (typeof paint === 'string') inks.fill(paint.charCodeAt(0), y * stride + from, y * stride + to);
      else {
        for (let x = from; x < to; x++) {
          const ink = paint(x - left, y - top);
          if (ink && ink !== '.') inks[y * stride + x] = ink.charCodeAt(0);
        }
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

  /** Adds a small drawing off centre, in a place of its own for each `variant`, so that the grid does not show. */
  scatter(drawing: string, variant: number): this {
    return this.stamp(drawing, { x: 1 + ((variant * 3) % 5), y: 2 + ((variant * 5) % 8) });
  }

  /** A copy in which the digits have become the characters of `inks`. */
  recoloured(inks: string): Picture {
    const copy = new Picture(this.width, this.height);
    for (let at = 0; at < copy.inks.length; at++)
      copy.inks[at] = this.inks[at] > 48 && this.inks[at] < 58 ? inks.charCodeAt(this.inks[at] - 49) : this.inks[at];
    return copy;
  }

  /** Lays the columns `from` up to `to` of a picture of the same size over this one, moved right by `shift`. */
  overlay({ inks }: Picture, from = 0, to = this.width, shift = 0): this {
    for (let row = 0; row < inks.length; row += this.width) {
      for (let at = row + from; at < row + to; at++) if (inks[at]) this.inks[at + shift] = inks[at];
    }
    return this;
  }

  /** Rings whatever is drawn with a dark line, and sets it on the ground with a shadow round its foot. */
  outline(): this {
    const { inks, width } = this;
    const drawn = inks.slice();
    const ring = (at: number, ink: Ink): void => void (inks[at] ||= ink.charCodeAt(0));
    for (let at = 0; at < drawn.length; at++) {
      if (!drawn[at]) continue;
      const x = at % width;
      if (x > 0) ring(at - 1, 'k');
      if (x < width - 1) ring(at + 1, 'k');
      if (at >= width) ring(at - width, 'k');
      ring(at + width, 'k');
    }
    const foot = drawn.subarray(-2 * width, -width);
    const left = foot.findIndex(Boolean) - 2;
    for (let x = Math.max(left, 0); foot.some(Boolean) && x < Math.min(width - left, width); x++) {
      for (const row of [1, 2]) ring(drawn.length - row * width + x, SHADOW);
    }
    return this;
  }
}

/** An outlined figure on a tile of its own. */
export function figure(drawing: string, inks?: string): Picture {
  return new Picture().stamp(drawing, { inks }).outline();
}

/** Memoises a drawing function, so that each picture is drawn only once. */
export function remembered(draw: (key: number) => Picture): (key: number) => Picture {
  const drawn: Picture[] = [];
  return (key) => (drawn[key] ??= draw(key));
}

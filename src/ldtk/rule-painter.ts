import { DungeonError, quote } from '../core/base/errors';
import { type Box, grow, intersect, wholeNumbersOf } from '../core/base/geometry';
import { Random } from '../core/base/random';
import type { Cursor } from '../themes/cursor';
import { SIGHT } from '../themes/spot';
import type { Pen, Stamp } from '../themes/stamps/stamp';
import type { AutoLayer } from './auto-layers';
import type { Legend } from './legend';
import { LayerMatch } from './match';
import type { LayerDef } from './schema';
import { OUTSIDE, ValueBits } from './value-bits';

/**
 * Rules that stack too many tiles are refused before they fill the memory. `SPARE_TILES` lets a small box hold a few
 * large stamps.
 */
const DEEPEST_PILE = 64;
const SPARE_TILES = 100_000;
const NONE = -1;
/** Each tile takes three numbers: the index of the next tile on its cell, and its two offsets. */
const FIELDS = 3;

/**
 * Draws cells by a project's rules. When asked for the first cell of a box it matches the whole box at once, which is
 * far faster.
 */
export class RulePainter {
  /** How many cells away its rules look. */
  readonly sight: number;
  private box?: Box;
  private left = 0;
  private top = 0;
  private width = 0;
  /** The first and the last tile of each cell, as indexes into `stamps`. */
  private firsts = new Int32Array(0);
  private lasts = new Int32Array(0);
  private readonly stamps: Stamp[] = [];
  private fields = new Int32Array(0);
  private count = 0;

  constructor(
    private readonly layers: readonly AutoLayer[],
    private readonly legend: Legend,
  ) {
    this.sight = Math.max(...layers.flatMap(({ rules }) => rules.map(({ sight }) => sight)));
  }

  draw(cursor: Cursor, pen: Pen): void {
    if (cursor.surveyed !== this.box) this.match(cursor);
    const { stamps, fields } = this;
    let at = this.firsts[(cursor.y - this.top) * this.width + cursor.x - this.left];
    for (; at !== NONE; at = fields[FIELDS * at]) pen.put(stamps[at], fields[FIELDS * at + 1], fields[FIELDS * at + 2]);
  }

  private match(cursor: Cursor): void {
    const box = (this.box = cursor.surveyed);
    [this.left, this.top, this.width] = wholeNumbersOf(box);
    const area = box.width * box.height;
    if (this.firsts.length < area) [this.firsts, this.lasts] = [new Int32Array(area), new Int32Array(area)];
    this.firsts.fill(NONE, 0, area);
    this.count = 0;
    const bitsOf = new Map<LayerDef, ValueBits>();
    for (const { def, source, rules } of this.layers) {
      if (!bitsOf.has(source)) bitsOf.set(source, this.read(cursor, source));
      const seed = new Random(`${cursor.level.seed} ${def.uid}`).salt() & 0xffffff;
      const spare = DEEPEST_PILE * area + SPARE_TILES - this.count;
      const match = new LayerMatch(rules, bitsOf.get(source)!, box, seed, spare);
      if (match.tileCount > spare) {
        throw new DungeonError(
          `The rules up to layer ${quote(def.identifier)} put more than ${DEEPEST_PILE} tiles on the average cell.`,
        );
      }
      this.makeRoom(this.count + match.tileCount);
      match.putTiles(this.put);
    }
  }

  /** The terrain that the cursor has surveyed, as the values of an IntGrid layer. */
  private read({ level, surveyed, codes, at, stride, x, y }: Cursor, source: LayerDef): ValueBits {
    const byCode = Int32Array.from(level.grid.palette.terrains, ({ name, walkable }) =>
      this.legend.valueOn(source, name, walkable),
    );
    const seen = grow(surveyed, this.sight);
    const values = new Int32Array(seen.width * seen.height).fill(OUTSIDE);
    // A cursor can read only `SIGHT` cells past its box. That is enough, since the cells that are drawn lie well inside
    // the box.
    const known = intersect(grow(surveyed, Math.min(this.sight, SIGHT)), level.bounds);
    const [left, top, width, height] = wholeNumbersOf(known);
    for (let row = top; row < top + height; row++) {
      const from = (at + (row - y) * stride + left - x) | 0;
      const to = ((row - seen.y) * seen.width + left - seen.x) | 0;
      for (let column = 0; column < width; column++) values[to + column] = byCode[codes[from + column]];
    }
    return new ValueBits(seen, values);
  }

  private makeRoom(tiles: number): void {
    const { fields } = this;
    if (FIELDS * tiles > fields.length) (this.fields = new Int32Array(FIELDS * tiles)).set(fields);
  }

  private readonly put = (x: number, y: number, stamp: Stamp, dx: number, dy: number): void => {
    const at = this.count++;
    const { fields, firsts, lasts } = this;
    const cell = (y - this.top) * this.width + x - this.left;
    if (firsts[cell] === NONE) firsts[cell] = at;
    else fields[FIELDS * lasts[cell]] = at;
    lasts[cell] = at;
    this.stamps[at] = stamp;
    fields[FIELDS * at] = NONE;
    fields[FIELDS * at + 1] = dx;
    fields[FIELDS * at + 2] = dy;
  };
}

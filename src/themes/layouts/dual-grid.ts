import { DungeonError } from '../../core/base/errors';
import { wholeNumbersOf } from '../../core/base/geometry';
import { MOST_TERRAINS } from '../../core/model/terrain';
import type { Brush } from '../brushes';
import type { Cursor } from '../cursor';
import { nameOfSheet } from '../edits';
import { Layer } from '../rule';
import type { Stamp } from '../stamps/stamp';
import type { Stamps } from '../stamps/stamps';
import { NO_TILE } from '../tile';
import { cornerTiles, type CornerOrder } from './autotiles';
import type { Block } from './block';
import { defineLayout, type Layout, toLayout } from './layout';
import { stampingLayout } from './stamping';

/** A cell keeps its dual grids as bits of one number. */
const MOST_COATS = 31;

/** One dual grid on one sheet. */
interface Coat {
  /** Indexed by the filled corners. */
  readonly tiles: readonly Layout[];
  readonly sheet: string;
  readonly stamps: Map<number, Stamp>;
  /** A rule that draws it. */
  brush?: Brush;
}

const stacks = new WeakMap<Stamps, Stack>();

/**
 * A dual-grid tileset: 16 corner tiles that are drawn half a tile off the cells, so that any shape is drawn at its full
 * size. Terrains are stacked in the order in which the theme lists them, and each continues under those above it.
 */
export function dualGrid(block: Block = 0, order: CornerOrder = 'cr31'): Layout {
  const cases = cornerTiles(block, order);
  const tiles = cases.map(toLayout);
  const stamping = stampingLayout(
    (spot, stamps) => stacks.get(stamps)!.note(spot as Cursor, tiles),
    (stamps, sheet) => {
      if (!stacks.has(stamps)) stacks.set(stamps, new Stack(stamps));
      stacks.get(stamps)!.rankOf(tiles, sheet.key);
    },
  );
  return { ...defineLayout(cases, () => 0), pick: stamping.pick, setUps: stamping.setUps };
}

/** All the dual grids of a level. A tile lies on four cells, so tiles are chosen once every cell has been visited. */
class Stack {
  /** From the bottom up. */
  private readonly coats: Coat[] = [];
  /** For each cell in the cursor's survey, a bit for each coat that a rule has put on that cell. */
  private cells = new Int32Array(0);
  /** For each terrain code, a bit for each coat that joins it. */
  private readonly joined = new Int32Array(MOST_TERRAINS);
  private readonly ranks = new WeakMap<Brush, Map<readonly Layout[], number>>();
  /** The indexes of the four cells around a corner, in the order of a corner tile's bits. */
  private readonly around = new Int32Array(4);
  /** Missing until a cell has been visited. */
  private cursor?: Cursor;

  constructor(private readonly stamps: Stamps) {
    stamps.reach = Math.max(stamps.reach, 1);
    stamps.finishers.push(() => this.finish());
  }

  rankOf(tiles: readonly Layout[], key: string): number {
    const sheet = nameOfSheet(key);
    const rank = this.coats.findIndex((coat) => coat.tiles === tiles && coat.sheet === sheet);
    if (rank >= 0) return rank;
    if (this.coats.length === MOST_COATS) throw new DungeonError(`A theme may stack ${MOST_COATS} dual grids at most.`);
    return this.coats.push({ tiles, sheet, stamps: new Map() }) - 1;
  }

  note(cursor: Cursor, tiles: readonly Layout[]): void {
    if (!this.cursor) this.cells = new Int32Array(cursor.codes.length);
    this.cursor = cursor;
    this.cells[cursor.at] |= 1 << (this.ranks.get(cursor.brush)?.get(tiles) ?? this.meet(cursor.brush, tiles));
  }

  private meet(brush: Brush, tiles: readonly Layout[]): number {
    const rank = this.rankOf(tiles, brush.tileset.key);
    this.ranks.set(brush, (this.ranks.get(brush) ?? new Map<readonly Layout[], number>()).set(tiles, rank));
    this.coats[rank].brush ??= brush;
    brush.joined.forEach((isJoined, code) => (this.joined[code] |= isJoined << rank));
    return rank;
  }

  private finish(): void {
    const { cursor } = this;
    if (!cursor) return;
    this.cursor = undefined;
    const [left, top, width, height] = wholeNumbersOf(cursor.surveyed);
    // Beyond the edge of the map, the nearest cell is used. Any other edge of the survey is out of sight.
    for (let y = top; y <= top + height; y++) {
      const [above, below] = [Math.max(top, y - 1), Math.min(top + height - 1, y)];
      for (let x = left; x <= left + width; x++) {
        const before = Math.max(left, x - 1);
        const after = Math.min(left + width - 1, x);
        this.around[0] = cursor.moveTo(after, above).at;
        this.around[2] = cursor.moveTo(before, below).at;
        this.around[3] = cursor.moveTo(before, above).at;
        this.around[1] = cursor.moveTo(after, below).at;
        this.drawCorner(cursor, x - after, y - below);
      }
    }
  }

  /** Draws the tiles on the top left corner of the cursor's cell, or on the corner `dx` and `dy` cells from there. */
  private drawCorner(cursor: Cursor, dx: number, dy: number): void {
    const { cells, around, stamps, joined } = this;
    const { codes, at } = cursor;
    const present = cells[around[0]] | cells[around[1]] | cells[around[2]] | cells[around[3]];
    for (let rank = 0; present >> rank > 0; rank++) {
      if (!((present >> rank) & 1)) continue;
      let corners = 0;
      for (let bit = 0; bit < 4; bit++) {
        if (cells[around[bit]] >> rank > 0 || (joined[codes[around[bit]]] >> rank) & 1) corners |= 1 << bit;
      }
      const coat = this.coats[rank];
      cursor.brush = coat.brush!;
      const tile = coat.tiles[corners].pick(cursor);
      const { width, height } = stamps.tileSize;
      if (tile !== NO_TILE) stamps.put(coat.stamps.get(tile) ?? this.stampOf(rank, tile), dx * width, dy * height);
    }
    // A dual grid runs under a cell of plain tiles that it joins, such as a bridge.
    if (!dx && !dy && cells[at] === 0 && joined[codes[at]] !== 0) stamps.copyGround(cursor.x, cursor.y);
  }

  private stampOf(rank: number, tile: number): Stamp {
    const { width, height } = this.stamps.tileSize;
    const { brush, stamps } = this.coats[rank];
    const layer = brush!.layer <= Layer.Walls ? 'ground' : undefined;
    const order = 1 + rank / (MOST_COATS + 1);
    return stamps.set(tile, { tile, x: -(width >> 1), y: -(height >> 1), width, height, layer, order }).get(tile)!;
  }
}

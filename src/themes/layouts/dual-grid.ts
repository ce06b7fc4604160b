import { type Cell, cellKey, clamp } from '../../core/base/geometry';
import type { Brush } from '../brushes';
import type { Cursor } from '../cursor';
import { nameOfSheet } from '../edits';
import { Layer } from '../rule';
import type { Stamp } from '../stamps/stamp';
import { stampingLayout, type Stamps } from '../stamps/stamps';
import { NO_TILE } from '../tile';
import { cornerTiles, type CornerOrder } from './autotiles';
import type { Block } from './block';
import { defineLayout, type Layout, toLayout } from './layout';

/** The four cells around the top left corner of a cell, in the order of a corner tile's bits. */
// prettier-ignore
const AROUND = [[0, -1], [0, 0], [-1, 0], [-1, -1]] as const;

/** One dual grid on one sheet. */
interface Coat {
  /** Its place in the stack. */
  readonly rank: number;
  /** By the filled corners. */
  readonly tiles: readonly Layout[];
  readonly stamps: Map<number, Stamp>;
}

/** A coat on a cell, with the rule that put it there. */
interface Dab {
  readonly coat: Coat;
  readonly brush: Brush;
}

const stacks = new WeakMap<Stamps, Stack>();

/**
 * A 16-tile corner set that is drawn half a tile off the cells, so that it draws any shape at its full size. Terrains stack
 * in the order in which the theme lists them, and each runs on under those above it.
 */
export function dualGrid(block: Block = 0, order: CornerOrder = 'cr31'): Layout {
  const cases = cornerTiles(block, order);
  const tiles = cases.map(toLayout);
  const stamping = stampingLayout(
    (spot, stamps) => stacks.get(stamps)!.note(spot as Cursor, tiles),
    (stamps, sheet) => {
      if (!stacks.has(stamps)) stacks.set(stamps, new Stack(stamps));
      stacks.get(stamps)!.coatOf(tiles, sheet.key);
    },
  );
  return { ...defineLayout(cases, () => 0), pick: stamping.pick, setUps: stamping.setUps };
}

/** All the dual grids of a level. A tile lies on four cells, so tiles are chosen once every cell has been visited. */
class Stack {
  private readonly coats = new Map<readonly Layout[], Map<string, Coat>>();
  private count = 0;
  private readonly cells = new Map<number, { x: number; y: number; dabs: Dab[] }>();
  /** Cells that are drawn with tiles but that a dual grid joins, such as a bridge. It must run under those. */
  private readonly crossings = new Map<number, Cell>();
  private cursor?: Cursor;

  constructor(private readonly stamps: Stamps) {
    stamps.reach = Math.max(stamps.reach, 1);
    stamps.finishers.push(() => this.finish());
  }

  coatOf(tiles: readonly Layout[], key: string): Coat {
    const bySheet = this.coats.get(tiles) ?? new Map<string, Coat>();
    this.coats.set(tiles, bySheet);
    const name = nameOfSheet(key);
    if (!bySheet.has(name)) bySheet.set(name, { rank: this.count++, tiles, stamps: new Map() });
    return bySheet.get(name)!;
  }

  note(cursor: Cursor, tiles: readonly Layout[]): void {
    const { x, y, brush } = (this.cursor = cursor);
    const dab = { coat: this.coatOf(tiles, brush.tileset.key), brush };
    if (!this.cells.get(cellKey(x, y))?.dabs.push(dab)) this.cells.set(cellKey(x, y), { x, y, dabs: [dab] });
  }

  private finish(): void {
    const done = new Set<number>();
    for (const { x, y } of this.cells.values()) {
      for (const [dx, dy] of AROUND) {
        const key = cellKey(x - dx, y - dy);
        if (!done.has(key)) this.drawCorner(x - dx, y - dy);
        done.add(key);
      }
    }
    for (const { x, y } of this.crossings.values()) this.stamps.copyGround(x, y);
    this.crossings.clear();
    this.cells.clear();
  }

  /** Draws the tiles on the top left corner of a cell, which may be just past the map. */
  private drawCorner(x: number, y: number): void {
    const cursor = this.cursor!;
    const { bounds } = cursor.level;
    // Past the edge is the nearest cell.
    const cells = AROUND.map(([dx, dy]) => ({
      x: clamp(x + dx, bounds.x, bounds.x + bounds.width - 1),
      y: clamp(y + dy, bounds.y, bounds.y + bounds.height - 1),
    }));
    const around = cells.map((cell) => this.cells.get(cellKey(cell.x, cell.y))?.dabs ?? []);
    const dabs = around.flat();
    const home = cells[1];
    dabs.forEach(({ coat, brush }, at) => {
      if (dabs.findIndex((dab) => dab.coat === coat) < at) return;
      const joins = ({ coat: other, brush: { joined } }: Dab, code: number): boolean =>
        other === coat && !!joined[code];
      const corners = cells.reduce((sum, cell, bit) => {
        const { code } = cursor.moveTo(cell.x, cell.y);
        const isFilled = around[bit].some((dab) => dab.coat.rank >= coat.rank) || dabs.some((dab) => joins(dab, code));
        if (isFilled && around[bit].length === 0) this.crossings.set(cellKey(cell.x, cell.y), cell);
        return sum | (+isFilled << bit);
      }, 0);
      cursor.brush = brush;
      const tile = coat.tiles[corners].pick(cursor.moveTo(home.x, home.y));
      if (tile === NO_TILE) return;
      const { width, height } = this.stamps.tileSize;
      const layer = brush.layer <= Layer.Walls ? 'ground' : undefined;
      const place = { x: -(width >> 1), y: -(height >> 1), width, height };
      if (!coat.stamps.has(tile)) coat.stamps.set(tile, { tile, ...place, layer, order: 1 + coat.rank / 1024 });
      this.stamps.put(coat.stamps.get(tile)!, (x - home.x) * width, (y - home.y) * height);
    });
  }
}

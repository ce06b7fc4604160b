import { forEachCell } from '../../core/base/cells';
import { type Box, cellKey, overlaps } from '../../core/base/geometry';
import type { Layer } from '../rule';
import type { StampLayer } from './stamp';

/** How a picture must be drawn to lie over those before it. `foot` is in the level's pixels. */
export interface Rank {
  readonly layer: StampLayer;
  readonly foot?: number;
}

/** The foot line for a picture that is over every tile layer, but under every actor. */
const UNDER_ACTORS = -1e9;

/** The stamp layers, by the height of the tile layer that each lies on. */
const FLAT_LAYERS = ['ground', 'walls', 'decor'] as const;
/** How many of the pictures that stand on a cell are remembered. */
const MOST_STANDING = 8;

interface Standing {
  readonly pixels: Box;
  readonly foot: number;
  /** A sprite may walk away, so no tile is lifted over it. */
  readonly mayMove: boolean;
}

/** What has been drawn on a cell so far. */
interface Drawn {
  /** The height of the topmost tile layer, plus a half if a stamp lies on that. */
  height: number;
  hasOverhead: boolean;
  readonly standing: Standing[];
}

/**
 * A map editor draws tiles and pictures in any order, but a stage has a few layers and then sorts by depth. This class
 * is given each one in the editor's order, and finds the lowest place on a stage that is over everything that it
 * overlaps.
 */
export class PictureOrder {
  private readonly cells = new Map<number, Drawn>();

  /** Says whether a tile may stay on its layer. If not, it must be added as a picture. */
  addTile(cell: Box, pixels: Box, layer: Layer | -1, isOverhead: boolean): boolean {
    const [drawn] = this.drawnOn(cell);
    if (layer < 0) return false;
    if (isOverhead) return !drawn.hasOverhead;
    // Further decor is numbered after overhead.
    const height = layer > FLAT_LAYERS.length ? layer - 1 : layer;
    if (height < drawn.height || footUnder([drawn], pixels, false) > -Infinity) return false;
    drawn.height = height;
    return true;
  }

  addOverhead(cells: Box): Rank {
    for (const drawn of this.drawnOn(cells)) drawn.hasOverhead = true;
    return { layer: 'overhead' };
  }

  addFlat(cells: Box, pixels: Box): Rank {
    const all = this.drawnOn(cells);
    if (footUnder(all, pixels, false) > -Infinity) return this.addStanding(cells, pixels, -Infinity, false);
    const height = all.reduce((most, drawn) => Math.max(most, Math.floor(drawn.height)), 0);
    const layer = FLAT_LAYERS[height];
    for (const drawn of all) drawn.height = layer ? height + 0.5 : Infinity;
    return layer ? { layer } : { layer: 'sorted', foot: UNDER_ACTORS };
  }

  /** A vase on a table takes the table's foot line, because its own would sort it behind the table. */
  addStanding(cells: Box, pixels: Box, own: number, mayMove: boolean): Rank {
    const all = this.drawnOn(cells);
    // Stamps on one line keep their order, but are drawn over the sprites on it.
    const foot = Math.max(own, footUnder(all, pixels, mayMove || own > -Infinity) + (mayMove ? 1 / 32 : 0));
    if (foot === -Infinity) return { layer: 'sorted', foot: UNDER_ACTORS };
    for (const { standing } of all) if (standing.push({ pixels, foot, mayMove }) > MOST_STANDING) standing.shift();
    return { layer: 'sorted', foot };
  }

  private drawnOn(cells: Box): Drawn[] {
    const all: Drawn[] = [];
    forEachCell(cells, (x, y) => {
      const key = cellKey(x, y);
      if (!this.cells.has(key)) this.cells.set(key, { height: 0, hasOverhead: false, standing: [] });
      all.push(this.cells.get(key)!);
    });
    return all;
  }
}

/** The lowest foot line of any standing picture that overlaps these pixels. */
function footUnder(all: readonly Drawn[], pixels: Box, countsSprites: boolean): number {
  let foot = -Infinity;
  for (const { standing } of all) {
    for (const each of standing)
      if ((countsSprites || !each.mayMove) && overlaps(each.pixels, pixels)) foot = Math.max(foot, each.foot);
  }
  return foot;
}

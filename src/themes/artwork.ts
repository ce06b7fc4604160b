import { FlatGrid } from '../core/model/grid';
import type { Level } from '../core/model/level';
import type { PaintedTile, PaintSheet } from '../core/model/paint';
import { Layer, LAYER_NAMES } from './rule';
import { checkIndex, type FullSheet } from './sheet';
import { FADE_UNIT, FLIP_DIAGONAL, FLIP_X, FLIP_Y, NO_TILE } from './tile';
import type { Tileset, Tilesets } from './tilesets';

/** The tiles that artists painted on a level's pieces, which take the place of the theme's. */
export class Artwork {
  readonly sheets: readonly FullSheet[];
  /** Enough for the deepest pile of tiles. Those past the usual four are further decor. */
  layerCount: number = LAYER_NAMES.length;
  /** The highest index used on each sheet. */
  private readonly used = new Map<PaintSheet, number>();
  private readonly tilesets = new Map<PaintSheet, Tileset>();

  constructor(private readonly level: Level) {
    const { grid } = level;
    if (grid instanceof FlatGrid) {
      grid.paint.forEach((tiles, at) => {
        for (const { sheet, index } of tiles) this.used.set(sheet, Math.max(index, this.used.get(sheet) ?? 0));
        const pile = pileOf(tiles);
        const isSkipping = layerSkipped(pile, grid.palette.walkable[grid.codes[at]] === 1) !== undefined;
        // Overhead is not for the pile.
        this.layerCount = Math.max(this.layerCount, pile.length + 1 + +isSkipping);
      });
    }
    this.sheets = [...this.used.keys()].map(sheetOf);
  }

  join(tilesets: Tilesets): void {
    for (const [sheet, highest] of this.used) {
      const tileset = tilesets.include(sheetOf(sheet));
      checkIndex(tileset, highest, 'painted piece');
      tilesets.animate(tileset, 'painted piece', sheet.animations);
      this.tilesets.set(sheet, tileset);
    }
  }

  /** Deals a cell's tiles out over the layers from the bottom up, so that one is on `walls` if the cell blocks. */
  copy(x: number, y: number, layers: readonly Int32Array[], place: number): void {
    const tiles = this.level.paintAt(x, y);
    if (!tiles) return;
    const pile = pileOf(tiles);
    const skipped = layerSkipped(pile, this.level.isWalkable(x, y));
    if (pile !== tiles) layers[Layer.Overhead][place] = this.idOf(tiles[pile.length]);
    if (pile.length === 0) return;
    let next = 0;
    layers.forEach((buffer, layer) => {
      if (layer === Layer.Overhead) return;
      buffer[place] = layer === skipped || next === pile.length ? NO_TILE : this.idOf(pile[next++]);
    });
  }

  private idOf({ sheet, index, flipX, flipY, flipDiagonal, fade = 0 }: PaintedTile): number {
    const flips = (+flipX * FLIP_X) | (+flipY * FLIP_Y) | (+flipDiagonal * FLIP_DIAGONAL);
    return (this.tilesets.get(sheet)!.firstId + index) | flips | (fade * FADE_UNIT);
  }
}

/** The tiles under the sprites. There is one overhead layer, so only the topmost tile can go there. */
function pileOf(tiles: readonly PaintedTile[]): readonly PaintedTile[] {
  return tiles.at(-1)?.overhead ? tiles.slice(0, -1) : tiles;
}

/** The layer that a pile leaves empty, so that `walls` holds a tile only where the cell blocks, and not its shadow. */
function layerSkipped([, second]: readonly PaintedTile[], isWalkable: boolean): Layer | undefined {
  if (isWalkable) return Layer.Walls;
  return !second || second.fade ? Layer.Ground : undefined;
}

function sheetOf({ name, margin, spacing, transparentColor, ...sizes }: PaintSheet): FullSheet {
  const tileSize = { width: sizes.tileWidth, height: sizes.tileHeight };
  const size = { width: sizes.imageWidth, height: sizes.imageHeight };
  return { key: name, margin, spacing, transparentColor, tileSize, size };
}

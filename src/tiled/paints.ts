import { DungeonError, quote } from '../core/base/errors';
import type { PaintedTile, PaintSheet } from '../core/model/paint';
import { FADE_STEPS, FLIP_DIAGONAL, FLIP_X, FLIP_Y } from '../themes/tile';
import type { MapContent, MapLayer } from './read-map';
import type { MapTile } from './references';
import type { TilesetFile } from './schema';

const OVERHEAD_LABELS = ['overhead', 'above', 'above player'];

/** Turns a map's tiles into those that a level keeps. */
export class Paints {
  private readonly sheets = new Map<TilesetFile, PaintSheet>();

  constructor(private readonly map: MapContent) {}

  /** Whether the tileset is one image on the map's grid, as a Tilemap needs. */
  fits({ image, tilewidth, tileheight }: TilesetFile): boolean {
    return image !== '' && tilewidth === this.map.tileSize.width && tileheight === this.map.tileSize.height;
  }

  of({ tileset, index, animation }: MapTile, flips: number, layer: MapLayer): PaintedTile {
    const [flipX, flipY, flipDiagonal] = [FLIP_X, FLIP_Y, FLIP_DIAGONAL].map((flip) => (flips & flip) !== 0);
    const sheet = this.sheetOf(tileset);
    if (index >= tileset.tilecount) {
      throw new DungeonError(
        `The map uses tile ${index} of tileset ${quote(sheet.name)}, which has ${tileset.tilecount}.`,
      );
    }
    const { animations = [] } = sheet;
    if (animation && !animations.includes(animation)) Object.assign(sheet, { animations: [...animations, animation] });
    const fade = Math.min(Math.round((1 - layer.opacity) * FADE_STEPS), FADE_STEPS - 1);
    const tile = { sheet, index, flipX, flipY, flipDiagonal, ...(fade > 0 && { fade }) };
    const isOverhead = layer.properties.ge_alwaysTop === true || OVERHEAD_LABELS.some((l) => layer.labels.includes(l));
    return isOverhead ? { ...tile, overhead: true } : tile;
  }

  private sheetOf(tileset: TilesetFile): PaintSheet {
    const known = this.sheets.get(tileset);
    if (known) return known;
    const { name, image, margin, spacing, tileoffset, transparentcolor } = tileset;
    if (!this.fits(tileset) || tileoffset.x || tileoffset.y) {
      const need = this.fits(tileset) ? 'have no drawing offset' : "be one image with tiles of the map's own size";
      throw new DungeonError(
        `Tileset ${quote(name)} must ${need} to be painted with. ` +
          'Hide the layers that use it, or pass "paint: false" to let the theme draw the piece.',
      );
    }
    if ([...this.sheets.values()].some((sheet) => sheet.name === name && sheet.image !== image)) {
      throw new DungeonError(`Two tilesets are called ${quote(name)}. Rename one: the name is its texture's key.`);
    }
    const { imagewidth: imageWidth, imageheight: imageHeight, tilewidth: tileWidth, tileheight: tileHeight } = tileset;
    const sheet = { name, image, imageWidth, imageHeight, tileWidth, tileHeight, margin, spacing };
    if (transparentcolor !== undefined) Object.assign(sheet, { transparentColor: transparentcolor });
    this.sheets.set(tileset, sheet);
    return sheet;
  }
}

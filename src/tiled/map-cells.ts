import { DungeonError, quote, unknownName } from '../core/errors';
import type { PaintedTile, PaintSheet } from '../core/level/paint';
import { knownTerrains, type Terrain } from '../core/level/terrain';
import type { Cell } from '../core/space/geometry';
import { FLIP_DIAGONAL, FLIP_X, FLIP_Y } from '../themes/tile';
import { GID_BITS } from './gid';
import type { MapContent, MapLayer } from './read-map';
import type { MapTile } from './references';
import type { TilesetFile } from './schema';

const WALL_LABELS = ['walls', 'wall', 'collision', 'collisions'];
const OVERHEAD_LABELS = ['overhead', 'above', 'above player'];
const COLLISION_PROPERTIES = ['collides', 'ge_collide'];

/** Visits each cell of a layer that holds a tile. */
export function eachTile(layer: MapLayer, visit: (cell: Cell, gid: number) => void): void {
  for (const { x, y, width, gids } of layer.chunks) {
    for (let at = 0; at < gids.length; at++) {
      if (gids[at] & GID_BITS) visit({ x: x + (at % width), y: y + Math.floor(at / width) }, gids[at]);
    }
  }
}

/** Says what a map's tiles and objects mean: from the `walls` option, or else from the marks in the map. */
export class Meanings {
  /** Whether anything so far has said where walls are. */
  hasWalls: boolean;
  private readonly terrains = new Map(knownTerrains().map((terrain) => [terrain.name.toLowerCase(), terrain]));
  private readonly wallLayers: Set<MapLayer>;

  constructor(
    layers: readonly MapLayer[],
    private readonly walls?: readonly (string | number)[],
  ) {
    const isNamed = (layer: MapLayer, name: string | number): boolean =>
      typeof name === 'string' && layer.labels.includes(name.trim().toLowerCase());
    for (const name of walls ?? []) {
      if (typeof name === 'number' || layers.some((layer) => isNamed(layer, name))) continue;
      throw unknownName('layer in "walls":', name, [...new Set(layers.flatMap(({ names }) => names))]);
    }
    const blocks = (layer: MapLayer): boolean =>
      (walls ?? WALL_LABELS).some((name) => isNamed(layer, name)) || (!walls && collides(layer));
    this.wallLayers = new Set(layers.filter(blocks));
    this.hasWalls = walls !== undefined || this.wallLayers.size > 0;
  }

  isTerrain(type: string): boolean {
    return this.terrains.has(type.toLowerCase());
  }

  /** The terrain that a tile or an object makes, if it makes any. */
  terrainOf(thing: Pick<MapTile, 'type' | 'properties'> & { index?: number }, layer: MapLayer): Terrain | undefined {
    const classed = this.terrains.get(thing.type.toLowerCase());
    const isBlocking = classed?.walkable === false;
    const isMarked = this.walls ? this.walls.includes(thing.index!) : isBlocking || collides(thing);
    if (!isMarked && !this.wallLayers.has(layer)) return isBlocking ? undefined : classed;
    this.hasWalls = true;
    return isBlocking ? classed : this.terrains.get('wall');
  }
}

function collides({ properties }: Pick<MapTile, 'properties'>): boolean {
  return Object.entries(properties).some(
    ([name, value]) => COLLISION_PROPERTIES.includes(name.toLowerCase()) && /^(true|1)$/i.test(String(value)),
  );
}

/** Turns a map's tiles into those that a level keeps. */
export class Paints {
  private readonly sheets = new Map<TilesetFile, PaintSheet>();

  constructor(private readonly map: MapContent) {}

  /** Whether the tileset is one image on the map's grid, as a Tilemap needs. */
  fits({ image, tilewidth, tileheight }: TilesetFile): boolean {
    return image !== '' && tilewidth === this.map.tileSize.width && tileheight === this.map.tileSize.height;
  }

  of({ tileset, index }: MapTile, flips: number, layer: MapLayer): PaintedTile {
    const [flipX, flipY, flipDiagonal] = [FLIP_X, FLIP_Y, FLIP_DIAGONAL].map((flip) => (flips & flip) !== 0);
    const sheet = this.sheetOf(tileset);
    if (index >= tileset.tilecount) {
      throw new DungeonError(
        `The map uses tile ${index} of tileset ${quote(sheet.name)}, which has ${tileset.tilecount}.`,
      );
    }
    const tile = { sheet, index, flipX, flipY, flipDiagonal };
    const isOverhead = layer.properties.ge_alwaysTop === true || OVERHEAD_LABELS.some((l) => layer.labels.includes(l));
    return isOverhead ? { ...tile, overhead: true } : tile;
  }

  private sheetOf(tileset: TilesetFile): PaintSheet {
    const known = this.sheets.get(tileset);
    if (known) return known;
    const { name, image, margin, spacing } = tileset;
    if (!this.fits(tileset)) {
      throw new DungeonError(
        `Tileset ${quote(name)} must be one image with tiles of the map's own size to be painted with. ` +
          'Hide the layers that use it, or pass "paint: false" to let the theme draw the piece.',
      );
    }
    if ([...this.sheets.values()].some((sheet) => sheet.name === name && sheet.image !== image)) {
      throw new DungeonError(`Two tilesets are called ${quote(name)}. Rename one: the name is its texture's key.`);
    }
    const { imagewidth: imageWidth, imageheight: imageHeight, tilewidth: tileWidth, tileheight: tileHeight } = tileset;
    const sheet = { name, image, imageWidth, imageHeight, tileWidth, tileHeight, margin, spacing };
    this.sheets.set(tileset, sheet);
    return sheet;
  }
}

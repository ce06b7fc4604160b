import { DungeonError, quote } from '../core/base/errors';
import { type Box, type Cell, clamp, type Size } from '../core/base/geometry';
import { check, parseFile } from './file';
import { GID_BITS } from './gid';
import { decodeGids } from './layer-data';
import { type MapObject, type ReadFile, References } from './references';
import { type LayerFile, layerSchema, mapSchema } from './schema';

/** A tile or object layer, with what its groups pass down to it. */
export interface MapLayer {
  /** Its own name, then those of the groups around it. */
  readonly names: readonly string[];
  /** The names and the classes of the same, in lower case. */
  readonly labels: readonly string[];
  readonly properties: LayerFile['properties'];
  /** 0 for a hidden layer. */
  readonly opacity: number;
  /** In cells. */
  readonly chunks: readonly (Box & { readonly gids: ArrayLike<number> })[];
  /** In pixels. */
  readonly objects: readonly MapObject[];
}

export interface MapContent {
  readonly tileSize: Size;
  readonly properties: LayerFile['properties'];
  /** From the bottom up. */
  readonly layers: readonly MapLayer[];
  readonly references: References;
}

/** Counted over all layers. */
const MOST_CELLS = 4_000_000;
const MOST_OBJECTS = 10_000;
const DEEPEST_GROUP = 64;

/** Reads a `.tmx` or `.tmj` into one flat list of layers. */
export function readMap(text: string | object, readFile?: ReadFile): MapContent {
  const map = check(mapSchema, parseFile(text, 'map'), 'map');
  if (map.orientation !== 'orthogonal') {
    throw new DungeonError(`The map is ${quote(map.orientation)}; only orthogonal maps can be read.`);
  }
  const references = new References(map.tilesets, readFile);
  const layers: MapLayer[] = [];
  let cells = 0;
  let objectCount = 0;

  const visit = (content: unknown, groups: readonly LayerFile[]): void => {
    const layer = check(layerSchema, content, `map's layer ${quote((content as LayerFile | null)?.name)}`);
    if (layer.properties.ignore === true) return;
    const line = [layer, ...groups];
    if (line.length > DEEPEST_GROUP) throw new DungeonError(`The map's groups nest more than ${DEEPEST_GROUP} deep.`);
    for (const child of layer.layers) visit(child, line);
    if (layer.type !== 'tilelayer' && layer.type !== 'objectgroup') return;
    const { data, width, height } = layer;
    const parts = data === undefined ? layer.chunks : [{ x: 0, y: 0, width, height, data }];
    for (const part of parts) cells += part.width * part.height;
    objectCount += layer.objects.length;
    if (cells > MOST_CELLS || objectCount > MOST_OBJECTS) {
      throw new DungeonError(
        `A map may hold at most ${MOST_CELLS} cells over all layers, and ${MOST_OBJECTS} objects.`,
      );
    }
    const [dx, dy] = (['offsetx', 'offsety'] as const).map((axis) => line.reduce((sum, each) => sum + each[axis], 0));
    layers.push({
      names: line.map(({ name }) => name),
      labels: line.flatMap((each) => [each.name, each.class]).map((label) => label.trim().toLowerCase()),
      properties: line.reduce((inner, { properties }) => ({ ...properties, ...inner }), {}),
      opacity: line.reduce((product, { visible, opacity }) => product * (visible ? clamp(opacity, 0, 1) : 0), 1),
      chunks: parts.map((part) => ({
        ...part,
        x: part.x + Math.round(dx / map.tilewidth),
        y: part.y + Math.round(dy / map.tileheight),
        gids: decodeGids(part.data, part.width * part.height, layer),
      })),
      objects: layer.objects.map((object) => references.object({ ...object, x: object.x + dx, y: object.y + dy })),
    });
  };
  for (const layer of map.layers) visit(layer, []);
  return { tileSize: { width: map.tilewidth, height: map.tileheight }, properties: map.properties, layers, references };
}

/** Visits each cell of a layer that holds a tile. */
export function eachTile(layer: MapLayer, visit: (cell: Cell, gid: number) => void): void {
  for (const { x, y, width, gids } of layer.chunks) {
    for (let at = 0; at < gids.length; at++) {
      if (gids[at] & GID_BITS) visit({ x: x + (at % width), y: y + Math.floor(at / width) }, gids[at]);
    }
  }
}

import { DungeonError, quote } from '../core/base/errors';
import { type Box, type Cell, clamp, type Size } from '../core/base/geometry';
import type { ReadFile } from '../files/reading';
import { Allowance } from './allowance';
import { check, parseFile } from './file';
import { GID_BITS } from './gid';
import { decodeGids } from './layer-data';
import type { Properties } from './properties';
import { type MapObject, References } from './references';
import { type LayerFile, layerSchema, mapSchema } from './schema';

/** A layer of tiles, of objects or of one image, with what its groups pass down to it. */
export interface MapLayer {
  /** Its own name, then those of the groups around it. */
  readonly names: readonly string[];
  /** The names and the classes of the layer and its groups, in lower case. */
  readonly labels: readonly string[];
  readonly properties: Properties;
  /** 0 for a hidden layer. */
  readonly opacity: number;
  /** As `0xrrggbb`. */
  readonly tint?: number;
  /** In pixels. */
  readonly offset: Cell;
  /** The layer and its groups as the file has them. */
  readonly line: readonly LayerFile[];
  /** In cells, with the offset to the nearest cell. */
  readonly chunks: readonly (Box & { readonly gids: ArrayLike<number> })[];
  /** In pixels, with the offset, and in the order of the file. */
  readonly objects: readonly MapObject[];
}

export interface MapContent {
  readonly tileSize: Size;
  /** In cells, unless the map is infinite. */
  readonly size?: Size;
  readonly class: string;
  readonly renderOrder: string;
  /** As `0xrrggbb`. */
  readonly backgroundColor?: number;
  readonly properties: Properties;
  /** From the bottom up. */
  readonly layers: readonly MapLayer[];
  readonly references: References;
  readonly allowance: Allowance;
}

const DEEPEST_GROUP = 64;

/** Reads a `.tmx` or `.tmj` into one flat list of layers. */
export function readMap(text: string | object, readFile?: ReadFile): MapContent {
  const allowance = new Allowance();
  const map = check(mapSchema, parseFile(text, allowance, 'map'), 'map');
  if (map.orientation !== 'orthogonal') {
    throw new DungeonError(`The map is ${quote(map.orientation)}; only orthogonal maps can be read.`);
  }
  const references = new References(map.tilesets, allowance, readFile);
  const layers: MapLayer[] = [];

  const visit = (content: unknown, groups: readonly LayerFile[]): void => {
    allowance.spend(1, 'layers');
    const layer = check(layerSchema, content, `map's layer ${quote((content as LayerFile | null)?.name)}`);
    if (layer.properties.ignore === true) return;
    const line = [layer, ...groups];
    if (line.length > DEEPEST_GROUP) throw new DungeonError(`The map's groups nest more than ${DEEPEST_GROUP} deep.`);
    for (const child of layer.layers) visit(child, line);
    if (layer.type === 'group') return;
    const { data, width, height } = layer;
    const isBlank = data === undefined || (map.infinite && data.length === 0);
    const parts = isBlank ? layer.chunks : [{ x: 0, y: 0, width, height, data }];
    for (const part of parts) allowance.spend(part.width * part.height, 'cells over all layers');
    allowance.spend(layer.objects.length, 'objects');
    for (const { properties } of groups) references.countUse(properties);
    const [dx, dy] = (['offsetx', 'offsety'] as const).map((axis) => line.reduce((sum, each) => sum + each[axis], 0));
    const [alpha, ...colour] = [0, 1, 2, 3].map((at) =>
      line.reduce((all, each) => all * (each.tintcolor?.[at] ?? 1), 1),
    );
    const tint = colour.reduce((bits, share) => (bits << 8) | Math.round(share * 255), 0);
    layers.push({
      names: line.map(({ name }) => name),
      labels: line.flatMap((each) => [each.name, each.class]).map((label) => label.trim().toLowerCase()),
      properties: line.reduce((inner, { properties }) => ({ ...properties, ...inner }), {}),
      opacity: line.reduce((product, { visible, opacity }) => product * (visible ? clamp(opacity, 0, 1) : 0), alpha),
      tint: tint === 0xffffff ? undefined : tint,
      offset: { x: dx, y: dy },
      line,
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
  const { width, height, properties, renderorder: renderOrder, backgroundcolor: backgroundColor } = map;
  const size = map.infinite || !width || !height ? undefined : { width, height };
  const tileSize = { width: map.tilewidth, height: map.tileheight };
  return { tileSize, size, class: map.class, renderOrder, backgroundColor, properties, layers, references, allowance };
}

/** Visits each cell of a layer that holds a tile. */
export function eachTile(layer: MapLayer, visit: (cell: Cell, gid: number) => void): void {
  for (const { x, y, width, gids } of layer.chunks) {
    for (let at = 0; at < gids.length; at++) {
      if (gids[at] & GID_BITS) visit({ x: x + (at % width), y: y + Math.floor(at / width) }, gids[at]);
    }
  }
}

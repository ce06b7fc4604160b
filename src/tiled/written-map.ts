/** A map in Tiled's JSON format, as `toTiled` writes it. */
export interface TiledMap {
  type: 'map';
  version: string;
  orientation: 'orthogonal';
  renderorder: 'right-down';
  infinite: false;
  width: number;
  height: number;
  tilewidth: number;
  tileheight: number;
  nextlayerid: number;
  nextobjectid: number;
  properties: TiledProperty[];
  tilesets: TiledTileset[];
  layers: TiledLayer[];
}

/** A custom property in Tiled's JSON format. */
export interface TiledProperty {
  name: string;
  type: 'bool' | 'int' | 'float' | 'string';
  value: boolean | number | string;
}

/** A tileset in Tiled's JSON format. */
export interface TiledTileset {
  firstgid: number;
  name: string;
  /** In a collection of rectangles, each tile names the image instead. */
  image?: string;
  imagewidth?: number;
  imageheight?: number;
  tilewidth: number;
  tileheight: number;
  margin: number;
  spacing: number;
  transparentcolor?: string;
  columns: number;
  tilecount: number;
  tiles: TiledTile[];
}

/** A tile that is animated, or that is a rectangle of an image. */
interface TiledTile {
  id: number;
  animation?: { tileid: number; duration: number }[];
  image?: string;
  imagewidth?: number;
  imageheight?: number;
  x?: number;
  y?: number;
  width?: number;
  height?: number;
}

/** A layer in Tiled's JSON format. */
export type TiledLayer = { id: number; x: number; y: number; opacity: number; visible: boolean } & LayerContent;

export type LayerContent = {
  name: string;
  opacity?: number;
  visible?: boolean;
  tintcolor?: string;
  offsetx?: number;
  offsety?: number;
  properties?: TiledProperty[];
} & (
  | { type: 'tilelayer'; width: number; height: number; data: number[] }
  | { type: 'objectgroup'; draworder: 'index'; objects: TiledObject[] }
);

/** An object in Tiled's JSON format. */
export interface TiledObject {
  id: number;
  name: string;
  type: string;
  x: number;
  y: number;
  width: number;
  height: number;
  rotation: number;
  visible: boolean;
  gid?: number;
  opacity?: number;
  point?: boolean;
  properties?: TiledProperty[];
}

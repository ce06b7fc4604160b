import type { Box, Cell, Size } from '../core/base/geometry';
import { FLIP_DIAGONAL, FLIP_X, FLIP_Y } from '../themes/tile';
import { flipsOfGid } from './gid';
import type { MapObject, MapTile } from './references';
import { type Outline, roundedBox, turnedAbout } from './shapes';

/** Where Tiled draws a tile, in the map's pixels: flipped, fitted to the box, and turned about its bottom left corner. */
export interface Placing extends Box {
  readonly tile: MapTile;
  readonly flips: number;
  readonly angle: number;
}

/** A tile of a layer stands on the bottom left corner of its cell, which is given in pixels. */
export function placingInCell(tile: MapTile, gid: number, cell: Box): Placing {
  const flips = flipsOfGid(gid);
  const room = tile.tileset.tilerendersize === 'grid' ? cell : tile.size;
  const { x, y, width, height } = fitted(tile, room);
  const top = cell.y + cell.height - room.height + y;
  if (!(flips & FLIP_DIAGONAL)) return { tile, flips, angle: 0, x: cell.x + x, y: top, width, height };
  const shift = (room.height - room.width) / 2;
  const turn = (width - height) / 2;
  return { tile, flips, angle: 0, x: cell.x + x + shift + turn, y: top + shift - turn, width: height, height: width };
}

/** A tile object is anchored at the point that its tileset's object alignment names, and rotates about that point. */
export function placingOfObject(object: MapObject, tile: MapTile): Placing {
  const room = { width: object.width || tile.size.width, height: object.height || tile.size.height };
  const { objectalignment } = tile.tileset;
  const anchor = /top|bottom|left|right|center/.test(objectalignment) ? objectalignment : 'bottomleft';
  const left = anchor.includes('left') ? 0 : anchor.includes('right') ? -room.width : -room.width / 2;
  const top = anchor.includes('top') ? 0 : anchor.includes('bottom') ? -room.height : -room.height / 2;
  const { x, y, width, height } = fitted(tile, room);
  const angle = (object.rotation ?? 0) % 360;
  const foot = turnedAbout(object, { x: left + x, y: top + y + height }, angle);
  const flips = flipsOfGid(object.gid ?? 0) & ~FLIP_DIAGONAL;
  return { tile, flips, angle, x: foot.x, y: foot.y - height, width, height };
}

/** The outline of a tile as it is placed, or that of a shape which is drawn on it in the tile's own pixels. */
export function placedOutline(placing: Placing, shape?: Outline): Outline {
  const { tile, flips, x, y, width, height, angle } = placing;
  const place = (point: Cell): Cell => {
    const shares = [point.x / tile.size.width, point.y / tile.size.height];
    const [across, down] = flips & FLIP_DIAGONAL ? shares.reverse() : shares;
    const fromFoot = {
      x: (flips & FLIP_X ? 1 - across : across) * width,
      y: (flips & FLIP_Y ? -down : down - 1) * height,
    };
    return turnedAbout({ x, y: y + height }, fromFoot, angle);
  };
  return { points: (shape?.points ?? roundedBox(tile.size)).map(place), isFilled: shape?.isFilled ?? true };
}

/** The box of a tile's picture within the space that it is given. Its tileset's offset scales with it. */
function fitted({ tileset, size }: MapTile, room: Size): Box {
  let [across, down] = [room.width / size.width, room.height / size.height];
  if (tileset.fillmode === 'preserve-aspect-fit') across = down = Math.min(across, down);
  const [width, height] = [size.width * across, size.height * down];
  const { x, y } = tileset.tileoffset;
  return { x: (room.width - width) / 2 + x * across, y: (room.height - height) / 2 + y * down, width, height };
}

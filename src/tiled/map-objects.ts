import type { Box, Cell, Size } from '../core/base/geometry';
import type { NewEntity } from '../core/model/entity';
import { FLIP_X, FLIP_Y, mirroredThenTurned } from '../themes/tile';
import { flipsOfGid } from './gid';
import type { MapObject } from './references';

const BUILT_IN_KINDS = ['door', 'npc', 'exit', 'chest', 'key', 'monster', 'prop', 'doorway', 'slot'];

/** What an object is: its class, or else its name. Our own kinds may be written in any letter case. */
export function kindOf({ type, name, properties }: MapObject): string {
  const kind = (type || name).trim();
  const ours = kind.toLowerCase();
  // A switch that names no gate is the game's own.
  return BUILT_IN_KINDS.includes(ours) || (ours === 'switch' && 'switch' in properties) ? ours : kind;
}

/** The properties `variant` and `solid` are the entity's own. The rest are its data, and so is a name beside a class. */
export function entityOf(object: MapObject, cell: Cell): NewEntity {
  const { variant = '', solid, mounted, ...data } = object.properties;
  return {
    ...cell,
    kind: kindOf(object) || 'object',
    variant: String(variant),
    solid: solid === undefined ? undefined : String(solid) === 'true',
    ...(String(mounted) === 'true' && { mounted: true }),
    data: object.type && object.name ? { name: object.name, ...data } : data,
  };
}

/** A tile object's mirrors, followed by its rotation to the nearest quarter, as a tile's flips. */
export function flipsOf({ gid = 0, rotation = 0 }: MapObject): number {
  const mirrors = flipsOfGid(gid);
  return mirroredThenTurned((mirrors & FLIP_X) !== 0, (mirrors & FLIP_Y) !== 0, rotation);
}

/** The cells whose centres an object covers, and along an axis where there are none, the one under its middle. */
export function cellsOf(object: MapObject, tileSize: Size): Box {
  const corners = outlineOf(object);
  const [x, width] = spanOf(corners.map(({ x }) => x / tileSize.width));
  const [y, height] = spanOf(corners.map(({ y }) => y / tileSize.height));
  return { x, y, width, height };
}

function spanOf(positions: number[]): [first: number, count: number] {
  const [from, to] = [positions.reduce((a, b) => Math.min(a, b)), positions.reduce((a, b) => Math.max(a, b))];
  const count = Math.round(to) - Math.round(from);
  // Adding 0 turns -0 into 0.
  return count > 0 ? [Math.round(from) + 0, count] : [Math.floor((from + to) / 2), 1];
}

function outlineOf(object: MapObject): Cell[] {
  const { tileset } = object.tile ?? {};
  const { width = tileset?.tilewidth ?? 0, height = tileset?.tileheight ?? 0, rotation = 0 } = object;
  // A shape hangs from its top left corner, and a tile from the point that its tileset names.
  const anchor = !tileset
    ? 'topleft'
    : /top|bottom|left|right|center/.test(tileset.objectalignment)
      ? tileset.objectalignment
      : 'bottomleft';
  const left = anchor.includes('left') ? 0 : anchor.includes('right') ? -width : -width / 2;
  const top = anchor.includes('top') ? 0 : anchor.includes('bottom') ? -height : -height / 2;
  const drawn = object.polygon ?? object.polyline;
  const points = drawn?.length
    ? drawn
    : [0, 1, 2, 3].map((at) => ({ x: left + (at & 1) * width, y: top + (at >> 1) * height }));
  const [sin, cos] = [Math.sin((rotation * Math.PI) / 180), Math.cos((rotation * Math.PI) / 180)];
  // Rounded to 1/1024 of a pixel, so that the last digits of a sine cannot decide a cell.
  const snap = (value: number): number => Math.round(value * 1024) / 1024;
  return points.map(({ x, y }) => ({ x: snap(object.x + x * cos - y * sin), y: snap(object.y + x * sin + y * cos) }));
}

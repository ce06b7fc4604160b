import { contains } from '../../../core/base/geometry';
import { isInRoom, type Room, type Rug } from '../../../core/model/room';
import type { Layout } from '../../layouts/layout';
import { roomUnder } from '../../room-under';
import type { Spot } from '../../spot';
import type { BuiltInTheme } from '../../theme';
import { NO_TILE } from '../../tile';
import type { Atlas } from '../atlas';
import { PALETTE } from '../palette';
import { inked, pattern, Picture, TILE } from '../picture';
import { ROOM_FLOORS, type RoomFloor, RUG_INKS } from '../tiles/room-floors';

/** The sides of a tile that lie on an edge, one bit each: north, east, south and west. */
const EDGES = 16;
const SIGIL = 'sigil';

/** How many pixels lie between one and the nearest edge. */
function depthAt(edges: number, x: number, y: number): number {
  const far = TILE - 1;
  return Math.min(edges & 1 ? y : TILE, edges & 2 ? far - x : TILE, edges & 4 ? far - y : TILE, edges & 8 ? x : TILE);
}

/** Four inks of a look's own floor, from light to dark, with its commonest second. */
function inksOfLook({ look: { floor, colours } }: BuiltInTheme): string {
  const palette = { ...PALETTE, ...colours };
  const used = [...[floor.base, floor.patch, ...floor.details].join('')].filter((ink) => ink in palette);
  const lightness = (ink: string): number =>
    [0, 8, 16].reduce((sum, shift) => sum + ((palette[ink] >> shift) & 255), 0);
  const inBase = (ink: string): number => floor.base.split(ink).length;
  const inks = [...new Set(used)].sort((a, b) => lightness(b) - lightness(a));
  const main = inks.indexOf(inks.reduce((most, ink) => (inBase(ink) > inBase(most) ? ink : most)));
  return [-1, 0, 1, 2].map((step) => inks[Math.max(0, Math.min(inks.length - 1, main + step))]).join('');
}

/** The tiles of one floor: a few for its middle, the worn ones among them, and one for each edge. */
function layFloor(
  atlas: Atlas,
  { tiles, wear, border }: RoomFloor,
  inks: string,
): { middle: number[]; edges?: number[] } {
  const draw = (at: number): Picture => new Picture().fill(pattern(tiles[at % tiles.length], inks));
  const whole = atlas.series(tiles.length, draw);
  const worn = atlas.series(wear.length, (at) => draw(at).scatter(inked(wear[at], inks), at));
  const middle = [...Array.from({ length: 12 }, (_, at) => whole[at % whole.length]), ...worn];
  if (!border) return { middle };
  const band = inked(border, inks);
  return { middle, edges: atlas.series(EDGES, (edges) => draw(0).fill((x, y) => band[depthAt(edges, x, y)])) };
}

function drawRug(inks: string, edges: number): Picture {
  const [edge, braid, field, figure] = inks;
  return new Picture().fill((x, y) => {
    const depth = depthAt(edges, x, y);
    if (depth < 4) return [edge, edge, braid, edge][depth];
    const fromMiddle = Math.abs(2 * x - 15) + Math.abs(2 * y - 15);
    return depth > 4 && (fromMiddle === 8 || fromMiddle === 2) ? figure : field;
  });
}

/** One of the nine tiles of two rings and a star, drawn on dark stone. */
function drawSigil(at: number): Picture {
  return new Picture().fill((column, row) => {
    const [x, y] = [((at % 3) - 1.5) * TILE + column + 0.5, (Math.floor(at / 3) - 1.5) * TILE + row + 0.5];
    const radius = Math.sqrt(x * x + y * y);
    const square = Math.max(Math.abs(x), Math.abs(y));
    const isStar = radius < 18 && (Math.abs(square - 12.5) < 0.6 || Math.abs(Math.abs(x) + Math.abs(y) - 18) < 0.6);
    if (Math.abs(radius - 22) < 0.8 || Math.abs(radius - 18) < 0.6 || radius < 2.5) return 'r';
    return isStar ? 'F' : radius < 22 ? 'X' : 'v';
  });
}

function edgesOfRoom(room: Room, x: number, y: number): number {
  const out = (dx: number, dy: number): number => +!isInRoom(room, x + dx, y + dy);
  return out(0, -1) + 2 * out(1, 0) + 4 * out(0, 1) + 8 * out(-1, 0);
}

/**
 * The floors and rugs of the room themes. Castles and towns draw them in their original colours, and other looks
 * recolour them to match their floor.
 */
export function roomFloors(atlas: Atlas, theme: BuiltInTheme): Layout {
  const lent = theme.name === 'castle' || theme.look.houseWall ? undefined : inksOfLook(theme);
  const floors = new Map(
    Object.entries(ROOM_FLOORS).map(([name, floor]) => [
      name,
      layFloor(atlas, floor, floor.isNatural || !lent ? floor.inks : lent),
    ]),
  );
  const rugs = new Map(
    Object.entries(RUG_INKS).map(([name, inks]) => [name, atlas.series(EDGES, (edges) => drawRug(inks, edges))]),
  );
  const sigil = atlas.series(9, drawSigil);
  const tileOfRug = ({ variant, width, height }: Rug, x: number, y: number): number => {
    if (variant === SIGIL && width === 3 && height === 3) return sigil[3 * y + x];
    const edges = +(y === 0) + 2 * +(x === width - 1) + 4 * +(y === height - 1) + 8 * +(x === 0);
    return (rugs.get(variant) ?? rugs.get('red')!)[edges];
  };
  const pick = (spot: Spot): number => {
    const { level, x, y } = spot;
    const room = roomUnder(level, x, y);
    if (!room) return NO_TILE;
    const [column, row] = [x - room.interior.x, y - room.interior.y];
    const rug = room.rugs?.find((each) => contains(each, column, row));
    if (rug) return tileOfRug(rug, column - rug.x, row - rug.y);
    const floor = floors.get(room.floor ?? '');
    if (!floor) return NO_TILE;
    const edges = floor.edges ? edgesOfRoom(room, x, y) : 0;
    return edges ? floor.edges![edges] : floor.middle[Math.floor(spot.random * floor.middle.length)];
  };
  const tiles = [
    ...[...floors.values()].flatMap(({ middle, edges = [] }) => [...middle, ...edges]),
    ...rugs.values(),
    sigil,
  ];
  return { pick, tiles: [...new Set(tiles.flat())] };
}

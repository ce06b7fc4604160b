import { STEPS } from '../../../core/base/geometry';
import { isInRoom } from '../../../core/model/room';
import { defineLayout, type Layout } from '../../layouts/layout';
import type { Rule } from '../../rule';
import type { Spot } from '../../spot';
import { NO_TILE, turned } from '../../tile';
import type { Atlas } from '../atlas';
import { pattern, Picture, remembered } from '../picture';
import { when } from './choices';

/** By the building's role: the inks of its shingles, from the lightest to the darkest, and its sign. */
const ROOFS: Record<string, [inks: string, sign?: string]> = {
  home: ['atnb'],
  cottage: ['HGEx'],
  inn: ['FrRb', 'wwww.. wwwwll yyyy.l yoyoll yoyo.. oooo..'],
  smithy: ['lsdq', 'wwwwwwll .llllll. ...ss... ..ssss.. .SSSSSS.'],
  shop: ['zVvq', '.yy| yww| ywo| ywo| yyy| .oo|'],
  temple: ['WuUq', 'y..y| ..yy| .yww| .yww| ..yy| y..y|'],
};

const SHINGLES = `
  32222222
  31222222
  31222222
  32222222
  32222222
  33222223
  23333332
  22233322
  22223222
  22223122
  22223122
  22223222
  22223222
  22233322
  33322333
  33222223`;

const DORMER = `
  .....kk|
  ...kk11|
  .kk1122|
  k1122kk|
  k22kkff|
  kkkffff|
  .kfbbbb|
  .kfbcWb|
  .kfbWub|
  .kfbbbb|
  .kkkkkk|
  .444444|`;

const CHIMNEY = `
  kkkkkkkkkk..
  kwllllllSk..
  klkkkkkkSk..
  kwllllllSk..
  kSSSSSSssk44
  .kddddddk444
  .kSSdSSsk444
  .kddddddk444
  .kSdSSdsk444
  .kSdSSdsk444
  .kkkkkkkk44.`;

const UPPER_STOREY = `
  bbbbbbbb|
  bAAAAAAA|
  bAAAAAAA|
  nnffffff|
  nfnfffff|
  nffnffff|
  nfffnfff|
  nffffnff|
  nfffffnf|
  nffffffn|`;

const SHUTTERS = `
  33bbb|
  23ccb|
  23cWb|
  23WWb|
  23Wub|
  33bbb|
  .nnnn|`;

/** Below the door that it leads to. */
const DOORSTEP = `
  btffffff|
  bttttttt|
  bttttttt|
  bnnnnnnn|
  bbbbbbbb|
  .btfffff|
  .btttttt|
  .btttttt|
  .bnnnnnn|
  .bbbbbbb|
  ..______|`;

/** The rows of a roof from the back to the front, and the edges that a cell may have along each direction. */
const enum Slope {
  Back,
  Ridge,
  Front,
}

/** `across` and `down` are 1 at the roof's first edge in that direction, 2 at its last and 0 between. */
function drawRoof(slope: Slope, across: number, down: number): Picture {
  const tile = new Picture().fill(pattern(SHINGLES, slope === Slope.Front ? '123' : '334'));
  if (slope === Slope.Ridge) tile.fill(pattern('kkkkkkkk 11111112 11111112 22222223 kkkkkkkk 33333333'), 0, 10);
  if (across) tile.fill(pattern(across > 1 ? '421k' : 'k124'), across > 1 ? 12 : 0, 0, 4);
  if (down)
    tile.fill(pattern(down > 1 ? '1 3 k' : 'k 2'), 1 - +(across !== 1), down > 1 ? 13 : 0, across ? 15 : 16, down + 1);
  return tile;
}

function isInside(spot: Spot, dx: number, dy: number): boolean {
  return isInRoom(spot.room!, spot.x + dx, spot.y + dy);
}

function isDoorway(spot: Spot, dx: number, dy: number): boolean {
  return spot.joins(dx, dy) && !isInside(spot, dx, dy) && spot.terrain(dx, dy) !== 'wall';
}

/**
 * A roof stops short of the front wall to leave room for an upper storey. It leaves a doorway bare with the faces of
 * wall beside and behind it, since a door with roof all round looks like a hatch.
 */
function isRoofed(spot: Spot, dx: number, dy: number): boolean {
  if (!spot.joins(dx, dy) || !spot.joins(dx, dy + 2)) return false;
  if (isInside(spot, dx, dy)) return true;
  return !isDoorway(spot, dx, dy) && !STEPS.some(({ x, y }) => y >= 0 && isDoorway(spot, dx + x, dy + y));
}

/** Steps outside each doorway, which show the way in while the roof hides the rest. */
export function doorsteps(atlas: Atlas): Rule[] {
  const tile = atlas.add(() => new Picture().stamp(DOORSTEP, { y: 0 }));
  return STEPS.map((offset) => ({
    tiles: when(
      (spot) => !spot.joins(offset.x, offset.y) && isDoorway(spot, 0, 0),
      turned(tile, offset.x ? -offset.x : 1 - offset.y),
    ),
    layer: 'decor',
    offset,
  }));
}

/** Gabled roofs in a colour for each role, with a chimney, dormers, and the role's sign on the storey below. */
export function roofs(atlas: Atlas): Layout {
  const plain = remembered((at) => drawRoof(Math.floor(at / 9), at % 3, Math.floor(at / 3) % 3));
  const storey = (): Picture => new Picture().fill(pattern(UPPER_STOREY)).fill('f', 1, 10, 14);
  const byRole = Object.values(ROOFS).map(([inks, sign]) => {
    const add = (draw: () => Picture): number => atlas.add(() => draw().recoloured(inks));
    const slopes = Array.from({ length: 27 }, (_, at) => add(() => plain(at)));
    const [dormer, chimney] = [DORMER, CHIMNEY].map((drawing) =>
      add(() => new Picture().overlay(plain(9 * Slope.Front)).stamp(drawing)),
    );
    const window = add(() => storey().fill('f', 1, 3, 14).stamp(SHUTTERS, { y: 6 }));
    const board = sign
      ? add(() => storey().fill('k', 1, 3, 14, 12).fill('y', 2, 4, 12, 10).fill('4', 3, 5, 10, 8).stamp(sign, { y: 6 }))
      : window;
    const [bare, ...ends] = [-1, 0, 15].map((x) => add(() => storey().fill('k', x, 0, 1)));
    return (spot: Spot): number => {
      const { width, height } = spot.room!;
      const [x, y] = [spot.x - spot.room!.x, spot.y - spot.room!.y];
      const fromEnd = Math.min(x, width - 1 - x);
      const isEnd = !spot.joins(-1, 0) || !spot.joins(1, 0);
      if (spot.joins(0, 1) && !spot.joins(0, 2))
        return isEnd ? ends[+spot.joins(-1, 0)] : x === width >> 1 ? board : fromEnd & 1 ? window : bare;
      if (!isRoofed(spot, 0, 0)) return NO_TILE;
      const edge = (dx: number, dy: number): number => (!isRoofed(spot, dx, dy) ? 2 : isRoofed(spot, -dx, -dy) ? 0 : 1);
      const ridge = Math.floor((height - 3) / 3);
      const place = 9 * (1 + Math.sign(y - ridge)) + 3 * edge(0, 1) + edge(1, 0);
      if (place !== 9 * Slope.Front) return slopes[place];
      if (y === ridge + 1 && x === width - 2) return chimney;
      return y === (ridge + height - 2) >> 1 && fromEnd % 3 === 2 ? dormer : slopes[place];
    };
  });
  const roles = Object.keys(ROOFS);
  return defineLayout(byRole, ({ room }) => {
    const role = roles.indexOf(room!.role!);
    // Homes, and buildings of the game's own roles, take either of the first two colours.
    return role > 0 ? role : (room!.x + room!.y) & 1;
  });
}

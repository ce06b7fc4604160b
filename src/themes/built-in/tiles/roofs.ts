import { contains } from '../../../core/space/geometry';
import { defineLayout, type Layout } from '../../layouts/layout';
import type { Spot } from '../../spot';
import { NO_TILE } from '../../tile';
import type { Atlas } from '../atlas';
import { pattern, Picture, TILE } from '../picture';

/** By the building's role: the inks of its tiles, from the lightest to the darkest, and its sign. */
const ROOFS: Record<string, [inks: string, sign: string]> = {
  home: ['ytnb', ''],
  inn: ['orRb', 'wwww.. wwwwll yyyy.l yoyoll yoyo.. oooo..'],
  smithy: ['lSsd', 'wwwwwwll .llllll. ...ss... ..ssss.. .dddddd.'],
  shop: ['egGE', '.yy| yww| ywo| ywo| yyy| .oo|'],
  temple: ['WuUq', 'y..y| ..yy| .yww| .yww| ..yy| y..y|'],
};

const SHINGLES = `
  11111112
  11111112
  11111112
  21111122
  11121111
  11121111
  11121111
  11222111`;

/**
 * A tile of a hipped roof. The bits of `nearest` say which eaves are the closest to its cell: north 1, east 2,
 * south 4 and west 8. Each pixel lies on the slope of the eave that is closest to it.
 */
function drawSlopes(inks: string, nearest: number, isEave: boolean): Picture {
  const [lit, shaded] = [pattern(SHINGLES, inks.slice(1)), pattern(SHINGLES, inks.slice(2))];
  return new Picture().fill((x, y) => {
    const north = nearest & 1 ? y : 99;
    const east = nearest & 2 ? TILE - 1 - x : 99;
    const south = nearest & 4 ? TILE - 1 - y : 99;
    const west = nearest & 8 ? x : 99;
    const rise = Math.min(north, east, south, west);
    if (isEave && rise < 2) return rise ? inks[0] : 'k';
    const slopes = +(north < rise + 2) + +(east < rise + 2) + +(south < rise + 2) + +(west < rise + 2);
    if (slopes > 1) return inks[0];
    return rise === south
      ? lit(x, y)
      : rise === west
        ? lit(y, TILE - 1 - x)
        : rise === east
          ? shaded(y, x)
          : shaded(x, TILE - 1 - y);
  });
}

/** The roof leaves the front wall in view, and has a notch over a doorway on any other side. */
function isRoofed(spot: Spot, dx: number, dy: number): boolean {
  const { interior } = spot.room!;
  return (
    spot.joins(dx, dy) &&
    spot.joins(dx, dy + 1) &&
    (contains(interior, spot.x + dx, spot.y + dy) || spot.terrain(dx, dy) === 'wall')
  );
}

function roofOf(atlas: Atlas, [inks, sign]: [string, string]): Layout {
  const slopes = atlas.series(32, (at) => drawSlopes(inks, at, at > 15));
  const board = (): Picture =>
    drawSlopes(inks, 4, false)
      .fill('k', 1, 2, 14, 12)
      .fill('t', 2, 3, 12, 10)
      .fill('b', 3, 4, 10, 8)
      .stamp(sign, { y: 5 });
  const signed = sign ? atlas.add(board) : slopes[4];
  return defineLayout([...slopes, signed], ({ x, y, room }) => {
    const [left, top] = [x - room!.x, y - room!.y];
    const distances = [top, room!.width - 1 - left, room!.height - 2 - top, left];
    const rise = Math.min(...distances);
    if (left === room!.width >> 1 && distances[2] === 1) return 32;
    return distances.reduce((bits, distance, side) => bits + (+(distance === rise) << side), rise ? 0 : 16);
  });
}

export function roofs(atlas: Atlas): Layout {
  const roles = Object.keys(ROOFS);
  const cases = [NO_TILE, ...Object.values(ROOFS).map((roof) => roofOf(atlas, roof))];
  return defineLayout(cases, (spot) => (isRoofed(spot, 0, 0) ? 1 + Math.max(roles.indexOf(spot.room!.role!), 0) : 0));
}

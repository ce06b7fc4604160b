import { prefabFromAscii } from '../../../src/core';
import { cellsOf } from '../../support/promises';

/** A rectangular piece with a doorway in the middle of each named side. */
export function boxPiece(width: number, height: number, sides: string, options = {}) {
  const rows = Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => (x % (width - 1) && y % (height - 1) ? '.' : '#')),
  );
  if (sides.includes('N')) rows[0][width >> 1] = '+';
  if (sides.includes('S')) rows[height - 1][width >> 1] = '+';
  if (sides.includes('W')) rows[height >> 1][0] = '+';
  if (sides.includes('E')) rows[height >> 1][width - 1] = '+';
  return prefabFromAscii(rows.map((row) => row.join('')).join('\n'), options);
}

export function roomsNamed(level, name: string) {
  return level.rooms.filter((room) => room.name === name);
}

/** The terrain of a box, with `.` for what can be walked on. */
export function planOf(level, box): string {
  const glyphs = cellsOf(box).map(({ x, y }) => (x === box.x ? '\n' : '') + (level.isWalkable(x, y) ? '.' : '#'));
  return glyphs.join('').trim();
}

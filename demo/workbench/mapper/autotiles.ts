import type { RpgMakerSheet } from 'phaser-dungeon';
import type { Cell } from 'phaser-dungeon/core';

const KINDS = { A1: 16, A2: 32, A3: 32, A4: 48 };

export const RPG_MAKER_SHEETS = Object.keys(KINDS) as RpgMakerSheet[];

/** The top left tile of each kind of autotile on a sheet of RPG Maker. */
export function cornersOn(sheet: RpgMakerSheet): Cell[] {
  return Array.from({ length: KINDS[sheet] }, (_, kind) => {
    const row = kind >> 3;
    if (sheet !== 'A1') return { x: 2 * (kind % 8), y: Math.ceil(row * { A2: 3, A3: 2, A4: 2.5 }[sheet]) };
    if (kind < 4) return { x: 3 * (kind & 2), y: 3 * (kind & 1) };
    return { x: 2 * (kind & 4) + 6 * (kind & 1), y: 6 * row + 1.5 * (kind & 2) };
  });
}

/** The kind of autotile that a tile belongs to. */
export function kindAt(sheet: RpgMakerSheet, { x, y }: Cell): number {
  const gaps = cornersOn(sheet).map((corner) =>
    corner.x > x || corner.y > y ? Infinity : x - corner.x + y - corner.y,
  );
  return gaps.indexOf(Math.min(...gaps));
}

import { hashAt, noiseAt } from '../../../core/base/noise';
import { defineLayout, type Layout } from '../../layouts/layout';
import type { Spot } from '../../spot';
import type { Atlas } from '../atlas';
import { Picture, remembered, TILE } from '../picture';

/** Trees are taller than a tile. Their inks run from 1, the lightest leaf, to 3, the darkest. */
export const OAK = `
  .....1111.....
  ...11111122...
  ..1111221222..
  ..1122222223..
  .111222211223.
  11122321112233
  11222232222333
  22222222322333
  .3211222333334
  21112222232233
  22222322222333
  32223333233334
  33333433333344
  .443344433444.
  ..4444bb4444..
  .....bbbb.....
  .....nnnb.....
  .....ntnb.....
  ....nntnbb....`;

export const PINE = `
  ......12......
  ......12......
  .....1123.....
  .....1223.....
  ....112233....
  ...11222333...
  ....343444....
  ...11223333...
  ..1122223333..
  .112212233333.
  ..3433434444..
  ..1122233333..
  .112222323333.
  11221222333333
  22323323343434
  .344344444444.
  ......bb......
  .....nnbb.....`;

export const TOADSTOOL = `
  ....111122....
  ..111ww12222..
  .1111ww222222.
  .11122222ww23.
  1w1222222ww233
  ww222w22222333
  22222222233w33
  33333333333333
  .444444444444.
  ...44AAAA44...
  .....fiiA.....
  ....wwffiA....
  .....wfiA.....
  .....wfiA.....
  ....wwfiiA....
  ....wffiAA....`;

export type TreeKind = [drawing: string, inks: string];

/**
 * The tiles for a tree's own cell and for the one above it. On every other row, neighbouring trees stand between their
 * cells and not on them, so that a wood shows no columns.
 */
export function trees(
  atlas: Atlas,
  kinds: TreeKind[],
  standsBeside = (spot: Spot, dx: number): boolean => spot.joins(dx, 0),
): [trunks: Layout, tops: Layout] {
  const none = kinds.length;
  const tall = (): Picture => new Picture(TILE, 2 * TILE);
  const tree = remembered((kind) =>
    kind < none ? tall().stamp(kinds[kind][0], { inks: kinds[kind][1] }).outline() : tall(),
  );
  // A cell at the end of a row has a whole tree too, behind the half that it shares.
  const between = (left: number, right: number): Picture =>
    tall()
      .overlay(tree(left === none ? right : right === none ? left : none))
      .overlay(tree(left), TILE / 2, TILE, -TILE / 2)
      .overlay(tree(right), 0, TILE / 2, TILE / 2);
  const tops = kinds.map((_, kind) => atlas.add(() => tree(kind), 1, 2));
  for (let left = 0; left <= none; left++) {
    for (let right = 0; right <= none; right++) tops.push(atlas.add(() => between(left, right), 1, 2));
  }
  const kindAt = (x: number, y: number): number =>
    Math.floor((noiseAt(1, x / 9, y / 9) * 0.65 + hashAt(1, x, y) * 0.25) * none);
  const choose = (spot: Spot): number => {
    const { x, y } = spot;
    const left = y & 1 && standsBeside(spot, -1) ? kindAt(x, y) : none;
    const right = y & 1 && standsBeside(spot, 1) ? kindAt(x + 1, y) : none;
    return left + right < 2 * none ? none + left * (none + 1) + right : kindAt(x, y);
  };
  return [
    defineLayout(
      tops.map((top) => top + atlas.columns),
      choose,
    ),
    defineLayout(tops, choose),
  ];
}

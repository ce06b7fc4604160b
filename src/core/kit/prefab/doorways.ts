import { everyCell } from '../../base/cells';
import { type Box, type Cell, grow, stepped } from '../../base/geometry';
import type { Entity } from '../../model/entity';
import { Code } from '../../model/terrain';
import type { Draft } from '../draft';
import { Mark } from '../marks';
import { squareFits } from '../stays-joined';
import type { WorkingDraft } from '../working-draft';

/** A doorway through a prefab's wall, `passageWidth` wide. */
export interface Doorway {
  /** The direction that it leads in, as an index into `STEPS`. */
  readonly way: number;
  /** The cells to open, from the drawn doorway to the far side of the wall. */
  readonly gap: Box;
  /** The first cell of the drawn doorway, where the door stands. */
  readonly door: Cell;
  /** The corner of the square of `passageWidth` before the gap. */
  readonly inside: Cell;
  /** The corner of the square beyond the gap. */
  readonly landing: Cell;
  /** False for a door between two parts of one prefab. */
  readonly isOuter: boolean;
  /** The door that the designer put here, if any. */
  readonly drawn?: Partial<Entity>;
}

/** The cells that a square of `side` enters as it takes `steps` steps from `corner`. */
export function sweptBy(corner: Cell, side: number, way: number, steps: number): Box {
  const { x, y } = stepped(corner, way, way === 1 || way === 2 ? side : steps);
  return way & 1 ? { x, y, width: steps, height: side } : { x, y, width: side, height: steps };
}

/** A passage, grown to include the wall that it needs on both sides. */
export function withJambs({ minWall }: Draft, passage: Box, way: number): Box {
  return way & 1 ? grow(passage, 0, minWall.height) : grow(passage, minWall.width, 0);
}

/**
 * Cuts a doorway at each marked cell of a prefab where one fits beside those cut before. It is widened into the wall
 * beside the mark as `passageWidth` needs. The prefab's drawn cells have `Mark.Room`.
 */
export function cutDoorways(piece: WorkingDraft, marked: readonly (Cell & Partial<Entity>)[]): Doorway[] {
  const side = piece.passageWidth;
  const { grid } = piece;
  const isWall = (x: number, y: number): boolean => grid.codeAt(x, y) === Code.Wall;
  const cut = (mark: Cell & Partial<Entity>, way: number, shift: number): Doorway | undefined => {
    const door = stepped(mark, way & 1 ? 0 : 3, shift);
    const inside = stepped(door, way, way === 1 || way === 2 ? -side : -1);
    if (!squareFits(piece.isOpen, inside.x, inside.y, side)) return undefined;
    const rowAt = (depth: number): Box => sweptBy(stepped(inside, way, depth), side, way, 1);
    let depth = 0;
    for (let row; (row = rowAt(depth)), grid.has(row.x, row.y) && everyCell(row, isWall);) depth++;
    const gap = sweptBy(inside, side, way, depth);
    const beyond = rowAt(depth);
    const isOuter = !grid.has(beyond.x, beyond.y);
    const leadsOn =
      isOuter || (everyCell(beyond, piece.isOpen) && everyCell(gap, (x, y) => piece.isMarked(x, y, Mark.Room)));
    // A painted wall may be thinner than `minWall`, but a doorway never runs along the face of one.
    const isWalled =
      everyCell(withJambs(piece, gap, way), (x, y) => isWall(x, y) || !!grid.paintAt(x, y)) &&
      (depth === 1 || everyCell(grow(gap, 1 - (way & 1), way & 1), isWall));
    if (depth === 0 || !leadsOn || !isWalled) return undefined;
    piece.fill(gap, 'floor');
    return { way, gap, door, inside, landing: stepped(inside, way, depth + side), isOuter, drawn: mark };
  };
  const shifts = [[0], [0, 1], [1, 0, 2]][side - 1];
  return marked.flatMap((mark) => {
    for (const shift of shifts) {
      for (let way = 0; way < 4; way++) {
        const doorway = cut(mark, way, shift);
        if (doorway) return doorway;
      }
    }
    return [];
  });
}

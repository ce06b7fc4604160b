import { forEachCell } from '../../../core/base/cells';
import { type Box, intersect, wholeNumbersOf } from '../../../core/base/geometry';
import { blocksSight, isHiddenDoor } from '../../../core/model/door';
import { footprintOf } from '../../../core/model/entity';
import type { Stage } from '../stage';
import { BLOCK_SIDE, Blocks } from './blocks';

/** The cells that stop light: those that block sight, and secret rooms, which must look like solid wall. */
export class Walls {
  readonly blocks = new Blocks((box) => this.survey(box));

  constructor(private readonly stage: Stage) {}

  /** Fills `cells` with the rows of a box: 1 for each cell that stops light. */
  read(box: Box, cells: Uint8Array): void {
    const [left, top, across] = wholeNumbersOf(box);
    this.blocks.forEachIn(box, (block, place) => {
      const [x, y, width, height] = wholeNumbersOf(intersect(box, place));
      for (let row = y; row < y + height; row++) {
        const from = ((row - place.y) * BLOCK_SIDE + x - place.x) | 0;
        const to = (row - top) * across + x - left;
        for (let at = 0; at < width; at++) cells[to + at] = block[from + at];
      }
    });
  }

  private survey(box: Box): Uint8Array {
    const { level, painter } = this.stage;
    const { grid } = level;
    const cells = new Uint8Array(BLOCK_SIDE * BLOCK_SIDE);
    const [left, top] = wholeNumbersOf(box);
    for (let at = 0; at < cells.length; at++)
      cells[at] = grid.palette.opaque[grid.codeAt(left + (at % BLOCK_SIDE), top + ((at / BLOCK_SIDE) | 0))];
    const shut = (x: number, y: number): void => void (cells[(y - top) * BLOCK_SIDE + x - left] = 1);
    for (const { x, y } of painter.secrets.within(box)) shut(x, y);
    for (const entity of level.entitiesAhead(box))
      if (blocksSight(entity) || isHiddenDoor(entity)) forEachCell(intersect(footprintOf(entity), box), shut);
    return cells;
  }
}

import { blocks, Draft, Mark } from '../generation/draft';
import { footprintOf } from '../level/entity';
import { Code } from '../level/terrain';
import { forEachEdgeCell } from '../passes/settle';
import { around, type Box, type Cell, contains } from '../space/geometry';
import type { StreamedLevel } from './streamed-level';

/** What a patch needs of its level, which may still be in the making. */
export type Surroundings = Pick<StreamedLevel, 'grid' | 'settings' | 'random' | 'entitiesAhead'>;

/** A copy of a box of a streamed level as a draft, so that it is judged by the same rules as a finite level. */
export class Patch extends Draft {
  constructor(
    private readonly level: Surroundings,
    { x, y, width, height }: Box,
  ) {
    const { passageWidth, minWall, depth } = level.settings;
    const { grid, random } = level;
    super({ width, height, origin: { x, y }, passageWidth, minWall, depth, random, palette: grid.palette });
    for (let row = 0, i = 0; row < height; row++) {
      for (let column = 0; column < width; column++) this.grid.codes[i++] = grid.codeAt(x + column, y + row);
    }
  }

  /** Just enough around a cell to tell whether blocking it would cut a way. The cell is at `passageWidth + 1` each way. */
  static around(level: Surroundings, cell: Cell): Patch {
    return new Patch(level, around(cell, level.settings.passageWidth + 1));
  }

  /** Takes in the entities, and keeps the cells around exits and `people` clear. */
  occupy(people: readonly Cell[]): this {
    const { level, origin, width, height, passageWidth } = this;
    const local = <Placed extends Cell>(placed: Placed): Placed => ({
      ...placed,
      x: placed.x - origin.x,
      y: placed.y - origin.y,
    });
    for (const entity of level.entitiesAhead({ ...origin, width, height })) {
      this.mark(local(footprintOf(entity)), blocks(entity) ? Mark.Taken | Mark.Blocked : Mark.Taken);
      if (entity.kind === 'exit') this.keepClear(local(around(entity, passageWidth)));
    }
    for (const person of people) this.keepClear(local(around(person, passageWidth)));
    return this;
  }

  /** Takes in the cells that the generator wanted kept clear. */
  heedMarks(): this {
    const { level, origin, width } = this;
    this.marks.forEach((_, i) => {
      const x = origin.x + (i % width);
      const y = origin.y + Math.floor(i / width);
      if (contains(level.grid.chunking.bounds, x, y)) this.marks[i] |= level.grid.marksAt(x, y);
    });
    return this;
  }

  /** Walls the rim, as the passes that flood a draft require. */
  seal(): this {
    forEachEdgeCell(this, (x, y) => this.grid.setCode(x, y, Code.Wall));
    return this;
  }
}

import { forEachCell } from '../base/cells';
import { around, type Box, type Cell, contains, grow } from '../base/geometry';
import { Random } from '../base/random';
import { footprintOf } from '../model/entity';
import type { Level } from '../model/level';
import { Code } from '../model/terrain';
import { Mark } from './marks';
import { forEachEdgeCell } from './terrain/edge';
import { blocks, WorkingDraft } from './working-draft';

/** What a patch needs of its level, which may still be being generated. */
export type Surroundings = Pick<Level, 'grid' | 'bounds' | 'config' | 'entitiesAhead'>;

/**
 * A copy of a box of a level as a draft, so that entities added later are checked by the same rules as during
 * generation.
 */
export class Patch extends WorkingDraft {
  constructor(
    private readonly level: Surroundings,
    { x, y, width, height }: Box,
  ) {
    const { passageWidth = 1, minWall = { width: 1, height: 1 }, depth = 1, seed } = level.config;
    const { grid } = level;
    const random = new Random(seed);
    super({ width, height, origin: { x, y }, passageWidth, minWall, depth, random, palette: grid.palette });
    for (let row = 0, i = 0; row < height; row++) {
      for (let column = 0; column < width; column++) this.grid.codes[i++] = grid.codeAt(x + column, y + row);
    }
  }

  /**
   * A patch that is just large enough to tell whether blocking a cell would cut a route. The cell is at `passageWidth +
   * 1` on both axes.
   */
  static around(level: Surroundings, cell: Cell): Patch {
    return new Patch(level, around(cell, (level.config.passageWidth ?? 1) + 1));
  }

  /** Marks the level's entities, and keeps the cells around exits and `people` clear. */
  occupy(people: readonly Cell[]): this {
    const { passageWidth } = this;
    for (const entity of this.level.entitiesAhead(this.window)) {
      this.mark(this.fromLevel(footprintOf(entity)), blocks(entity) ? Mark.Taken | Mark.Blocked : Mark.Taken);
      if (entity.kind === 'exit') this.keepClear(this.fromLevel(around(entity, passageWidth)));
    }
    for (const person of people) this.keepClear(this.fromLevel(around(person, passageWidth)));
    return this;
  }

  /** Marks the cells that the generator wanted kept clear. */
  heedMarks(): this {
    const { level, origin, width } = this;
    this.marks.forEach((_, i) => {
      const x = origin.x + (i % width);
      const y = origin.y + Math.floor(i / width);
      if (contains(level.bounds, x, y)) this.marks[i] |= level.grid.marksAt?.(x, y) ?? 0;
    });
    return this;
  }

  /** Copies the terrain that was changed here back to a level, except for the rim. Returns whether there was any. */
  copyTo(level: Level): boolean {
    let isChanged = false;
    forEachCell(grow(this.window, -1), (x, y) => {
      const terrain = this.terrainAt(x - this.origin.x, y - this.origin.y);
      isChanged ||= terrain !== level.terrainAt(x, y);
      level.setTerrain(x, y, terrain);
    });
    return isChanged;
  }

  /** Turns the rim into wall, which flood fills require. */
  seal(): this {
    forEachEdgeCell(this, (x, y) => this.grid.setCode(x, y, Code.Wall));
    return this;
  }
}

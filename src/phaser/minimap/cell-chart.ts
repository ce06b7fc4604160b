import type { Box, Cell } from '../../core';
import { forEachCell } from '../../core/base/cells';
import { clamp, contains, STEPS, wholeNumbersOf } from '../../core/base/geometry';
import { footprintOf } from '../../core/model/entity';
import { Code } from '../../core/model/terrain';
import { pixelOf } from '../stage/pixel-image';
import type { Stage } from '../stage/stage';
import { colourNameOf, drawBorder, type Paper } from './chart';

/** Draws one pixel for each discovered cell around the first player. */
export function drawCells(paper: Paper, { level, painter: { secrets } }: Stage, players: readonly Cell[]): void {
  const { width, height, pixels, colours } = paper;
  const inks = level.grid.palette.terrains.map(({ name, walkable }) =>
    pixelOf(colours[name] ?? (walkable ? colours.floor : colours.wall)),
  );
  const edge = (axis: 'x' | 'y', size: number, length: number): number => {
    const first = level.bounds[axis];
    if (length <= size) return first + ((length - size) >> 1);
    return clamp((players[0] ?? level.start)[axis] - (size >> 1), first, first + length - size);
  };
  const box: Box = {
    x: edge('x', width, level.bounds.width),
    y: edge('y', height, level.bounds.height),
    width,
    height,
  };
  const set = (x: number, y: number, ink: number): void => {
    if (contains(box, x, y)) pixels[(y - box.y) * width + x - box.x] = ink;
  };
  // A cell beyond the map's edge is marked on that edge, to show its direction.
  const mark = (cell: Cell, colour: number): void => {
    const [x, y] = [clamp(cell.x, box.x, box.x + width - 1), clamp(cell.y, box.y, box.y + height - 1)];
    for (const step of [{ x: 0, y: 0 }, ...STEPS]) set(x + step.x, y + step.y, pixelOf(colour));
  };
  const { grid } = level;
  const [left, top] = wholeNumbersOf(box);
  level.forEachDiscovered(box, (x, y) => (pixels[(y - top) * width + x - left] = inks[grid.codeAt(x, y)]));
  for (const { x, y } of secrets.within(box)) if (level.isDiscovered(x, y)) set(x, y, inks[Code.Wall]);
  for (const entity of level.entitiesIn(box)) {
    const name = colourNameOf(entity);
    if (!name || secrets.hidesEntity(entity)) continue;
    forEachCell(footprintOf(entity), (x, y) => level.isDiscovered(x, y) && set(x, y, pixelOf(colours[name])));
  }
  drawBorder(paper);
  for (const exit of level.exits)
    if (level.isDiscovered(exit.x, exit.y) && !secrets.hides(exit.x, exit.y)) mark(exit, colours.exit);
  for (const player of players) mark(player, colours.player);
}

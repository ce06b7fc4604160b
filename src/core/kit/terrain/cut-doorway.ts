import { type Box, grow } from '../../base/geometry';
import type { Entity } from '../../model/entity';
import type { Draft } from '../draft';
import { working } from '../working-draft';

/**
 * Opens a doorway through reserved wall and adds a door to it. `gap` is `passageWidth` wide along `axis` and as deep as
 * the wall. The door stands at the gap's bottom or right end, or at the other with `atStart`. A step of floor at each
 * end becomes a join, so the level is sure to reach both.
 */
export function cutDoorway(into: Draft, gap: Box, axis: 'x' | 'y', variant: string, atStart: boolean = false): Entity {
  const draft = working(into);
  const way = axis === 'x' ? grow(gap, 0, 1) : grow(gap, 1, 0);
  const floor = draft.grid.palette.codeOf('floor');
  for (let y = way.y; y < way.y + way.height; y++)
    for (let x = way.x; x < way.x + way.width; x++) draft.grid.setCode(x, y, floor);
  draft.reserve(way);
  draft.keepClear(way);
  draft.joins.push({ x: way.x, y: way.y }, { x: way.x + way.width - 1, y: way.y + way.height - 1 });
  const depth = atStart ? 0 : (axis === 'x' ? gap.height : gap.width) - 1;
  return axis === 'x'
    ? draft.addDoor(gap.x, gap.y + depth, axis, variant)
    : draft.addDoor(gap.x + depth, gap.y, axis, variant);
}

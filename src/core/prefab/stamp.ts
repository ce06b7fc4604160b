import type { Draft } from '../generation/draft';
import { Code } from '../level/terrain';
import { copyData } from '../save/data';
import { forEachCell } from '../space/cells';
import type { Box, Cell } from '../space/geometry';
import type { Doorway } from './doorways';
import type { Shape } from './shape';
import { addSlots } from './slots';

/** A shape and the place of its box's corner in a draft. Only wall of the box may lie off the draft. */
export interface Placing extends Box {
  readonly shape: Shape;
}

export function placingAt(shape: Shape, x: number, y: number): Placing {
  return { shape, x, y, width: shape.grid.width, height: shape.grid.height };
}

/** A box of a shape, as it lies in the draft. */
export function placed(placing: Placing, { x, y, width, height }: Box): Box {
  return { x: x + placing.x, y: y + placing.y, width, height };
}

/** A cell of a shape, as it lies in the draft. */
export function placedCell(placing: Placing, { x, y }: Cell): Cell {
  return { x: x + placing.x, y: y + placing.y };
}

/** Copies a piece into a draft as a room, with its outer doorways shut. */
export function stamp(draft: Draft, placing: Placing, isFurnished: boolean = true): void {
  const { prefab, grid, core, interior, entities, slots, innerDoorways } = placing.shape;
  const { palette, paint, codes } = draft.grid;
  const ownCodes = grid.palette.terrains.map(({ name }) => palette.codeOf(name));
  for (let y = core.y; y < core.y + core.height; y++) {
    for (let x = core.x, index = (y + placing.y) * draft.width + x + placing.x; x < core.x + core.width; x++, index++) {
      codes[index] = ownCodes[grid.codeAt(x, y)];
      const tiles = grid.paintAt(x, y);
      if (tiles) paint.set(index, tiles);
    }
  }
  draft.addRoom({ interior: placed(placing, interior), bounds: placing, name: prefab.name, tags: prefab.tags });
  for (const entity of isFurnished ? entities : []) {
    const { kind, variant, solid, data } = entity;
    const { x, y } = placedCell(placing, entity);
    draft.put(kind, variant, x | 0, y | 0, solid, copyData(data, 'The data in a piece'));
  }
  if (slots.length > 0) addSlots(draft, placing);
  for (const doorway of innerDoorways) openDoorway(draft, placing, doorway, true);
}

export function openDoorway(draft: Draft, placing: Placing, doorway: Doorway, hasDoor: boolean): void {
  const { grid, sills } = placing.shape;
  const gap = placed(placing, doorway.gap);
  forEachCell(gap, (x, y) => {
    draft.grid.setCode(x, y, Code.Floor);
    const tiles = sills.get((y - placing.y) * grid.width + x - placing.x);
    if (tiles) draft.grid.paint.set(y * draft.width + x, tiles);
  });
  draft.keepClear(gap);
  if (!hasDoor) return;
  const { x, y } = placedCell(placing, doorway.door);
  const { variant, data } = doorway.drawn ?? {};
  const door = draft.addDoor(x, y, doorway.way & 1 ? 'y' : 'x', variant);
  if (data) Object.assign(door.data, { ...copyData(data, 'The data in a piece'), ...door.data });
}

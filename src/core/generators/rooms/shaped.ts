import { defineGenerator, type Draft, type Cell, option } from '../../kit';
import { type ShapeChoice, shaperOf, shapesOption } from '../shared/shapes-option';
import { carveRooms, plainRooms } from './finite';
import { ShapedCorridors } from './shaped-corridors';

const USUAL_VARIETY = 0.5;

/** The generator `rooms`, with room shapes and varied corridors. */
export const shapedRooms = defineGenerator({
  ...plainRooms,
  options: {
    ...plainRooms.options,
    shapes: shapesOption,
    corridorVariety: option.number({
      about: 'How many corridors are wide, or have niches or a chamber. With rectangles alone, none by default.',
      default: (settings) => {
        const { shapes = [] } = settings as { shapes?: readonly ShapeChoice[] };
        return shapes.every((shape) => shape === 'rectangle') ? 0 : USUAL_VARIETY;
      },
      min: 0,
      max: 1,
    }),
  },
  *carve(draft, options) {
    const corridors = yield* carveRooms(draft, options, ShapedCorridors, shaperOf(options.shapes, draft));
    yield 'vary corridors';
    const statues = yield* corridors.vary(options.corridorVariety);
    if (options.furniture) for (const statue of statues) addStatue(draft, statue);
  },
});

/** An empty chamber looks unfinished, and an empty niche would attract the chests that are meant for dead ends. */
export function addStatue(draft: Draft, { x, y }: Cell): void {
  draft.put('prop', 'statue', x, y, true);
}

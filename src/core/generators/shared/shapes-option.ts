import { check, defineShape, type Gauge, option, type Shape, Shaper } from '../../kit';
import { BUILT_IN_SHAPES } from './shapes';

/** A built-in shape by its name, `'defaults'` for all of those, or a value from `defineShape`. */
export type ShapeChoice = keyof typeof BUILT_IN_SHAPES | 'defaults' | Shape;

const NAMES = ['defaults', ...Object.keys(BUILT_IN_SHAPES)] as Extract<ShapeChoice, string>[];

export function parseShapes(given: ShapeChoice | readonly ShapeChoice[], name: string): readonly ShapeChoice[] {
  return Array.from(Array.isArray(given) ? given : [given], (choice) =>
    typeof choice === 'object' && choice !== null ? defineShape(choice) : check.choice(choice, name, NAMES),
  );
}

export const shapesOption = option.custom<readonly ShapeChoice[], ShapeChoice | readonly ShapeChoice[]>({
  about: "The [shapes](design.md#shapes) of rooms. `['rectangle']` gives plain ones.",
  default: ['defaults'],
  choices: NAMES,
  parse: parseShapes,
});

/** Returns undefined if the only shape is the rectangle. */
export function shaperOf(choices: readonly ShapeChoice[] = [], gauge: Gauge): Shaper | undefined {
  if (choices.every((choice) => choice === 'rectangle')) return undefined;
  const shapes: Shape[] = [];
  for (const choice of choices) {
    if (choice === 'defaults') shapes.push(...Object.values(BUILT_IN_SHAPES));
    else shapes.push(typeof choice === 'string' ? BUILT_IN_SHAPES[choice] : choice);
  }
  return new Shaper(shapes, gauge);
}

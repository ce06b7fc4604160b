import type { CellTest } from '../../base/cells';
import { parseNumber, parseRecord, parseTexts } from '../../base/check';
import { DungeonError, quote } from '../../base/errors';
import type { Size } from '../../base/geometry';
import type { Random } from '../../base/random';

/** The box that a shape is to fill. */
export interface ShapeBox extends Size {
  readonly passageWidth: number;
  /** How thick a free-standing wall, such as a pillar, must be. */
  readonly wall: number;
  /** How long a straight stretch of floor along a side must be, to be sure of holding a door. */
  readonly flat: number;
  readonly random: Random;
}

/** The floor plan of a kind of room. Draw it in one orientation, and it is rotated and mirrored at random. */
export interface Shape {
  readonly name: string;
  /** How likely it is, relative to the other shapes: 1 by default. */
  readonly weight?: number;
  /** Given to each room of this shape. A room theme that `suits` one of them is likelier there. */
  readonly tags?: readonly string[];
  /**
   * Returns a function that says which cells are floor, counted from the box's top left corner. Return `undefined` if
   * the shape does not fit this box.
   */
  draw(box: ShapeBox): CellTest | undefined;
}

const HEAVIEST = 1_000_000;

/** Defines a room shape, for the option `shapes`. */
export function defineShape(shape: Shape): Shape {
  const name = shape?.name;
  if (typeof name !== 'string' || name === '')
    throw new DungeonError(`A shape needs a "name", but got ${quote(name)}.`);
  parseRecord(shape, name, ['name', 'weight', 'tags', 'draw']);
  if (shape.tags !== undefined) parseTexts(shape.tags, `${name}.tags`);
  if (shape.weight !== undefined) parseNumber(shape.weight, `${name}.weight`, 0, HEAVIEST);
  if (typeof shape.draw !== 'function') throw new DungeonError(`Shape "${name}" needs a "draw" function.`);
  return shape;
}

import { type Box, clamp } from '../../core/base/geometry';
import type { Point } from '../actor';
import { AXES, type Axis, canSlide, type Ground, placed, slide } from './sweep';

/** How far a body may miss a gap and still be nudged into it, as a share of a tile. */
const FORGIVEN = 0.5;
/**
 * If one component of a heading is less than this share of the other, it is ignored as the wobble of a gamepad stick.
 */
const WOBBLE = 0.15;
/**
 * A body that has drifted past a gap is pulled back into it only while its sideways speed is less than this share of
 * its forward speed.
 */
const DRIFT = 0.7;

/** A heading without its wobble. */
export function steady({ x, y }: Point): Point {
  return { x: Math.abs(x) < WOBBLE * Math.abs(y) ? 0 : x, y: Math.abs(y) < WOBBLE * Math.abs(x) ? 0 : y };
}

/**
 * Nudges a body into a gap. If `step` would catch on the gap's corner or slide past its mouth, this returns where the
 * body should go instead. `intent` is the direction in which it is being steered.
 */
export function easeIntoGap(ground: Ground, box: Box, step: Point, intent: Point): Box | undefined {
  const heading = steady(intent);
  for (const axis of Math.abs(heading.x) > Math.abs(heading.y) ? (['x', 'y'] as const) : (['y', 'x'] as const)) {
    if (heading[axis] * step[axis] <= 0) continue;
    const shift = shiftToGap(ground, box, axis, step, heading);
    if (shift === undefined) continue;
    const { side } = AXES[axis];
    const pace = Math.max(1, Math.abs(step.x), Math.abs(step.y));
    return slide(ground, slide(ground, box, side, clamp(shift, -pace, pace)), axis, step[axis]);
  }
  return undefined;
}

/** How far sideways a body must go before it can take its step along one axis. */
function shiftToGap(ground: Ground, box: Box, axis: Axis, step: Point, heading: Point): number | undefined {
  const { side, breadth } = AXES[axis];
  const tile = ground.tile[breadth];
  const isOpenAt = (shift: number): boolean => canSlide(ground, placed(box, side, box[side] + shift), axis, step[axis]);
  if (isOpenAt(0)) return canSlide(ground, slide(ground, box, side, step[side]), axis, step[axis]) ? undefined : 0;
  // Only pull a body back into a narrow gap. At the corner of a wide opening, the player's steering wins.
  const mayGoBack = (shift: number): boolean =>
    Math.abs(heading[side]) < DRIFT * Math.abs(heading[axis]) && !isOpenAt(shift + Math.sign(shift) * tile);
  const [near, far] = [box[side], box[side] + box[breadth]];
  return [Math.ceil(near / tile) * tile - near, Math.floor(far / tile) * tile - far]
    .sort((a, b) => Math.abs(a) - Math.abs(b))
    .find(
      (shift) =>
        Math.abs(shift) <= tile * FORGIVEN &&
        isOpenAt(shift) &&
        canSlide(ground, box, side, shift) &&
        (shift * heading[side] >= 0 || mayGoBack(shift)),
    );
}

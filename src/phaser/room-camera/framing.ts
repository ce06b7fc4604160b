import type * as Phaser from 'phaser';
import { type Box, clamp, type Size } from '../../core/base/geometry';
import type { Point } from '../actor';
import { rotationOf, shownBy } from '../stage/camera';

/** The size of an upright box in the world that a camera shows all of, however the camera is rotated. */
export function sightOf(camera: Phaser.Cameras.Scene2D.Camera): Size {
  const { width, height } = shownBy(camera, 0, 0);
  const excess = 1 + Math.abs(Math.sin(2 * rotationOf(camera)));
  return { width: width / excess, height: height / excess };
}

/** The smallest box around some points. */
export function spanOf(points: readonly Point[]): Box {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y };
}

/**
 * Where to centre a view to show `frame`. That is the frame's middle if it fits, and otherwise `subject`, without
 * passing the frame's edges. The view then shifts as far as it must to keep `subject` in sight.
 */
export function centreFor(view: Size, frame: Box, subject: Box): Point {
  const along = (axis: 'x' | 'y', side: 'width' | 'height'): number => {
    const middle = subject[axis] + subject[side] / 2;
    const frameMiddle = frame[axis] + frame[side] / 2;
    const travel = Math.max(0, frame[side] - view[side]) / 2;
    const leeway = Math.max(0, view[side] - subject[side]) / 2;
    return clamp(clamp(middle, frameMiddle - travel, frameMiddle + travel), middle - leeway, middle + leeway);
  };
  return { x: along('x', 'width'), y: along('y', 'height') };
}

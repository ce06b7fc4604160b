import type * as Phaser from 'phaser';
import { type Box, clamp } from '../../core/base/geometry';
import type { Point } from '../actor';
import type { Stage } from './stage';

type Camera = Phaser.Cameras.Scene2D.Camera;

/**
 * Sets a camera's bounds to a stage. A level that is smaller than the view is centred, instead of being in a corner.
 */
export function confine(camera: Camera, stage: Stage): void {
  const { x, y, width, height } = stage.toPixels(stage.level.bounds);
  const stock: Camera = Object.getPrototypeOf(camera);
  camera.clampX = (scroll) => {
    const bounds = camera.getBounds();
    return bounds.width < camera.displayWidth ? bounds.centerX - camera.width / 2 : stock.clampX.call(camera, scroll);
  };
  camera.clampY = (scroll) => {
    const bounds = camera.getBounds();
    return bounds.height < camera.displayHeight
      ? bounds.centerY - camera.height / 2
      : stock.clampY.call(camera, scroll);
  };
  if (stage.level.width === Infinity) camera.removeBounds();
  else camera.setBounds(x, y, width, height);
}

export function targetOf(camera: Camera): Point | null {
  return (camera as Camera & { _follow: Point | null })._follow;
}

export function rotationOf(camera: Camera): number {
  return (camera as Camera & { rotation: number }).rotation;
}

/**
 * Draws something with a camera's rounding off. Phaser rounds each image separately, which is visible under a rotated
 * camera.
 */
export function withoutRounding(camera: Camera, draw: () => void): void {
  const { roundPixels, renderRoundPixels } = camera;
  Object.assign(camera, { roundPixels: false, renderRoundPixels: false });
  draw();
  Object.assign(camera, { roundPixels, renderRoundPixels });
}

/**
 * Converts a point on a camera's screen to the world, as if the camera had no scroll. A camera zooms and rotates about
 * its origin.
 */
export function unproject(camera: Camera, { x, y }: Point): Point {
  const { width, height, originX, originY, zoomX, zoomY } = camera;
  const [cos, sin] = [Math.cos(rotationOf(camera)), Math.sin(rotationOf(camera))];
  const [dx, dy] = [x - width * originX, y - height * originY];
  return { x: width * originX + (dx * cos + dy * sin) / zoomX, y: height * originY + (dy * cos - dx * sin) / zoomY };
}

/** The axis-aligned box around all the pixels that a camera shows at a given scroll. */
export function shownBy(camera: Camera, scrollX: number, scrollY: number): Box {
  const [cos, sin] = [Math.abs(Math.cos(rotationOf(camera))), Math.abs(Math.sin(rotationOf(camera)))];
  const width = (camera.width * cos + camera.height * sin) / camera.zoomX;
  const height = (camera.width * sin + camera.height * cos) / camera.zoomY;
  const { x, y } = unproject(camera, { x: camera.width / 2, y: camera.height / 2 });
  return { x: scrollX + x - width / 2, y: scrollY + y - height / 2, width, height };
}

/** The pixels that a camera would show if it were centred on a point. */
export function viewAround(camera: Camera, { x, y }: Point): Box {
  return shownBy(camera, x - camera.width / 2, y - camera.height / 2);
}

/** The pixels that a camera is about to show. Its `worldView` is a frame old, and empty in a game that never draws. */
export function viewOf(camera: Camera): Box {
  const { scrollX, scrollY, width, height, originX, originY, deadzone, midPoint } = camera;
  const x =
    scrollX + (deadzone ? pull(camera, 'x', midPoint.x, deadzone.width) : pull(camera, 'x', scrollX + width * originX));
  const y =
    scrollY +
    (deadzone ? pull(camera, 'y', midPoint.y, deadzone.height) : pull(camera, 'y', scrollY + height * originY));
  return camera.useBounds ? shownBy(camera, camera.clampX(x), camera.clampY(y)) : shownBy(camera, x, y);
}

/** How far a camera will scroll as it next draws, to bring its target into a zone of some `size` around `centre`. */
function pull(camera: Camera & { _followDelta?: number }, axis: 'x' | 'y', centre: number, size = 0): number {
  const target = !camera.panEffect.isRunning && targetOf(camera);
  if (!target) return 0;
  const away = target[axis] - camera.followOffset[axis] - centre;
  // Phaser 4 applies the lerp by elapsed time, and Phaser 3 once per frame.
  const frames = camera._followDelta === undefined ? 1 : (camera._followDelta * 60) / 1000;
  const lerp = camera.lerp[axis];
  return (away - clamp(away, -size / 2, size / 2)) * (lerp < 1 ? 1 - (1 - lerp) ** frames : lerp);
}

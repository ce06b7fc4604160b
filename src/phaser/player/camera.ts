import type * as Phaser from 'phaser';
import type { Box } from '../../core';
import type { Point } from '../physics/actor';
import type { Stage } from '../stage/stage';

type Camera = Phaser.Cameras.Scene2D.Camera;

/** Keeps a camera on a stage, with a level that is smaller than the view in the middle and not in a corner. */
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

/** The pixels that a camera would show with its middle on a point. */
export function viewAround({ displayWidth: width, displayHeight: height }: Camera, { x, y }: Point): Box {
  return { x: x - width / 2, y: y - height / 2, width, height };
}

/** The pixels that a camera is about to show. Its `worldView` is a frame old, and empty in a game that never draws. */
export function viewOf(camera: Camera): Box {
  const { width, height, lerp, followOffset } = camera;
  const target = !camera.panEffect.isRunning && !camera.deadzone && lerp.x * lerp.y === 1 && targetOf(camera);
  const x = target ? target.x - followOffset.x - width / 2 : camera.scrollX;
  const y = target ? target.y - followOffset.y - height / 2 : camera.scrollY;
  const scroll = camera.useBounds ? { x: camera.clampX(x), y: camera.clampY(y) } : { x, y };
  return viewAround(camera, { x: scroll.x + width / 2, y: scroll.y + height / 2 });
}

import type * as Phaser from 'phaser';
import { withoutRounding } from './camera';

/**
 * Draws an image at its exact position. A camera's rounding would shift it, and on Canvas stretch it by half of one of
 * its pixels.
 */
export function drawUnrounded(image: Phaser.GameObjects.Image, cameraOf: () => Phaser.Cameras.Scene2D.Camera): void {
  const methods = image as unknown as Record<string, (...args: unknown[]) => void>;
  for (const name of ['renderCanvas', 'renderWebGL']) {
    const draw = methods[name];
    methods[name] = (...args) => withoutRounding(cameraOf(), () => draw.apply(image, args));
  }
}

import type * as Phaser from 'phaser';
import { withoutRounding } from './camera';

/** Has an image drawn just where it is. A camera's rounding would shift it, and on Canvas stretch it by half of its own pixel. */
export function drawUnrounded(image: Phaser.GameObjects.Image, cameraOf: () => Phaser.Cameras.Scene2D.Camera): void {
  const methods = image as unknown as Record<string, (...args: unknown[]) => void>;
  for (const name of ['renderCanvas', 'renderWebGL']) {
    const draw = methods[name];
    methods[name] = (...args) => withoutRounding(cameraOf(), () => draw.apply(image, args));
  }
}

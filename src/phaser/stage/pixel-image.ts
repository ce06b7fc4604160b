import * as Phaser from 'phaser';
import type { Size } from '../../core';
import { createCanvas, upload } from './textures';

let made = 0;

/** An image with a texture of its own, which goes when the image does. */
export class PixelImage extends Phaser.GameObjects.Image {
  declare texture: Phaser.Textures.CanvasTexture;

  constructor(scene: Phaser.Scene, { width, height }: Size) {
    const texture = createCanvas(scene.sys.textures, `dungeon-pixels-${made++}`, width, height);
    super(scene, 0, 0, texture);
    this.setOrigin(0).once(Phaser.GameObjects.Events.DESTROY, () => texture.manager?.remove(texture));
    scene.sys.add.existing(this);
  }

  /** Shows `texture.pixels`, one number for each, row after row. */
  flush(): void {
    const { context, imageData } = this.texture;
    context.putImageData(imageData, 0, 0);
    upload(this.texture);
  }
}

/** A colour given as `0xrrggbb`, as the bytes of a pixel. */
export function pixelOf(colour: number, alpha = 1): number {
  return ((alpha * 255) << 24) | ((colour & 0xff) << 16) | (colour & 0xff00) | (colour >> 16);
}

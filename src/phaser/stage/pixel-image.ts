import * as Phaser from 'phaser';
import type { Size } from '../../core';
import { createCanvas, upload } from './textures';

let made = 0;

/** An image with its own texture, which is destroyed with it. */
export class PixelImage extends Phaser.GameObjects.Image {
  declare texture: Phaser.Textures.CanvasTexture;
  /** @internal Says which cameras may draw it. */
  isFor?: (camera: Phaser.Cameras.Scene2D.Camera) => boolean;

  constructor(scene: Phaser.Scene, size: Size) {
    super(scene, 0, 0, createPixels(scene, size));
    scene.sys.add.existing(this.setOrigin(0));
  }

  override willRender(camera: Phaser.Cameras.Scene2D.Camera): boolean {
    return super.willRender(camera) && this.isFor?.(camera) !== false;
  }

  /**
   * @internal Replaces its texture with a blank one of another size. The game object stays the same, so cameras that
   * ignore it still do.
   */
  resize(size: Size): this {
    const old = this.texture;
    if (old.width === size.width && old.height === size.height) return this;
    this.setTexture(createPixels(this.scene, size).key);
    old.manager.remove(old);
    return this;
  }

  override destroy(fromScene?: boolean): void {
    const { texture } = this;
    super.destroy(fromScene);
    texture?.manager?.remove(texture);
  }

  /** Uploads `texture.pixels`, which holds one number for each pixel, row by row. */
  flush(): void {
    const { context, imageData } = this.texture;
    context.putImageData(imageData, 0, 0);
    upload(this.texture);
  }
}

function createPixels(scene: Phaser.Scene, { width, height }: Size): Phaser.Textures.CanvasTexture {
  return createCanvas(scene.sys.textures, `dungeon-pixels-${made++}`, width, height);
}

/** A colour given as `0xrrggbb`, as the bytes of a pixel. */
export function pixelOf(colour: number, alpha = 1): number {
  return ((alpha * 255) << 24) | ((colour & 0xff) << 16) | (colour & 0xff00) | (colour >> 16);
}

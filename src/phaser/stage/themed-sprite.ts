import * as Phaser from 'phaser';
import type { Size } from '../../core';
import type { SpriteLook } from '../../themes';
import type { Point } from '../physics/actor';
import { frameOf } from './textures';

/**
 * A sprite drawn by a theme. A large floor has thousands, and Phaser's lists take time in proportion to their length for
 * each that joins or leaves. So these stay off the update list, and the stage advances their animations.
 */
export class ThemedSprite extends Phaser.GameObjects.Sprite {
  constructor(scene: Phaser.Scene, { x, y }: Point, look: SpriteLook) {
    super(scene, x, y, look.key, frameOf(scene.sys.textures, look, look.frames[0]).name);
    scene.sys.anims.off(Phaser.Animations.Events.REMOVE_ANIMATION, this.anims.globalRemove, this.anims);
  }

  override addedToScene(): void {}

  protected override preUpdate(): void {}

  /** Takes on a look, standing on a footprint of this many pixels whose centre is the sprite's position. */
  dress(look: SpriteLook, footprint: Size, isDoor: boolean): void {
    const { textures, anims } = this.scene.sys;
    const frames = look.frames.map((frame) => ({ key: look.key, frame: frameOf(textures, look, frame).name }));
    const { tint = 0xffffff, flipX = false, angle = 0, frameRate } = look;
    this.stop().setTint(tint).setFlipX(flipX).setAngle(angle);
    if (this.texture.key !== look.key || this.frame.name !== frames[0].frame)
      this.setTexture(look.key, frames[0].frame);
    if (look.animation) this.play(look.animation);
    else if (frames.length > 1) {
      const key = `dungeon ${look.key} ${frames.map(({ frame }) => frame).join(' ')} ${frameRate}`;
      if (!anims.exists(key)) anims.create({ key, frames, frameRate, repeat: -1 });
      this.play(key);
    }
    const [across, down] = angle % 180 ? [footprint.height, footprint.width] : [footprint.width, footprint.height];
    const stretch = (length: number, other: number, own: number): number =>
      isDoor && length > other ? Math.max(1, length / own) : 1;
    this.setScale(stretch(across, down, this.width), stretch(down, across, this.height));
    this.setOrigin(0.5, angle ? 0.5 : Math.max(0.5, 1 - down / 2 / this.height));
  }
}

/** Takes themed sprites off the display list in one pass, where one by one each would shift all that follow it. */
export function removeTogether({ list }: Phaser.GameObjects.DisplayList, leaving: ReadonlySet<unknown>): void {
  let kept = 0;
  for (const child of list) if (!(child instanceof ThemedSprite && leaving.has(child))) list[kept++] = child;
  list.length = kept;
}

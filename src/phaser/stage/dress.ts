import type * as Phaser from 'phaser';
import type { Size } from '../../core';
import type { SpriteLook } from '../../themes';
import { frameOf } from './textures';

/** Gives a sprite a theme's look, standing on a footprint of this many pixels whose centre is the sprite's position. */
export function dress(sprite: Phaser.GameObjects.Sprite, look: SpriteLook, footprint: Size, isDoor: boolean): void {
  const { textures, anims } = sprite.scene.sys;
  const frames = look.frames.map((frame) => ({ key: look.key, frame: frameOf(textures, look, frame).name }));
  const { tint = 0xffffff, flipX = false, angle = 0, frameRate } = look;
  sprite.stop().setTexture(look.key, frames[0].frame).setTint(tint).setFlipX(flipX).setAngle(angle);
  if (look.animation) sprite.play(look.animation);
  else if (frames.length > 1) {
    const key = `dungeon ${look.key} ${frames.map(({ frame }) => frame).join(' ')} ${frameRate}`;
    if (!anims.exists(key)) anims.create({ key, frames, frameRate, repeat: -1 });
    sprite.play(key);
  }
  const [across, down] = angle % 180 ? [footprint.height, footprint.width] : [footprint.width, footprint.height];
  const stretch = (length: number, other: number, own: number): number =>
    isDoor && length > other ? Math.max(1, length / own) : 1;
  sprite.setScale(stretch(across, down, sprite.width), stretch(down, across, sprite.height));
  sprite.setOrigin(0.5, angle ? 0.5 : Math.max(0.5, 1 - down / 2 / sprite.height));
}

import * as Phaser from 'phaser';
import type { Entity, Size } from '../../core';
import type { SpriteLook } from '../../themes';
import { arcadeBodyOf } from '../actor';
import type { Placement } from './factories';
import { frameOf } from './textures';

/**
 * A sprite drawn by a theme. A large floor has thousands, and adding to or removing from Phaser's lists takes time in
 * proportion to their length. So these sprites stay off the update list, and the stage advances their animations.
 */
export class ThemedSprite extends Phaser.GameObjects.Sprite {
  constructor(
    scene: Phaser.Scene,
    { x, y, texture, frame }: Placement,
    readonly entity: Entity,
  ) {
    super(scene, x, y, texture, frame);
    scene.sys.anims.off(Phaser.Animations.Events.REMOVE_ANIMATION, this.anims.globalRemove, this.anims);
  }

  override addedToScene(): void {}

  protected override preUpdate(): void {}
}

/**
 * Gives a sprite a look, standing on a footprint of this many pixels whose centre is the sprite's position. It changes only
 * what the look asks for, so that the game's own class keeps the rest.
 */
export function dress(
  sprite: Phaser.GameObjects.Sprite,
  look: SpriteLook,
  footprint: Size,
  fillsDoorway: boolean,
): void {
  const { textures, anims } = sprite.scene.sys;
  const { tint, flipX, angle = 0, frameRate } = look;
  const first = look.frames[0];
  if (sprite.texture.key !== look.key || sprite.frame.name !== (first.name ?? sprite.texture.firstFrame)) {
    // A body takes its size from the frame that the sprite had at the time.
    const body = arcadeBodyOf(sprite);
    const hasFrameSize = body?.sourceWidth === sprite.width && body.sourceHeight === sprite.height;
    sprite.setTexture(look.key, frameOf(textures, look, first).name);
    if (hasFrameSize) body.setSize();
  }
  if (tint !== undefined) sprite.setTint(tint);
  if (flipX) sprite.setFlipX(true);
  if (angle) sprite.setAngle(angle);
  if (!sprite.anims.isPlaying && (look.animation || look.frames.length > 1)) {
    const frames = look.frames
      .map((each) => frameOf(textures, look, each))
      .map(({ texture, name }) => ({ key: texture.key, frame: name }));
    const key = look.animation ?? `dungeon ${frames.map(Object.values)} ${frameRate}`;
    if (!anims.exists(key)) anims.create({ key, frames, frameRate, repeat: -1 });
    sprite.play(key);
  }
  const [across, down] = angle % 180 ? [footprint.height, footprint.width] : [footprint.width, footprint.height];
  if (fillsDoorway && across > down) sprite.scaleX = Math.max(1, across / sprite.width);
  if (fillsDoorway && down > across) sprite.scaleY = Math.max(1, down / sprite.height);
  if (!angle && sprite.height > down) sprite.setOrigin(0.5, 1 - down / 2 / sprite.height);
  look.pose?.(sprite, footprint);
}

/**
 * Removes themed sprites from the display list in one pass. Removing them one by one would shift the rest of the list
 * each time.
 */
export function removeTogether({ list }: Phaser.GameObjects.DisplayList, leaving: ReadonlySet<unknown>): void {
  let kept = 0;
  for (const child of list) if (!(child instanceof ThemedSprite && leaving.has(child))) list[kept++] = child;
  list.length = kept;
}

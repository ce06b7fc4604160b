import type * as Phaser from 'phaser';
import type { Size } from '../../core';
import { measure } from '../../themes/sheet';
import type { BuiltInTheme } from '../../themes/theme';
import { textureOf } from './textures';

/** The part that draws the built-in hero. Every built-in theme includes it. */
export const hero = { name: 'hero', ensureHero };

/** Makes the 'dungeon-hero' texture one tile large, with its 'dungeon-hero-walk' animation. It is part of the built-in art. */
function ensureHero(
  { textures, anims }: Phaser.Scenes.Systems,
  [theme]: readonly BuiltInTheme[],
  tile: Size = theme.tileSize,
): void {
  const { key } = theme.hero;
  const nameFor = ({ width, height }: Size): string => `${key} ${width} x ${height}`;
  const current = textures.exists(key) && nameFor(textures.getFrame(key));
  if (current === nameFor(tile)) return;
  // Sprites may still be showing the texture of the other size, so it is renamed instead of removed.
  if (current) textures.renameTexture(key, current);
  if (textures.exists(nameFor(tile))) textures.renameTexture(nameFor(tile), key);
  else {
    const sheet = measure(theme.sheetOf(theme.hero), tile);
    const texture = textureOf(textures, { ...sheet, key });
    for (let at = 0; 2 * at < sheet.columns; at++) texture.add(at, 0, 2 * at * tile.width, 0, tile.width, tile.height);
  }
  anims.remove(`${key}-walk`);
  anims.create({ key: `${key}-walk`, frames: [1, 0, 2, 0].map((frame) => ({ key, frame })), frameRate: 8, repeat: -1 });
}

import * as Phaser from 'phaser';
import type { Size } from '../../core';
import type { Assets, Pixels, SpriteFrame, SpriteLook } from '../../themes';
import { measure, type MeasuredSheet, textureKeyOf, withoutColor } from '../../themes/sheet';
import type { BuiltInTheme } from '../../themes/theme';

type Textures = Phaser.Textures.TextureManager;

/** What the game has loaded, as a painter asks about it. */
export function assetsOf({ textures, anims }: Phaser.Scenes.Systems): Assets {
  return {
    sizeOf: (key) => (textures.exists(key) ? textures.get(key).source[0] : undefined),
    hasFrame: (key, frame) => textures.get(key).has(String(frame)),
    hasAnimation: (key) => anims.exists(key),
  };
}

/** A blank texture whose pixels stay sharp in a game without `pixelArt`. */
export function createCanvas(
  textures: Textures,
  key: string,
  width: number,
  height: number,
): Phaser.Textures.CanvasTexture {
  const texture = textures.createCanvas(key, width, height)!;
  texture.setFilter(Phaser.Textures.FilterMode.NEAREST);
  return texture;
}

/** Sends a canvas to the graphics card. Phaser then goes back to the game's own filter. */
export function upload(texture: Phaser.Textures.CanvasTexture): void {
  texture.refresh();
  if (texture.manager.game.config.antialias) texture.setFilter(Phaser.Textures.FilterMode.NEAREST);
}

function setPixels(texture: Phaser.Textures.CanvasTexture, { data }: Pixels): void {
  texture.imageData.data.set(data);
  texture.context.putImageData(texture.imageData, 0, 0);
  upload(texture);
}

/** The texture of a sheet, made on first use if it is drawn at run time. It then lasts as long as the game. */
export function textureOf(textures: Textures, sheet: MeasuredSheet): Phaser.Textures.Texture {
  const { key, width, height, pixels, transparentColor } = sheet;
  if (pixels && !textures.exists(key)) setPixels(createCanvas(textures, key, pixels.width, pixels.height), pixels);
  const shown = textureKeyOf(sheet);
  if (transparentColor !== undefined && !textures.exists(shown)) {
    const copy = createCanvas(textures, shown, width, height);
    copy.context.drawImage(textures.get(key).source[0].image as HTMLImageElement, 0, 0);
    setPixels(copy, withoutColor(copy.context.getImageData(0, 0, width, height), transparentColor));
    textures.once(Phaser.Textures.Events.REMOVE_KEY + key, () => textures.exists(shown) && textures.remove(shown));
  }
  return textures.get(shown);
}

/** Phaser 4 sends a whole sheet to the graphics card again each time that its filter is set. */
const sharpened = new WeakSet<Phaser.Textures.Texture>();

/** Smoothing would blend each tile with its neighbours on a sheet that is not extruded. */
export function sharpen(texture: Phaser.Textures.Texture, { margin, spacing }: MeasuredSheet): void {
  if ((margin > 0 && spacing > 1) || sharpened.has(texture)) return;
  texture.setFilter(Phaser.Textures.FilterMode.NEAREST);
  sharpened.add(texture);
}

/** One picture of a sprite, cut from its sheet on first use. */
export function frameOf(textures: Textures, look: SpriteLook, frame: SpriteFrame): Phaser.Textures.Frame {
  const { sheet = look.sheet } = frame;
  return frameOn(sheet ? textureOf(textures, sheet) : textures.get(look.key), frame);
}

/** A texture's frame, which is cut from `box` if it is not there yet. */
export function frameOn(texture: Phaser.Textures.Texture, { name, box, trim }: SpriteFrame): Phaser.Textures.Frame {
  if (box && !texture.has(`${name}`)) {
    // Adding a frame to a plain image would make that frame its default.
    const { firstFrame } = texture;
    const frame = texture.add(`${name}`, 0, box.x, box.y, box.width, box.height)!;
    if (trim) frame.setTrim(...trim);
    texture.firstFrame = firstFrame;
  }
  return texture.get(name);
}

/** Makes the 'dungeon-hero' texture one tile large, with its 'dungeon-hero-walk' animation. It is part of the built-in art. */
export function ensureHero(
  { textures, anims }: Phaser.Scenes.Systems,
  [theme]: readonly BuiltInTheme[],
  tile: Size = theme?.tileSize,
): void {
  if (!theme) return;
  const { key } = theme.hero;
  const nameFor = ({ width, height }: Size): string => `${key} ${width} x ${height}`;
  const current = textures.exists(key) && nameFor(textures.getFrame(key));
  if (current === nameFor(tile)) return;
  // Sprites may be showing the other size, so it is only set aside.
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

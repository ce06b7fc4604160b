import * as Phaser from 'phaser';
import type { Size } from '../../core';
import type { Assets, Pixels, SpriteFrame, SpriteLook } from '../../themes';
import { type MeasuredSheet, textureKeyOf, withoutColor } from '../../themes/sheet';

type Textures = Phaser.Textures.TextureManager;

/** Lets a painter ask which textures and animations the game has loaded. */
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

/** Uploads a canvas to the GPU. Phaser then resets the filter to the game's default, so it is set again. */
export function upload(texture: Phaser.Textures.CanvasTexture): void {
  texture.refresh();
  if (texture.manager.game.config.antialias) texture.setFilter(Phaser.Textures.FilterMode.NEAREST);
}

function penFor({ width, height }: Size): CanvasRenderingContext2D {
  return Object.assign(document.createElement('canvas'), { width, height }).getContext('2d', {
    willReadFrequently: true,
  })!;
}

/** A plain image is uploaded to the GPU once, where Phaser's own canvas texture would be uploaded three times. */
function addPixels(textures: Textures, key: string, pixels: Pixels): void {
  const pen = penFor(pixels);
  pen.putImageData(new ImageData(pixels.data as ImageDataArray, pixels.width), 0, 0);
  const texture = textures.addImage(key, pen.canvas as CanvasImageSource as HTMLImageElement)!;
  if (textures.game.config.antialias) texture.setFilter(Phaser.Textures.FilterMode.NEAREST);
  sharpened.add(texture);
}

/** The texture of a sheet, made on first use if it is drawn at run time. It then lasts as long as the game. */
export function textureOf(textures: Textures, sheet: MeasuredSheet): Phaser.Textures.Texture {
  const { key, width, height, pixels, transparentColor } = sheet;
  if (pixels && !textures.exists(key)) addPixels(textures, key, pixels);
  const shown = textureKeyOf(sheet);
  if (transparentColor !== undefined && !textures.exists(shown)) {
    const pen = penFor(sheet);
    pen.drawImage(textures.get(key).source[0].image as HTMLImageElement, 0, 0);
    addPixels(textures, shown, withoutColor(pen.getImageData(0, 0, width, height), transparentColor));
    textures.once(Phaser.Textures.Events.REMOVE_KEY + key, () => textures.exists(shown) && textures.remove(shown));
  }
  return textures.get(shown);
}

/** Phaser 4 uploads a whole sheet to the GPU again each time its filter is set, so it is set only once. */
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

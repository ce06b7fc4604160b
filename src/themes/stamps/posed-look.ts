import type { Size } from '../../core/base/geometry';
import { textureKeyOf } from '../sheet';
import type { SpriteLook } from '../sprites';
import { FLIP_DIAGONAL, FLIP_X, FLIP_Y } from '../tile';
import type { Slice } from './slices';
import type { StampLook } from './stamp';
import { NO_TINT } from './stamp-look';

/** The part of Phaser's texture manager that makes a picture from others. */
interface Canvases {
  exists(key: string): boolean;
  createCanvas(
    key: string,
    width: number,
    height: number,
  ): { context: { drawImage(...all: never): void }; refresh(): { setFilter(mode: number): void } } | null;
}

/** Phaser's filter that keeps pixels sharp. */
const NEAREST = 1;

/** The parts of a sprite that a look may set. */
export interface Poser {
  flipX: boolean;
  flipY: boolean;
  alpha: number;
  angle: number;
  /** Pixels from its bottom to the line by which it is sorted. */
  footShift?: number;
  readonly texture: { readonly manager: Canvases; getSourceImage(): unknown };
  setTexture(key: string): unknown;
  setOrigin(x: number, y: number): unknown;
  setDisplaySize(width: number, height: number): unknown;
}

/** A sprite that looks just as a stamp on its entity's cell would. `foot` counts from the top of that cell. */
export function posedLook(stamp: StampLook, foot = stamp.y + stamp.height, slices?: readonly Slice[]): SpriteLook {
  const { sheet, frameRate, tint, flips, x, y, width, height, angle, opacity } = stamp;
  const frames = stamp.frames.map((frame) => ({ ...frame, name: `dungeon:${Object.values(frame.box)}` }));
  const pose = (sprite: Poser, footprint: Size): void => {
    if (slices) wearSlices(sprite, stamp, slices);
    // The sprite's position stays at the middle of its cells, so its origin is set to that point, as a share of the
    // picture.
    const [dx, dy] = [footprint.width / 2 - x, footprint.height / 2 - y - height];
    // eslint-disable-next-line no-restricted-properties -- it places a picture, and decides nothing in a level
    const [cos, sin] = [Math.cos((angle * Math.PI) / 180), Math.sin((angle * Math.PI) / 180)];
    const [across, down] = [(dx * cos + dy * sin) / width, 1 + (dy * cos - dx * sin) / height];
    // Phaser has no diagonal flip, so it is done with a rotation.
    const isTurned = (flips & FLIP_DIAGONAL) !== 0;
    const [originX, originY, wide, high] = isTurned ? [down, 1 - across, height, width] : [across, down, width, height];
    sprite.setOrigin(originX, originY);
    sprite.setDisplaySize(wide, high);
    sprite.angle = isTurned ? angle + 90 : angle;
    sprite.flipX = (flips & (isTurned ? FLIP_Y : FLIP_X)) !== 0;
    sprite.flipY = isTurned ? (flips & FLIP_X) === 0 : (flips & FLIP_Y) !== 0;
    sprite.alpha = opacity;
    sprite.footShift = foot - footprint.height / 2 - (1 - originY) * high;
  };
  const own = frames[0].sheet ?? sheet;
  const key = textureKeyOf(own);
  return {
    key,
    sheet: own,
    frames,
    frameRate,
    tint: tint === NO_TINT ? undefined : tint,
    stamp: { ...stamp, foot },
    slices,
    pose,
  };
}

/** A sprite shows one frame, so the slices of its sheet are put together in a texture, which lasts as long as the game. */
function wearSlices(sprite: Poser, { sheet, width, height }: StampLook, slices: readonly Slice[]): void {
  const { texture } = sprite;
  const key = `dungeon:${textureKeyOf(sheet)} ${JSON.stringify([slices[0], slices.at(-1), slices.length])}`;
  const canvas = !texture.manager.exists(key) && texture.manager.createCanvas(key, width, height);
  if (canvas) {
    for (const { from, to } of slices) {
      const places = [from, to].flatMap(({ x, y, width, height }) => [x, y, width, height]);
      canvas.context.drawImage(...([texture.getSourceImage(), ...places] as never));
    }
    canvas.refresh().setFilter(NEAREST);
  }
  sprite.setTexture(key);
}

/** A theme's look, for a sprite that may have been posed before. */
export function unposed(look: SpriteLook | undefined): SpriteLook | undefined {
  return look && { ...look, pose: (sprite) => Object.assign(sprite, { flipY: false, alpha: 1, footShift: undefined }) };
}

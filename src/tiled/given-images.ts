import { DungeonError, quote } from '../core/base/errors';
import type { Size } from '../core/base/geometry';
import { type AtlasFrames, readFrames } from '../themes/atlas-frames';
import { checkBox, checkIndex, measure, type MeasuredSheet, tileBox, toSize } from '../themes/sheet';
import type { SpriteFrame, SpriteLook } from '../themes/sprites';

/** What Phaser's `load.spritesheet` takes. */
interface FrameGrid {
  readonly frameWidth: number;
  readonly frameHeight?: number;
  readonly margin?: number;
  readonly spacing?: number;
}

/** One of a game's images, for an export. */
export interface GivenImage extends Size {
  /** For art that names a frame of a `texture`: its atlas as for `spriteAtlas`, or what `load.spritesheet` was given. */
  readonly frames?: AtlasFrames | FrameGrid;
}

type Cutter = (look: SpriteLook | undefined) => SpriteLook | undefined;
type Cut = [sheet: MeasuredSheet, frameOf: (name?: string | number) => SpriteFrame];

/** Only a game knows the frames of its textures. This fills in a look's rectangles, if `images` lists them. */
export function textureCutter(images: Readonly<Record<string, GivenImage>>): Cutter {
  const cuts = new Map<string, Cut>();
  return (look) => {
    if (!look || look.sheet || !Object.hasOwn(images, look.key)) return look;
    const { key, frames } = look;
    if (!images[key].frames && frames[0].name !== undefined) return look;
    if (!cuts.has(key)) cuts.set(key, cutOf(key, images[key]));
    const [sheet, frameOf] = cuts.get(key)!;
    return { ...look, sheet, frames: frames.map(({ name }) => frameOf(name)) };
  };
}

function cutOf(key: string, { width, height, frames }: GivenImage): Cut {
  const grid = (frames ?? { frameWidth: width, frameHeight: height }) as Partial<FrameGrid>;
  const { frameWidth = width, frameHeight = grid.frameWidth ?? height, margin, spacing } = grid;
  const tileSize = toSize({ width: frameWidth, height: frameHeight }, `images.${key}.frames`);
  const sheet = measure({ key, tileSize, margin, spacing, size: { width, height } }, tileSize);
  const atlas = grid.frameWidth === undefined && readFrames(frames!);
  const frameOf = (name?: string | number): SpriteFrame => {
    if (!atlas) {
      const index = Number(name ?? 0);
      checkIndex(sheet, index, 'sprite');
      return { index, box: tileBox(sheet, index) };
    }
    const frame = name === undefined ? [...atlas.values()][0] : atlas.get(String(name));
    if (frame && !frame.isRotated) return { box: checkBox(sheet, frame.box, 'sprite'), trim: frame.trim };
    throw new DungeonError(
      `Frame ${quote(name)} of texture ${quote(key)} is ${frame ? 'rotated' : 'not'} in its "frames".`,
    );
  };
  return [sheet, frameOf];
}

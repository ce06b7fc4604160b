import { DungeonError, quote, unknownName } from '../core/base/errors';
import type { Box, Size } from '../core/base/geometry';
import { type AtlasFrame, type AtlasFrames, readFrames } from './atlas-frames';
import type { SpriteArt } from './entity-art';
import { stampingLayout } from './layouts/stamping';
import type { Rule } from './rule';
import { checkBox, type Sheet } from './sheet';
import type { Stamp } from './stamps/stamp';

export type { AtlasFrames };

/** How a sprite from an atlas is shown. */
export type SpriteOptions = Pick<SpriteArt, 'frameRate' | 'tint' | 'flipX' | 'angle'>;

/**
 * The frames of a texture atlas, by name. A list of names gives a looping animation, and so does the shared prefix of
 * numbered frames.
 */
export interface SpriteAtlas {
  /** Art for an entity. */
  sprite(name: string | readonly string[], options?: SpriteOptions): SpriteArt;
  /** Art for a terrain: each cell gets one of these frames at random, standing upright and sorted by depth. */
  standing(names: string | readonly string[], options?: Pick<Rule, 'on'>): Rule;
  /** The frames in the form that Phaser's `load.atlas` takes, for the game's own sprites. */
  readonly json: object;
}

/** An error lists no more names than this. */
const MOST_HINTS = 12;

/** Sprites from a texture atlas or a list of named rectangles. `sheet` is the key of the image. */
export function spriteAtlas(sheet: string | Sheet, frames: AtlasFrames): SpriteAtlas {
  const image = typeof sheet === 'string' ? { key: sheet } : sheet;
  const all = readFrames(frames);
  const framesOf = (name: string): AtlasFrame[] => {
    const found = namesFor(name, [...all.keys()]).map((each) => all.get(each)!);
    if (!found.some(({ isRotated }) => isRotated)) return found;
    throw new DungeonError(`Frame ${quote(name)} is rotated in its atlas. Pack the atlas with rotation off.`);
  };
  return {
    sprite: (name, options) => spriteOf(image, [name].flat().flatMap(framesOf), options),
    standing: (names, options) => ({ ...options, sheet: image, tiles: standing(image, [names].flat().map(framesOf)) }),
    get json() {
      const sizeOf = (w: number, h: number): object => ({ w, h });
      const list = [...all].map(([filename, { box, trim, isRotated: rotated }]) => ({
        filename,
        rotated,
        frame: { x: box.x, y: box.y, ...sizeOf(box.width, box.height) },
        trimmed: trim !== undefined,
        sourceSize: sizeOf(trim?.[0] ?? box.width, trim?.[1] ?? box.height),
        spriteSourceSize: { x: trim?.[2] ?? 0, y: trim?.[3] ?? 0, ...sizeOf(box.width, box.height) },
      }));
      return { frames: list };
    },
  };
}

/** A sprite whose frames are rectangles of an image. */
export function spriteOf(
  sheet: Sheet,
  frames: readonly Omit<AtlasFrame, 'isRotated'>[],
  options?: SpriteOptions,
): SpriteArt {
  if (frames.length === 0) throw new DungeonError('A sprite needs the name of at least one frame.');
  return {
    sheet,
    frameRate: frameRateOf(frames[0]),
    ...options,
    cut: (measured, owner) =>
      frames.map(({ box, trim }) => ({
        name: `dungeon:${[...Object.values(box), ...(trim ?? [])]}`,
        box: checkBox(measured, box, `"${owner}"`),
        trim,
      })),
  };
}

function frameRateOf({ duration = 125 }: Pick<AtlasFrame, 'duration'>): number {
  return 1000 / duration;
}

/**
 * The frame with this name, with or without a file extension. If there is none, the frames that have this name plus a
 * number, in order.
 */
function namesFor(name: string, names: readonly string[]): string[] {
  if (names.includes(name)) return [name];
  const numberOf = (each: string): RegExpExecArray | null =>
    each.startsWith(name) ? /^(?:[ _./-]*(?:anim[ _-])?f?(\d+))?(?:\.[a-z]+)?$/i.exec(each.slice(name.length)) : null;
  const found = names.filter(numberOf).sort((a, b) => Number(numberOf(a)![1] ?? -1) - Number(numberOf(b)![1] ?? -1));
  if (found.length > 0) return numberOf(found[0])![1] === undefined ? [found[0]] : found;
  const near = names.filter((each) => each.startsWith(`${name}`.slice(0, 3)));
  throw unknownName('frame', name, (near.length > 0 ? near : names).slice(0, MOST_HINTS));
}

function standing(sheet: Sheet, things: readonly (readonly AtlasFrame[])[]): Rule['tiles'] {
  if (things.length === 0) throw new DungeonError('standing() needs the name of at least one frame.');
  const made = new WeakMap<Size, Stamp[]>();
  const stampOf = (frames: readonly AtlasFrame[], cell: Size): Stamp => {
    const { box, trim: [width, height, x, y] = [box.width, box.height, 0, 0] } = frames[0];
    const boxes: Box[] = frames.map((frame) => frame.box);
    const place = { x: x + ((cell.width - width) >> 1), y: y + cell.height - height };
    return { sheet, frames: boxes, frameRate: frameRateOf(frames[0]), ...place, layer: 'sorted' };
  };
  return stampingLayout(
    ({ random }, pen) => pen.put(made.get(pen.tileSize)![Math.floor(random * things.length)]),
    (stamps) => {
      const cell = stamps.tileSize;
      for (const { box, trim: [width, height] = [box.width, box.height] } of things.flat()) {
        checkBox(stamps.measure(sheet), box, 'standing art');
        stamps.reach = Math.max(stamps.reach, Math.ceil(width / cell.width / 2), Math.ceil(height / cell.height));
      }
      if (!made.has(cell))
        made.set(
          cell,
          things.map((frames) => stampOf(frames, cell)),
        );
    },
  );
}

import { parseInteger, parseRecord } from '../core/base/check';
import { DungeonError, quote } from '../core/base/errors';
import type { Box } from '../core/base/geometry';
import type { SpriteFrame } from './sprites';

/**
 * Named rectangles: `{ name: { x, y, width, height } }`, the JSON of TexturePacker or Aseprite, the XML of Starling that
 * Kenney's packs have, or lines of `name x y width height`. A file may be given as its text.
 */
export type AtlasFrames = Readonly<Record<string, Box>> | object | string;

/** A rectangle of an atlas. */
export interface AtlasFrame extends Pick<SpriteFrame, 'trim'> {
  readonly box: Box;
  readonly isRotated: boolean;
  /** In milliseconds, as Aseprite gives it. */
  readonly duration?: number;
}

type Fields = Record<string, unknown>;

const ENTITIES: Record<string, string | undefined> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };

const LONGEST_TEXT = 8_000_000;
const MOST_FRAMES = 50_000;
const WIDEST_IMAGE = 32_768;

export function readFrames(given: AtlasFrames): Map<string, AtlasFrame> {
  const entries = typeof given === 'string' ? entriesOfText(given) : entriesOfJson(given);
  if (entries.length === 0) throw new DungeonError('The atlas names no rectangle.');
  if (entries.length > MOST_FRAMES) throw new DungeonError(`An atlas may have ${MOST_FRAMES} frames at most.`);
  return new Map(entries.map(([name, fields]) => [name, frameOf(fields, `frames.${quote(name).slice(1, -1)}`)]));
}

function entriesOfText(given: string): [string, unknown][] {
  if (given.length > LONGEST_TEXT) throw new DungeonError(`An atlas may be ${LONGEST_TEXT} characters long at most.`);
  const text = given.trim();
  if (text.startsWith('<')) return entriesOfXml(text);
  if (!text.startsWith('{')) return text.split(/[\r\n]+/, MOST_FRAMES + 1).flatMap(entriesOfLine);
  try {
    return entriesOfJson(JSON.parse(text));
  } catch (error) {
    throw error instanceof SyntaxError ? new DungeonError(`The atlas is not valid JSON: ${error.message}`) : error;
  }
}

function entriesOfLine(line: string): [string, unknown][] {
  const words = line.trim().split(/\s+/);
  if (words[0] === '' || words[0].startsWith('#')) return [];
  const [x, y, width, height] = words.slice(-4).map(Number);
  if (words.length > 4 && !isNaN(x + y + width + height))
    return [[words.slice(0, -4).join(' '), { x, y, width, height }]];
  throw new DungeonError(`Each line of an atlas must be "name x y width height", but one is ${quote(line)}.`);
}

function entriesOfXml(text: string): [string, unknown][] {
  const tags = text.replace(/<!--[^]*?(-->|$)/g, '').split(/<SubTexture\b/, MOST_FRAMES + 2);
  return tags.slice(1).map((tag) => {
    const read = (name: string): string | undefined => tag.match(`\\s${name}\\s*=\\s*(["'])([^]*?)\\1`)?.[2];
    const [x, y, w, h, left, top, wide, high] = 'x y width height frameX frameY frameWidth frameHeight'
      .split(' ')
      .map((name) => Number(read(name)));
    const trim = wide > 0 && { spriteSourceSize: { x: -left || 0, y: -top || 0 }, sourceSize: { w: wide, h: high } };
    return [unescaped(read('name') ?? ''), { frame: { x, y, w, h }, rotated: read('rotated') === 'true', ...trim }];
  });
}

function unescaped(text: string): string {
  return text.replace(
    /&(?:(amp|lt|gt|quot|apos)|#(\d{1,6}|x[\da-f]{1,5}));/gi,
    (whole, name?: string, code?: string) =>
      code ? String.fromCodePoint(Number(`0${code}`)) : (ENTITIES[name!] ?? whole),
  );
}

function entriesOfJson(json: unknown): [string, unknown][] {
  const all = parseRecord(json, 'atlas');
  const { textures } = all;
  if (Array.isArray(textures) && textures.length !== 1) {
    throw new DungeonError(
      `The atlas has ${textures.length} images. Give each of its "textures" to a spriteAtlas of its own.`,
    );
  }
  const { frames = all } = Array.isArray(textures) ? parseRecord(textures[0], 'atlas.textures[0]') : all;
  if (!Array.isArray(frames)) return Object.entries(parseRecord(frames, 'atlas.frames'));
  return frames.slice(0, MOST_FRAMES + 1).map((frame) => [textOf(parseRecord(frame, 'frame').filename), frame]);
}

function textOf(name: unknown): string {
  if (typeof name === 'string' || typeof name === 'number') return String(name);
  throw new DungeonError(`Each frame of the atlas needs a "filename", but one has ${quote(name)}.`);
}

function frameOf(given: unknown, name: string): AtlasFrame {
  const fields = parseRecord(given, name);
  const { frame = fields, spriteSourceSize: place, sourceSize: whole, rotated, duration } = fields;
  const pixels = (owner: unknown, key: string, least: number): number => {
    const all: Fields = parseRecord(owner, name);
    return parseInteger(all[key] ?? all[key[0]], `${name}.${key}`, least, WIDEST_IMAGE);
  };
  const [x, y] = [pixels(frame, 'x', 0), pixels(frame, 'y', 0)];
  const [width, height] = [pixels(frame, 'width', 0), pixels(frame, 'height', 0)];
  const trim: SpriteFrame['trim'] =
    place && whole
      ? [
          pixels(whole, 'width', 0),
          pixels(whole, 'height', 0),
          pixels(place, 'x', 0),
          pixels(place, 'y', 0),
          width,
          height,
        ]
      : undefined;
  return {
    box: { x, y, width, height },
    trim: trim && (trim[0] !== width || trim[1] !== height) ? trim : undefined,
    isRotated: rotated === true,
    duration: typeof duration === 'number' && duration > 0 ? duration : undefined,
  };
}

import type { Pixels, Size } from 'phaser-dungeon';
import type { Box, Entity, Level } from 'phaser-dungeon/core';
import { toPixels } from 'phaser-dungeon/tiled';
import { element } from '../common/dom';
import { eachRow } from './cells';
import type { Job } from './job';
import { contains, shownBox, stripsOf } from './levels';
import type { Steps } from './tasks';

const PIXELS_A_STEP = 1 << 21;
/** Tall sprites reach into a strip from this many rows outside it. */
const OVERHANG = 6;

/** Art is not shrunk to fewer pixels a cell than this, or from more pixels than take a few seconds to draw. */
const SMALLEST_TILE = 16;
const MOST_TO_SHRINK = 8192 * 8192;

const TERRAIN_COLOURS: Record<string, number> = {
  wall: 0x362843,
  floor: 0xc9bba8,
  ground: 0x7fa85b,
  road: 0xd9bc86,
  water: 0x4a8fd0,
  bridge: 0xa9794a,
  tree: 0x2f6140,
  rock: 0x7d7a85,
  chasm: 0x0c0812,
  lava: 0xe8632b,
  shallows: 0x7fb8e0,
};

const ENTITY_COLOURS: Record<string, number> = {
  door: 0xb5612f,
  exit: 0xffffff,
  key: 0xffe85a,
  chest: 0xffb02e,
  monster: 0xe5484d,
  npc: 0x4adbd0,
};

const OTHER_COLOUR = 0x94839f;

/** The size in pixels of a level's art. */
export function artSizeOf(level: Level, { theme, images }: Job): Size {
  const tile = toPixels(level, theme, { box: { ...level.start, width: 1, height: 1 }, images });
  const { width, height } = shownBox(level);
  return { width: width * tile.width, height: height * tile.height };
}

/** A level in about `side` pixels square at most: in its art, shrunk if its tiles are large, or else as a sketch. */
export function* drawLevel(level: Level, job: Job, side: number): Steps<HTMLCanvasElement> {
  const box = shownBox(level);
  const { width, height } = artSizeOf(level, job);
  const shrink = Math.ceil(Math.max(Math.sqrt(width * height), width / 4, height / 4) / side);
  const isLegible = shrink === 1 || (width / box.width / shrink >= SMALLEST_TILE && width * height <= MOST_TO_SHRINK);
  return isLegible ? yield* drawArt(level, job, shrink) : toCanvas(yield* sketch(level, box, side / 2));
}

export function* drawArt(level: Level, job: Job, shrink = 1): Steps<HTMLCanvasElement> {
  const { theme, images, roofs } = job;
  const box = shownBox(level);
  const art = artSizeOf(level, job);
  const tileHeight = art.height / box.height;
  // Whole pixels a row, so that no seam shows between strips.
  const rowHeight = Math.floor(tileHeight / shrink);
  const size = { width: Math.round((art.width * rowHeight) / tileHeight), height: box.height * rowHeight };
  const canvas = element('canvas', { ...size, className: 'art' });
  // Such a canvas stays in ordinary memory, where each strip costs only its own size.
  const context = canvas.getContext('2d', { willReadFrequently: true })!;
  const rowsAStep = Math.max(PIXELS_A_STEP / art.width / tileHeight, 2 * OVERHANG);
  for (const strip of stripsOf(box, rowsAStep * box.width)) {
    yield (strip.y - box.y) / box.height;
    const y = Math.max(box.y, strip.y - OVERHANG);
    const height = Math.min(box.y + box.height, strip.y + strip.height + OVERHANG) - y;
    const { data } = toPixels(level, theme, { box: { ...box, y, height }, images, roofs });
    const byteAt = (row: number): number => 4 * art.width * tileHeight * (row - y);
    const own = data.subarray(byteAt(strip.y), byteAt(strip.y + strip.height));
    const pixels = { data: own, width: art.width, height: strip.height * tileHeight };
    const top = (strip.y - box.y) * rowHeight;
    if (shrink === 1) context.putImageData(toImage(pixels), 0, top);
    else context.drawImage(toCanvas(pixels), 0, top, size.width, strip.height * rowHeight);
  }
  return canvas;
}

/** A level or a draft at one pixel a cell, skipping cells if need be so that no side passes `longestSide`. */
export function* sketch(
  source: Pick<Level, 'terrainAt'> & { entities: readonly Entity[] },
  box: Box,
  longestSide: number,
): Steps<Pixels> {
  const stride = Math.ceil(Math.max(box.width, box.height) / longestSide);
  const [width, height] = [Math.ceil(box.width / stride), Math.ceil(box.height / stride)];
  const data = new Uint8ClampedArray(4 * width * height);
  const pixels = new DataView(data.buffer);
  const put = (x: number, y: number, colour = OTHER_COLOUR): void =>
    pixels.setUint32(4 * (y * width + x), (colour << 8) | 255);
  yield* eachRow({ ...box, width, height }, (y) => {
    for (let x = 0; x < width; x++)
      put(x, y, TERRAIN_COLOURS[source.terrainAt(box.x + x * stride, box.y + y * stride)]);
  });
  for (const { x, y, kind } of stride === 1 ? source.entities : [])
    if (contains(box, x, y)) put(x - box.x, y - box.y, ENTITY_COLOURS[kind]);
  return { width, height, data };
}

export function toCanvas(pixels: Pixels, canvas = element('canvas')): HTMLCanvasElement {
  Object.assign(canvas, { width: pixels.width, height: pixels.height });
  canvas.getContext('2d')!.putImageData(toImage(pixels), 0, 0);
  return canvas;
}

function toImage({ data, width }: Pixels): ImageData {
  return new ImageData(data as Uint8ClampedArray<ArrayBuffer>, width);
}

import type { Pixels } from 'phaser-dungeon';
import type { Box, Entity, Level } from 'phaser-dungeon/core';
import { toPixels } from 'phaser-dungeon/tiled';
import { type Job, shownBox } from './job';

/** Phones refuse a larger canvas. */
const MOST_PIXELS = 4096 * 4096;

const TERRAIN_COLOURS: Record<string, number> = {
  wall: 0x362843,
  floor: 0xc9bba8,
  ground: 0x7fa85b,
  road: 0xd9bc86,
  water: 0x4a8fd0,
  bridge: 0xa9794a,
  tree: 0x2f6140,
  rock: 0x7d7a85,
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

/** A level in its theme's art or, when that would take more than `mostPixels`, as a sketch. */
export function drawLevel(
  canvas: HTMLCanvasElement,
  level: Level,
  { theme, images }: Job,
  mostPixels = MOST_PIXELS,
): void {
  const box = shownBox(level);
  const tileSize = toPixels(level, theme, { box: { ...level.start, width: 1, height: 1 }, images });
  const fits = box.width * tileSize.width * box.height * tileSize.height <= mostPixels;
  show(canvas, fits ? toPixels(level, theme, { box, images }) : sketch(level, box, 2048));
  canvas.classList.toggle('art', fits);
}

/** A level or a draft at one pixel a cell, skipping cells if need be so that no side passes `longestSide`. */
export function sketch(
  source: Pick<Level, 'terrainAt'> & { entities: readonly Entity[] },
  box: Box,
  longestSide: number,
): Pixels {
  const stride = Math.ceil(Math.max(box.width, box.height) / longestSide);
  const image = new ImageData(Math.ceil(box.width / stride), Math.ceil(box.height / stride));
  const pixels = new DataView(image.data.buffer);
  const put = (x: number, y: number, colour = OTHER_COLOUR): void =>
    pixels.setUint32(4 * (y * image.width + x), (colour << 8) | 255);
  for (let y = 0; y < image.height; y++) {
    for (let x = 0; x < image.width; x++)
      put(x, y, TERRAIN_COLOURS[source.terrainAt(box.x + x * stride, box.y + y * stride)]);
  }
  for (const entity of stride === 1 ? source.entities : []) {
    const [x, y] = [entity.x - box.x, entity.y - box.y];
    if (x >= 0 && y >= 0 && x < box.width && y < box.height) put(x, y, ENTITY_COLOURS[entity.kind]);
  }
  return image;
}

export function show(canvas: HTMLCanvasElement, { data, width, height }: Pixels): HTMLCanvasElement {
  Object.assign(canvas, { width, height }).classList.remove('art');
  canvas.getContext('2d')!.putImageData(new ImageData(data as Uint8ClampedArray<ArrayBuffer>, width), 0, 0);
  return canvas;
}

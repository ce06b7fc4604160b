import { strToU8, zipSync } from 'fflate';
import type { Level } from 'phaser-dungeon/core';
import { tiledImages, toPixels, toPng, toTiled } from 'phaser-dungeon/tiled';
import { element } from '../common/dom';
import { type Job, shownBox } from './job';

type Format = (level: Level, job: Job) => Promise<[extension: string, content: BlobPart]>;

export const FORMATS: Record<string, Format> = {
  png: async (level, { theme, images }) => ['png', toPng(toPixels(level, theme, { box: shownBox(level), images }))],
  ascii: async (level) => ['txt', `${level.toAscii(shownBox(level))}\n`],
  /** The map and its sheets travel together, so that Tiled finds them. */
  async tiled(level, { theme, images }) {
    const paths = Object.fromEntries(Object.entries(images).map(([key, { file }]) => [key, file.name]));
    const options = { box: shownBox(level), images, paths };
    const map = toTiled(level, theme, options);
    const files = { 'level.tmj': strToU8(JSON.stringify(map)), ...tiledImages(level, theme, options) };
    for (const { file } of Object.values(images))
      Object.assign(files, { [file.name]: new Uint8Array(await file.arrayBuffer()) });
    return ['zip', zipSync(files)];
  },
};

export async function download(format: Format, level: Level, job: Job): Promise<void> {
  const [extension, content] = await format(level, job);
  const name = `${level.config.generator}-${level.seed}`.replace(/[^\w-]+/g, '_').slice(0, 80);
  const href = URL.createObjectURL(new Blob([content]));
  element('a', { href, download: `${name}.${extension}` }).click();
  URL.revokeObjectURL(href);
}

import { strToU8, zip, type Zippable } from 'fflate';
import type { Level } from 'phaser-dungeon/core';
import { tiledImages, toTiled } from 'phaser-dungeon/tiled';
import { element } from '../../common/dom';
import { CELLS_A_STEP } from '../cells';
import { artSizeOf, drawArt, sketch, toCanvas } from '../drawing';
import type { Job } from '../job';
import { makeShownLevel, shownBox, stripsOf } from '../levels';
import type { Steps, Task } from '../tasks';

/** Browsers refuse a longer canvas. */
const LONGEST_PNG = 16384;
/** A map is written in one go, and a larger one would stop the page for seconds. */
const LONGEST_MAP = 1024;

interface Download {
  readonly extension: string;
  readonly content: BlobPart[];
  readonly remark?: string;
}

type Format = (level: Level, job: Job, task: Task) => Promise<Download>;

export const FORMATS: Record<string, Format> = {
  async png(level, job, task) {
    const { width, height } = artSizeOf(level, job);
    const fits = Math.max(width, height) <= LONGEST_PNG;
    const canvas = fits
      ? await task.run('Drawing the PNG', drawArt(level, job))
      : toCanvas(await task.run('Drawing the PNG', sketch(level, shownBox(level), LONGEST_PNG)));
    const png = await task.wait('Packing the PNG', new Promise<Blob | null>((packed) => canvas.toBlob(packed)));
    if (!png) throw new Error(`This browser cannot make an image of ${canvas.width} x ${canvas.height} pixels.`);
    const remark = fits ? '' : ` It has one pixel a cell, since its art would be ${width} x ${height} pixels.`;
    return { extension: 'png', content: [png], remark };
  },

  ascii: async (level, _, task) => ({ extension: 'txt', content: await task.run('Writing the text', linesOf(level)) }),

  /** The map and its sheets travel together, so that Tiled finds them. */
  async tiled(level, job, task) {
    const files = await task.run('Writing the map', tiledFiles(level, job));
    const zipping = new Promise<Uint8Array>((resolve, reject) => {
      const stop = zip(files, (error, bytes) => (error ? reject(error) : resolve(bytes)));
      task.signal.addEventListener('abort', stop);
    });
    return { extension: 'zip', content: [(await task.wait('Packing the map', zipping)) as Uint8Array<ArrayBuffer>] };
  },
};

/** Returns what to tell the designer. */
export async function download(format: Format, job: Job, task: Task): Promise<string> {
  const { width = 0, height = 0, stream } = job.config;
  if (format === FORMATS.tiled && !stream && width * height > LONGEST_MAP * LONGEST_MAP)
    throw new Error(`The page writes maps of up to ${LONGEST_MAP} x ${LONGEST_MAP} cells. Use toTiled for this one.`);
  const level = await task.run('Making the level', makeShownLevel(job.config));
  const { extension, content, remark = '' } = await format(level, job, task);
  const name = `${`${level.config.generator}-${level.seed}`.replace(/[^\w-]+/g, '_').slice(0, 80)}.${extension}`;
  const href = URL.createObjectURL(new Blob(content));
  element('a', { href, download: name }).click();
  URL.revokeObjectURL(href);
  return `Downloaded ${name}.${remark}`;
}

function* linesOf(level: Level): Steps<string[]> {
  const strips = stripsOf(shownBox(level), CELLS_A_STEP);
  const lines: string[] = [];
  for (const strip of strips) yield lines.push(`${level.toAscii(strip)}\n`) / strips.length;
  return lines;
}

function* tiledFiles(level: Level, { theme, images }: Job): Steps<Zippable> {
  const paths = Object.fromEntries(Object.entries(images).map(([key, { name }]) => [key, name]));
  const options = { box: shownBox(level), images, paths };
  const map = toTiled(level, theme, options);
  yield 0.4;
  const text = JSON.stringify(map);
  yield 0.8;
  const own = Object.fromEntries(Object.values(images).map(({ name, bytes }) => [name, bytes]));
  return { 'level.tmj': strToU8(text), ...tiledImages(level, theme, options), ...own };
}

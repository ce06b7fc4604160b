import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Browser } from 'playwright-core';
import { bundle, ROOT } from './bundle';
import { type Files, serve } from './serve';

export const VERSIONS = [3, 4] as const;
export const RENDERERS = ['WEBGL', 'CANVAS'] as const;

export interface PageOptions {
  /** A file that imports `page.ts` and adds globals of its own. */
  entry?: string;
  /** More to serve, such as a tileset. */
  files?: Files;
}

// tsx wraps the functions that it compiles in a helper, which must exist where they are evaluated.
const HTML = `<!doctype html><body style="margin:0">
<script>window.__name = (target) => target</script>
<script type="importmap">{ "imports": { "phaser": "/phaser.js" } }</script>
<script type="module" src="/page.js"></script>`;

/** A tab with one version of Phaser and this project's source. See `page.ts` for its globals. */
export async function openGamePage(browser: Browser, version: 3 | 4, options: PageOptions = {}) {
  const { entry = 'test/browser/support/page.ts', files } = options;
  const phaser = join(ROOT, 'node_modules', version === 3 ? 'phaser3' : 'phaser', 'dist/phaser.esm.min.js');
  const script = await bundle(entry);
  const server = await serve({
    '/index.html': HTML,
    '/page.js': script,
    '/phaser.js': () => readFile(phaser),
    ...files,
  });
  const page = await browser.newPage({ viewport: { width: 640, height: 480 } });
  const problems: string[] = [];
  page.on('pageerror', (error) => problems.push(error.stack ?? error.message));
  page.on('console', (message) => {
    const isFromDriver = /GL Driver Message|willReadFrequently|Too many active WebGL/.test(message.text());
    if (['error', 'warning'].includes(message.type()) && !isFromDriver) problems.push(message.text());
  });
  await page.goto(server.url, { timeout: 0 });
  return {
    page,
    /** Uncaught errors and console warnings so far. */
    problems,
    /** Starts a new game: `renderer`, `physics` ('arcade', 'matter' or 'none') and any of Phaser's own config. */
    start: (config = {}) => page.evaluate((config) => startGame(config), config),
    /** Runs a function in the page, with one argument of plain data. */
    run: page.evaluate.bind(page),
    step: (frames = 1) => page.evaluate((frames) => step(frames), frames),
    /** Holds real keys down for a number of frames. */
    async hold(keys: string | string[], frames: number) {
      for (const key of [keys].flat()) await page.keyboard.down(key);
      await page.evaluate((frames) => step(frames), frames);
      for (const key of [keys].flat()) await page.keyboard.up(key);
      await page.evaluate(() => step());
    },
    /** Draws one frame and returns the canvas as a PNG. */
    async screenshot() {
      const url = await page.evaluate(() => (step(1, true), game.canvas.toDataURL()));
      return Buffer.from(url.split(',')[1], 'base64');
    },
    async close() {
      await page.close();
      await server.close();
    },
  };
}

export type GamePage = Awaited<ReturnType<typeof openGamePage>>;

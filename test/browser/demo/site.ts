import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { bundle, serve } from '../support';
import { ROOT } from '../support/bundle';

export const DESKTOP = { viewport: { width: 800, height: 560 } };
export const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };

const read = (path) => () => readFile(join(ROOT, path));

const ENTRIES = ['', '/tiled', '/ldtk'];

/** A page for a user's own module, `pasted.js`. All the entries come from one bundle, so that they share their state. */
const PASTED = `<link rel="icon" href="data:,"><script type="importmap">${JSON.stringify({
  imports: {
    phaser: '/phaser.js',
    ...Object.fromEntries(ENTRIES.map((end) => [`phaser-dungeon${end}`, '/package.js'])),
  },
})}</script><script type="module" src="pasted.js"></script>`;

/**
 * The demo's own pages, each with its scripts swapped for a module that takes one version of Phaser from the page. They
 * are added to `files`, where a test may put more.
 */
export async function serveSite(version: 3 | 4, files = {}) {
  const pageWith = (path, script) => async () =>
    String(await read(path)()).replace(
      /<script.*<\/script>/s,
      `<script type="importmap">{ "imports": { "phaser": "/phaser.js" } }</script>
      <script>window.__name = (target) => target</script><script type="module" src="${script}"></script>`,
    );
  Object.assign(files, {
    '/pasted.html': PASTED,
    '/package.js': () => bundle('test/browser/demo/workbench-package.ts'),
    '/index.html': pageWith('demo/index.html', 'game.js'),
    '/workbench.html': pageWith('demo/workbench.html', 'workbench.js'),
    '/roguelite.html': pageWith('demo/roguelite.html', 'roguelite.js'),
    '/roguelite.js': () => bundle('demo/roguelite/main.ts'),
    '/roguelite.css': read('demo/roguelite/roguelite.css'),
    '/game.js': () => bundle('demo/game/main.ts'),
    '/workbench.js': () => bundle('demo/workbench/main.ts'),
    '/base.css': read('demo/common/base.css'),
    '/game.css': read('demo/game/game.css'),
    '/workbench.css': read('demo/workbench/workbench.css'),
    '/controls.css': read('demo/workbench/controls/controls.css'),
    '/editors.css': read('demo/workbench/editors.css'),
    '/phaser.js': read(`node_modules/${version === 3 ? 'phaser3' : 'phaser'}/dist/phaser.esm.min.js`),
  });
  return serve(files);
}

/** A tab with storage of its own. Its uncaught and logged errors go to `problems`. */
export async function openTab(browser, problems: string[], device = DESKTOP) {
  const context = await browser.newContext({ ...device, permissions: ['clipboard-read', 'clipboard-write'] });
  context.setDefaultTimeout(100_000);
  context.on('weberror', (error) => problems.push(error.error().stack));
  context.on('console', (message) => message.type() === 'error' && problems.push(message.text()));
  return context.newPage();
}

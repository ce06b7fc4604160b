import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { bundle, serve } from '../support';
import { ROOT } from '../support/bundle';

export const DESKTOP = { viewport: { width: 800, height: 560 } };
export const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };

const read = (path) => () => readFile(join(ROOT, path));

/** The demo's own pages, each with its scripts swapped for a module that takes one version of Phaser from the page. */
export async function serveSite(version: 3 | 4) {
  const pageWith = (path, script) => async () =>
    String(await read(path)()).replace(
      /<script.*<\/script>/s,
      `<script type="importmap">{ "imports": { "phaser": "/phaser.js" } }</script>
      <script>window.__name = (target) => target</script><script type="module" src="${script}"></script>`,
    );
  return serve({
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
    '/phaser.js': read(`node_modules/${version === 3 ? 'phaser3' : 'phaser'}/dist/phaser.esm.min.js`),
  });
}

/** A tab with storage of its own. Its uncaught and logged errors go to `problems`. */
export async function openTab(browser, problems: string[], device = DESKTOP) {
  const context = await browser.newContext({ ...device, permissions: ['clipboard-read', 'clipboard-write'] });
  context.setDefaultTimeout(100_000);
  context.on('weberror', (error) => problems.push(error.error().stack));
  context.on('console', (message) => message.type() === 'error' && problems.push(message.text()));
  return context.newPage();
}

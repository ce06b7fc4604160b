import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { ROOT } from '../browser/support/bundle';
import { visit } from './first-example';
import { PATIENCE_MS, run, scratchFolder, writeFiles } from './project';

jest.setTimeout(PATIENCE_MS);

const scratch = scratchFolder();

/** Goes from the workbench to the game and back by their own links. */
async function tour(page, url) {
  await page.goto(`${url}workbench.html`);
  await page.waitForSelector('#bench[aria-busy=false]');
  await page.click('header a');
  await page.waitForSelector('#place:has-text("The Wilds")');
  await page.click('#open-menu');
  await page.click('#menu a[href="workbench.html"]');
  await page.waitForSelector('#bench[aria-busy=false]');
  expect(await page.textContent('#summary')).toContain('steps to the stairs');
  expect(await page.$eval('body', (body) => getComputedStyle(body).display)).toBe('grid');
}

test('npm start serves the game and the workbench', async () => {
  // In a process group of its own, so that npm and the server under it end together.
  const server = spawn('npm', ['start', '--', '--port', 'auto'], { cwd: ROOT, detached: true });
  const ended = once(server, 'exit');
  try {
    const url = await new Promise((resolve, reject) => {
      let printed = '';
      server.stderr.on('data', (text) => {
        const [found] = /http:\/\/localhost:\d+\//.exec((printed += text)) ?? [];
        if (found) resolve(found);
      });
      server.stdout.resume();
      ended.then(() => reject(new Error(printed)));
    });
    await visit({ '/index.html': '' }, (page) => tour(page, url));
  } finally {
    if (server.exitCode === null) process.kill(-server.pid);
    await ended;
  }
});

test('npm run build:site makes static files that work from any folder', async () => {
  await run(ROOT, 'npm', 'run', 'build:site', '--', '--output-path', join(scratch, 'some/folder'));
  writeFiles(scratch, { 'index.html': '' });
  await visit(scratch, (page) => tour(page, `${page.url()}some/folder/`));
});

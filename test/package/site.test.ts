import { join } from 'node:path';
import { ROOT } from '../browser/support/bundle';
import { PATIENCE_MS, run, scratchFolder } from './project';
import { visit, visitFiles, whileServing } from './visit';

jest.setTimeout(PATIENCE_MS);

const scratch = scratchFolder();

/** Goes from the workbench to the game and back by their own links. */
async function tour(page) {
  await page.waitForSelector('#bench[aria-busy=false]');
  await page.click('header a');
  await page.waitForSelector('#place:has-text("The Wilds")');
  await page.click('#open-menu');
  await page.click('#menu a[href="workbench.html"]');
  await page.waitForSelector('#bench[aria-busy=false]');
  expect(await page.textContent('#summary')).toContain('steps to the stairs');
  expect(await page.$eval('body', (body) => getComputedStyle(body).display)).toBe('grid');
}

test('npm start serves the game and the workbench', () =>
  whileServing(ROOT, ['npm', 'start', '--', '--port', 'auto'], (url) => visit(`${url}workbench.html`, tour)));

test('npm run build:site makes static files that work from any folder', async () => {
  await run(ROOT, 'npm', 'run', 'build:site', '--', '--output-path', join(scratch, 'some/folder'));
  await visitFiles(scratch, tour, 'some/folder/workbench.html');
});

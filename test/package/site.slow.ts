import { ROOT } from '../browser/support/bundle';
import { PATIENCE_MS, run } from './project';
import { tour } from './tour';
import { visitFiles } from './visit';

jest.setTimeout(PATIENCE_MS);

test('npm run build:site makes one static site of the demos, the workbench, the manual and the reference', async () => {
  await run(ROOT, 'npm', 'run', 'build:site');
  // Served from the project's root, so that the site is in a folder, as it is on most hosts.
  await visitFiles(
    ROOT,
    async (page) => {
      await page.setViewportSize({ width: 1280, height: 720 });
      await page.waitForFunction(() => document.querySelector('img[src*=banner]')?.naturalWidth > 0);
      await page.click('.col-content a[href$="tutorial.html"]');
      await page.waitForSelector('h1:has-text("Tutorial")');
      await page.goto(new URL('../functions/index.generate.html', page.url()).href);
      expect(await page.textContent('.col-content')).toContain('DungeonError');
      await page.click('text=Open the workbench');
      await page.setViewportSize({ width: 320, height: 240 });
      await tour(page);
    },
    'site/manual/index.html',
  );
});

import { execFile } from 'node:child_process';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { build } from 'esbuild';
import { launchChrome, serve, VERSIONS } from '../../browser/support';
import { ROOT } from '../../browser/support/bundle';
import { scratchFolder, writeFiles } from '../../package/project';
import { fileNameOf } from '../samples';
import { FILES } from './files';
import { prepare } from './prepare';

const TIME_LIMIT_MS = 60_000;
const FROM_THE_DRIVER = /GL Driver Message|willReadFrequently|AudioContext/;
const PLACES = {
  node: { platform: 'node', runners: ['in-node'] },
  page: { platform: 'browser', runners: ['in-page', 'in-worker'] },
};

/** One build for all the samples of a place, so that they and their runner share one copy of the source. */
function buildAll(folder: string, place: string, samples) {
  const { platform, runners } = PLACES[place];
  writeFiles(folder, Object.fromEntries(samples.map(({ name, script }) => [`${name}.js`, script])));
  return build({
    entryPoints: [
      ...runners.map((name) => join(__dirname, `${name}.ts`)),
      ...samples.map(({ name }) => join(folder, `${name}.js`)),
    ],
    outdir: join(folder, place),
    entryNames: '[name]',
    platform,
    bundle: true,
    splitting: true,
    format: 'esm',
    external: ['phaser'],
    tsconfig: join(ROOT, 'tsconfig.json'),
    nodePaths: [join(ROOT, 'node_modules')],
    ignoreAnnotations: true,
    logLevel: 'silent',
  });
}

function writePages(folder: string) {
  for (const version of VERSIONS) {
    const phaser = join(ROOT, 'node_modules', version === 3 ? 'phaser3' : 'phaser', 'dist/phaser.esm.min.js');
    cpSync(phaser, join(folder, `phaser-${version}.js`));
    writeFiles(folder, {
      [`phaser-${version}.html`]: `<!doctype html><meta charset="utf-8">
        <script type="importmap">{ "imports": { "phaser": "/phaser-${version}.js" } }</script>
        <script type="module" src="/page/in-page.js"></script>`,
    });
  }
}

async function runInNode(folder: string, { name, needs }) {
  const args = [join(folder, 'node/in-node.js'), JSON.stringify({ file: `./${name}.js`, needs })];
  const options = { cwd: folder, timeout: TIME_LIMIT_MS, maxBuffer: 1 << 26 };
  const { stderr } = await promisify(execFile)(process.execPath, args, options);
  if (stderr) throw new Error(stderr);
}

async function runInPage(page, url: string, { name, needs, physics }) {
  let timer;
  const failure = new Promise((_, fail) => {
    timer = setTimeout(() => fail(new Error('The sample never finished.')), TIME_LIMIT_MS);
    page.on('pageerror', fail);
    page.on('console', (message) => {
      if (!['error', 'warning'].includes(message.type()) || FROM_THE_DRIVER.test(message.text())) return;
      fail(new Error(`${message.text()} (${message.location().url})`));
    });
  });
  const run = async () => {
    await page.goto(url, { timeout: 0 });
    await page.evaluate((sample) => runSample(sample), { file: `./${name}.js`, needs, physics });
  };
  await Promise.race([failure, run()]).finally(() => {
    clearTimeout(timer);
    page.removeAllListeners('pageerror').removeAllListeners('console');
  });
}

/**
 * Readies samples for the tests of one file. Each comes back with its `place`, 'node' or 'page', and a `run(version)`
 * that rejects on an uncaught error, an unhandled rejection, a logged error or warning, or a missing file.
 */
export function useSamples(samples: { page: string; line: number; code: string }[]) {
  const folder = scratchFolder();
  const prepared = samples.map((sample) => ({ ...sample, ...prepare(sample.code), name: fileNameOf(sample) }));
  let browser, server, tab;
  beforeAll(async () => {
    writeFiles(folder, Object.fromEntries(Object.entries(FILES).map(([path, make]) => [path, make()])));
    writeFiles(folder, { 'package.json': '{ "type": "module" }' });
    writePages(folder);
    for (const place of Object.keys(PLACES)) {
      await buildAll(
        folder,
        place,
        prepared.filter((sample) => sample.place === place),
      );
    }
    [browser, server] = await Promise.all([launchChrome(), serve(folder)]);
  });
  afterAll(() => Promise.all([browser?.close(), server?.close()]));

  // Loading a page anew costs far less than a new tab, which only a failure calls for.
  async function runInTab(sample, version) {
    if (!tab) {
      const page = await browser.newPage({ viewport: { width: 320, height: 240 } });
      tab = { page, session: await page.context().newCDPSession(page) };
    }
    try {
      await runInPage(tab.page, `${server.url}phaser-${version}.html`, sample);
      const origin = new URL(server.url).origin;
      await tab.session.send('Storage.clearDataForOrigin', { origin, storageTypes: 'local_storage,indexeddb' });
    } catch (error) {
      await tab.page.close();
      tab = undefined;
      throw error;
    }
  }

  return prepared.map((sample) => ({
    ...sample,
    run: (version: 3 | 4) => (sample.place === 'node' ? runInNode(folder, sample) : runInTab(sample, version)),
  }));
}

import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { chromium } from 'playwright-core';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome', 'chrome.exe'];

function installedChrome() {
  const { CHROME_PATH, PATH = '' } = process.env;
  if (CHROME_PATH) {
    if (existsSync(CHROME_PATH)) return CHROME_PATH;
    throw new Error(`CHROME_PATH names ${CHROME_PATH}, which does not exist.`);
  }
  const onPath = PATH.split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)));
  return [...onPath, chromium.executablePath()].find((path) => existsSync(path));
}

function installChrome() {
  const run = (command, ...args) =>
    execFileSync(command, args, { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });
  if (process.getuid?.() === 0 && existsSync('/etc/debian_version')) {
    run('apt-get', 'update', '-qq');
    run('apt-get', 'install', '-y', '-qq', '--no-install-recommends', 'chromium');
  } else {
    const cli = join(dirname(require.resolve('playwright-core/package.json')), 'cli.js');
    run(process.execPath, cli, 'install', '--no-shell', 'chromium');
  }
}

/** The path of Chrome or Chromium, which is installed first if there is none. */
export function ensureChrome() {
  if (!installedChrome()) installChrome();
  const path = installedChrome();
  if (!path) throw new Error('Chromium could not be installed. Set CHROME_PATH to a Chrome or Chromium.');
  return path;
}

/** A headless browser with WebGL drawn in software, so that it needs no graphics card. */
export function launchChrome() {
  return chromium.launch({
    executablePath: ensureChrome(),
    args: [
      '--use-angle=swiftshader',
      '--enable-unsafe-swiftshader',
      '--js-flags=--expose-gc',
      '--enable-precise-memory-info',
    ],
  });
}

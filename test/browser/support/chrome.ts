import { dirname, join } from 'node:path';
import { chromium } from 'playwright-core';
import { findProgram, installFromDebian, runInstaller } from './installing';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome', 'chrome.exe'];

const installedChrome = () => findProgram('CHROME_PATH', NAMES, [chromium.executablePath()]);

function installChrome() {
  if (installFromDebian('chromium')) return;
  const cli = join(dirname(require.resolve('playwright-core/package.json')), 'cli.js');
  runInstaller(process.execPath, cli, 'install', '--no-shell', 'chromium');
}

/** The path of Chrome or Chromium, which is installed first if there is none. */
export function ensureChrome() {
  if (!installedChrome()) installChrome();
  const path = installedChrome();
  if (!path) throw new Error('Chromium could not be installed. Set CHROME_PATH to a Chrome or Chromium.');
  return path;
}

/** A headless browser with WebGL drawn in software, so that it needs no graphics card. */
export function launchChrome(...more: string[]) {
  return chromium.launch({
    executablePath: ensureChrome(),
    args: [
      '--use-angle=swiftshader',
      '--enable-unsafe-swiftshader',
      '--js-flags=--expose-gc',
      '--enable-precise-memory-info',
      ...more,
    ],
  });
}

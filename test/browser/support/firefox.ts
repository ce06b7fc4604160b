import { launch } from 'puppeteer-core';
import { findProgram, installFromDebian } from './installing';

const installedFirefox = () =>
  findProgram(
    'FIREFOX_PATH',
    ['firefox-esr', 'firefox', 'firefox.exe'],
    ['/Applications/Firefox.app/Contents/MacOS/firefox'],
  );

/** The path of Firefox. On Debian it is installed first if there is none. */
export function ensureFirefox() {
  if (!installedFirefox()) installFromDebian('firefox-esr');
  const path = installedFirefox();
  if (!path) throw new Error('Firefox could not be installed. Set FIREFOX_PATH to one.');
  return path;
}

/** A headless Firefox, driven by WebDriver BiDi. It saves downloads in a folder, and lets a page read the clipboard. */
export function launchFirefox(downloads: string) {
  return launch({
    browser: 'firefox',
    executablePath: ensureFirefox(),
    timeout: 100_000,
    extraPrefsFirefox: {
      'browser.download.dir': downloads,
      'browser.download.folderList': 2,
      'browser.download.alwaysOpenPanel': false,
      'dom.events.testing.asyncClipboard': true,
    },
  });
}

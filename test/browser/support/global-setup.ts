import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ensureChrome } from './chrome';

/** Runs once before the tests, so that parallel workers neither install a browser twice nor bundle twice. */
export default function globalSetup() {
  process.env.CHROME_PATH = ensureChrome();
  const bundles = mkdtempSync(join(tmpdir(), 'phaser-dungeon-'));
  process.env.DUNGEON_BUNDLES = bundles;
  process.once('exit', () => rmSync(bundles, { recursive: true, force: true }));
}

import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { build } from 'esbuild';

export const ROOT = resolve(__dirname, '../../..');

/** A file of this project as one browser module that leaves Phaser to the page. Made once for each run of the tests. */
export async function bundle(entry: string) {
  const folder = process.env.DUNGEON_BUNDLES;
  const kept = folder && join(folder, encodeURIComponent(entry));
  if (kept && existsSync(kept)) return readFileSync(kept, 'utf8');
  const { outputFiles } = await build({
    entryPoints: [resolve(ROOT, entry)],
    bundle: true,
    format: 'esm',
    external: ['phaser'],
    write: false,
    // The package says that it has no side effects, but a page's script is nothing else.
    ignoreAnnotations: true,
    logLevel: 'silent',
  });
  if (kept) {
    // Another worker must never read half a file.
    writeFileSync(`${kept}.${process.pid}`, outputFiles[0].text);
    renameSync(`${kept}.${process.pid}`, kept);
  }
  return outputFiles[0].text;
}

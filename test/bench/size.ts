import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import { ROOT } from '../browser/support/bundle';
import { LEAN_GAMES, weigh } from '../package/lean-games';

const kB = (bytes) => bytes / 1000;

/** The folder that a built file is counted under, or the library that it belongs to. */
function partOf(path: string) {
  const library = /node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path);
  return library?.[1] ?? /dist\/esm\/((?:core|themes)\/[^/]+(?=\/)|[^/]+(?=\/))/.exec(path)?.[1] ?? 'entry';
}

/**
 * Prints the size of the built script-tag file, which holds the whole plugin with its art and its libraries. A gzipped
 * file has no parts, so each folder is given the same share of it as it has of a minified bundle.
 */
export function reportSize() {
  const script = readFileSync(join(ROOT, 'dist/phaser-dungeon.min.js'));
  const gzipped = kB(gzipSync(script, { level: 9 }).length);
  const { metafile } = buildSync({
    entryPoints: [join(ROOT, 'dist/esm/index.js')],
    bundle: true,
    minify: true,
    format: 'esm',
    external: ['phaser'],
    write: false,
    metafile: true,
  });
  const [{ inputs, bytes }] = Object.values(metafile.outputs);
  const parts = new Map<string, number>();
  for (const [path, { bytesInOutput }] of Object.entries(inputs)) {
    parts.set(partOf(path), (parts.get(partOf(path)) ?? 0) + bytesInOutput);
  }
  console.log(`\nSize: ${kB(script.length).toFixed(1)} kB minified, ${gzipped.toFixed(1)} kB gzipped\n`);
  console.log('| Part | Minified kB | Share of the gzipped kB |\n|---|---|---|');
  for (const [part, size] of [...parts].filter(([, size]) => size > 0).sort((a, b) => b[1] - a[1])) {
    console.log(`| ${part} | ${kB(size).toFixed(1)} | ${((gzipped * size) / bytes).toFixed(1)} |`);
  }
  console.log('\n| A lean game of | Gzipped kB |\n|---|---|');
  for (const { name, code } of LEAN_GAMES) console.log(`| ${name} | ${weigh(code, ROOT).toFixed(1)} |`);
}

import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../browser/support/bundle';
import { fileNameOf, sampleSets } from '../docs/samples';
import { createProject, expectExampleToRun, phaserVersion } from './first-example';
import { LEAN_GAMES, weigh } from './lean-games';
import { copySource, install, PATIENCE_MS, run, runTool, scratchFolder, writeFiles } from './project';
import { followTutorial } from './tutorial';
import { TYPE_CHECKS } from './types';
import { visitFiles } from './visit';

jest.setTimeout(PATIENCE_MS);

const scratch = scratchFolder();
const [source, project] = ['source', 'game'].map((name) => join(scratch, name));
const { name, version } = require('../../package.json');
const tarball = join(source, `${name}-${version}.tgz`);

beforeAll(async () => {
  await copySource(source);
  symlinkSync(join(ROOT, 'node_modules'), join(source, 'node_modules'), 'junction');
  await run(source, 'npm', 'pack');
  createProject(project);
  await install(project, tarball);
});

test('publint finds nothing wrong', async () => {
  expect(await runTool(source, 'publint', 'run', tarball, '--strict', '--level', 'warning')).toContain('All good');
});

test('the types are right under every module resolution', async () => {
  expect(await runTool(source, 'attw', tarball, '--no-definitely-typed')).toContain('No problems found');
});

test('in Node with no Phaser, import and require give the same names, and the entries share their state', async () => {
  writeFiles(project, {
    'server.mjs': `
      import { createRequire } from 'node:module';
      import * as core from 'phaser-dungeon/core';
      import * as kit from 'phaser-dungeon/kit';
      import * as ldtk from 'phaser-dungeon/ldtk';
      import * as tiled from 'phaser-dungeon/tiled';

      const require = createRequire(import.meta.url);
      const differing = Object.entries({ core, kit, ldtk, tiled }).flatMap(([entry, imported]) =>
        Object.entries(require('phaser-dungeon/' + entry)).filter(([name, value]) => imported[name] !== value));
      require('phaser-dungeon/core').defineTerrain({ name: 'lava', walkable: false });
      const level = core.generate({ seed: 1 });
      level.setTerrain(1, 1, 'lava');
      let isOurError;
      try {
        tiled.prefabFromTiled('not a map');
      } catch (error) {
        isOurError = error instanceof core.DungeonError;
      }
      console.log(JSON.stringify({ differing, terrain: level.terrainAt(1, 1), isOurError }));`,
  });
  const printed = JSON.parse(await run(project, process.execPath, 'server.mjs'));
  expect(printed).toEqual({ differing: [], terrain: 'lava', isOurError: true });
});

test('the CommonJS kit holds plain values, which are quick to reach', async () => {
  const script =
    "Object.values(Object.getOwnPropertyDescriptors(require('phaser-dungeon/kit'))).filter((one) => one.get)";
  expect(await run(project, process.execPath, '-p', script)).toBe('[]\n');
});

test('the types of the core and of the Tiled and LDtk entries need no Phaser', async () => {
  const code = `
    import { generate } from 'phaser-dungeon/core';
    import { themeFromLdtk } from 'phaser-dungeon/ldtk';
    import { toTiled } from 'phaser-dungeon/tiled';
    toTiled(generate({ generator: 'cave' }), themeFromLdtk('{}'));`;
  writeFiles(project, { 'server.mts': code, 'server.cts': code });
  const options = '--ignoreConfig --noEmit --strict --skipDefaultLibCheck --module node16'.split(' ');
  expect(await runTool(project, 'tsc', ...options, 'server.mts', 'server.cts')).toBe('');
});

test.each(LEAN_GAMES.filter(({ most }) => most))('a lean game of $name is at most $most kB', ({ code, most }) => {
  expect(weigh(code, project)).toBeLessThanOrEqual(most);
});

test("the tutorial's steps make a game that plays and saves", () => followTutorial(join(scratch, 'tutorial'), tarball));

describe.each([3, 4])('the script-tag build on Phaser %i', (major) => {
  const ways = {
    'a script tag': `<script src="dungeon.js"></script>
      <script>const config = { plugins: { scene: [{ key: 'DungeonPlugin', plugin: DungeonPlugin, mapping: 'dungeon' }] } };
      function preload() {}</script>`,
    'load.scenePlugin': `<script>const config = {};
      function preload() { this.load.scenePlugin('DungeonPlugin', 'dungeon.js', 'DungeonPlugin', 'dungeon'); }</script>`,
  };

  test.each(Object.keys(ways))('works through %s', async (way) => {
    const files = {
      '/phaser.js': readFileSync(join(ROOT, 'node_modules', major === 3 ? 'phaser3' : 'phaser', 'dist/phaser.min.js')),
      '/dungeon.js': readFileSync(join(project, 'node_modules/phaser-dungeon/dist/phaser-dungeon.min.js')),
      '/index.html': `<!doctype html><meta charset="utf-8"><script src="phaser.js"></script>${ways[way]}<script>
        function create() {
          const { level, layers } = this.dungeon.generate({ seed: 7 });
          window.seen = {
            version: Phaser.VERSION,
            hasRealLayers: layers.walls instanceof Phaser.Tilemaps.TilemapLayer,
            matchesCore: level.toAscii() === DungeonPlugin.generate({ seed: 7 }).toAscii(),
          };
        }
        new Phaser.Game({ type: Phaser.CANVAS, width: 64, height: 64, scene: { preload, create }, ...config });</script>`,
    };
    const seen = await visitFiles(files, async (page) => (await page.waitForFunction(() => window.seen)).jsonValue());
    expect(seen).toEqual({ version: phaserVersion(major), hasRealLayers: true, matchesCore: true });
  });
});

// These come after the tests that must do without Phaser.
describe('with Phaser installed', () => {
  beforeAll(() => install(project, `phaser@${phaserVersion(4)}`));

  test('the first example runs on Phaser 4 under webpack', () => expectExampleToRun(project, 4, 'webpack'));

  test('a misspelt option, a theme that is a number and an exit to an unknown place do not compile', async () => {
    writeFiles(project, { 'checks.mts': TYPE_CHECKS });
    const options = '--ignoreConfig --noEmit --strict --skipLibCheck --module preserve'.split(' ');
    expect(await runTool(project, 'tsc', ...options, 'checks.mts')).toBe('');
  });

  // Each set is compiled apart, since a sample that adds to the package's types does so for the whole program.
  test.each(sampleSets())('every sample of %s compiles under strict against the package', async (title, samples) => {
    const folder = join(project, title);
    const modules = Object.fromEntries(
      samples.map((sample) => [`${fileNameOf(sample)}.ts`, `${sample.code}\nexport {};\n`]),
    );
    // Other libraries that the manual shows come from this project's own install.
    const borrowed = ['grid-engine', 'phaser-raycaster', 'rot-js', '@mikewesthad/dungeon'];
    const compilerOptions = {
      strict: true,
      noEmit: true,
      skipLibCheck: true,
      module: 'preserve',
      types: ['node'],
      typeRoots: [join(ROOT, 'node_modules/@types')],
      paths: Object.fromEntries(borrowed.map((library) => [library, [join(ROOT, 'node_modules', library)]])),
    };
    writeFiles(folder, { ...modules, 'tsconfig.json': JSON.stringify({ compilerOptions }) });
    expect(samples.length).toBeGreaterThan(0);
    expect(await runTool(folder, 'tsc')).toBe('');
  });
});

import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { launchChrome, serve } from '../browser/support';
import { ROOT } from '../browser/support/bundle';
import { samplesOf } from '../docs/samples';
import { install, runTool, writeFiles } from './project';

/** The very versions of Phaser that the other tests use, so that npm has them in its cache. */
export const phaserVersion = (major) => require(`${major === 3 ? 'phaser3' : 'phaser'}/package.json`).version;

/** Lays out a game like Phaser's official templates, with the README's first example as its code. */
export function createProject(folder: string) {
  cpSync(join(ROOT, 'test/package/template'), folder, { recursive: true });
  writeFiles(folder, {
    'package.json': '{ "name": "game", "private": true }',
    'src/game.ts': samplesOf('README.md')[0].code,
  });
}

const BUILDS = {
  vite: (folder) => runTool(folder, 'vite', 'build'),
  webpack: (folder) => runTool(folder, 'webpack', '--env', `loaders=${join(ROOT, 'node_modules')}`),
};

/** Opens a page, hands it to `use`, and fails if it logs an error. */
export async function visit(files, use) {
  const [browser, server] = await Promise.all([launchChrome(), serve(files)]);
  try {
    const page = await browser.newPage({ viewport: { width: 320, height: 240 } });
    page.setDefaultTimeout(100_000);
    const failure = new Promise((_, fail) => {
      page.on('pageerror', fail);
      page.on('console', (message) => message.type() === 'error' && fail(new Error(message.text())));
    });
    return await Promise.race([failure, page.goto(server.url).then(() => use(page))]);
  } finally {
    await Promise.all([browser.close(), server.close()]);
  }
}

/** Installs a version of Phaser, then compiles the example under strict, bundles it and runs it. */
export async function expectExampleToRun(folder: string, major: 3 | 4, bundler: keyof typeof BUILDS) {
  await install(folder, `phaser@${phaserVersion(major)}`);
  await runTool(folder, 'tsc');
  await BUILDS[bundler](folder);
  const seen = await visit(join(folder, 'dist'), async (page) => {
    await page.waitForFunction(() => window.game?.scene.scenes[0]?.dungeon?.stage && game.loop.frame > 1);
    return page.evaluate(() => {
      const scene = game.scene.scenes[0];
      const { level, layers, sprites, spawn } = scene.dungeon.stage;
      const hero = scene.children.list.find((child) => child.texture?.key === 'dungeon-hero');
      return {
        version: Engine.VERSION,
        generator: level.config.generator,
        hasRealLayers: layers.walls instanceof Engine.Tilemaps.TilemapLayer,
        hasTownspeople: sprites.some((sprite) => sprite.entity.kind === 'npc'),
        seesHero: hero.x === spawn.x && scene.cameras.main.worldView.contains(hero.x, hero.y),
      };
    });
  });
  expect(seen).toEqual({
    version: phaserVersion(major),
    generator: 'town',
    hasRealLayers: true,
    hasTownspeople: true,
    seesHero: true,
  });
  // The parsers of the Tiled entry must cost this game nothing.
  expect(readFileSync(join(folder, 'dist/bundle.js'), 'utf8')).not.toMatch(/invalid zstd data/);
}

import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../browser/support/bundle';
import { samplesOf } from '../docs/samples';
import { install, runTool, writeFiles } from './project';
import { visit, visitFiles, whileServing } from './visit';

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

const buildWith =
  (tool, ...args) =>
  async (folder, use) => {
    await runTool(folder, tool, ...args);
    // The parsers of the Tiled entry must cost this game nothing.
    expect(readFileSync(join(folder, 'dist/bundle.js'), 'utf8').includes('invalid zstd data')).toBe(false);
    return visitFiles(join(folder, 'dist'), use);
  };

const SETUPS = {
  webpack: buildWith('webpack', '--env', `loaders=${join(ROOT, 'node_modules')}`),
  'vite build': buildWith('vite', 'build'),
  'vite dev': (folder, use) => whileServing(folder, [join(ROOT, 'node_modules/.bin/vite')], (url) => visit(url, use)),
};

/** Installs a version of Phaser, then compiles the example under strict, bundles it and runs it. */
export async function expectExampleToRun(folder: string, major: 3 | 4, setup: keyof typeof SETUPS) {
  await install(folder, `phaser@${phaserVersion(major)}`);
  await runTool(folder, 'tsc');
  const seen = await SETUPS[setup](folder, async (page) => {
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
}

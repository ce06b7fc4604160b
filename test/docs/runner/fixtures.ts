// What the manual's samples `declare`. Each is looked up by its name, then by the last word of its type, so that
// `declare const boss: Phaser.GameObjects.Sprite` gets `Sprite`. The released samples use these too.
import { createWorld, generate } from 'phaser-dungeon/core';
import { FILES } from './files';

const floor = () => ({ seed: 7, width: 48, height: 32, locks: 1 });

const plan = () => ({
  seed: 7,
  start: 'oakvale',
  places: {
    overworld: { generator: 'overworld', exits: ['oakvale', 'crypt'] },
    oakvale: { generator: 'town' },
    crypt: { generator: 'rooms', floors: 5 },
  },
});

/** These need no Phaser. */
export const FIXTURES = {
  Level: () => generate(floor()),
  Plan: plan,
  World() {
    const world = createWorld(plan());
    world.travel(world.start);
    return world;
  },
  number: () => 3,
  readText: () => (path) => FILES[path](),
  save: () => (path, content) => {
    if (!content?.length) throw new Error(`Nothing was saved to ${path}.`);
  },
};

const stageOf = (scene) => scene.dungeon.stage ?? scene.dungeon.generate(floor());

function install(scene, mapping, plugin) {
  scene.plugins.installScenePlugin(mapping, plugin, mapping, scene);
  return scene[mapping];
}

/** These are given a running scene that shows nothing yet. In a browser they come before the ones above. */
export const SCENE_FIXTURES = {
  Scene: (scene) => scene,
  DungeonPlugin: (scene) => scene.dungeon,
  Stage: stageOf,
  Level: (scene) => stageOf(scene).level,
  Sprite(scene) {
    const { x, y } = stageOf(scene).spawn;
    return (scene.physics ?? scene.matter).add.sprite(x, y, 'dungeon-hero');
  },
  Rectangle: (scene) => scene.add.rectangle(0, 0, 100, 8, 0xffffff),
  gridEngine: async (scene) => install(scene, 'gridEngine', (await import('grid-engine')).GridEngine),
  async raycaster(scene) {
    // Its "exports" field lacks the leading "./", so bundlers refuse the package's name.
    const { default: plugin } = await import('../../../node_modules/phaser-raycaster/src/main-esm.js');
    return install(scene, 'raycasterPlugin', plugin).createRaycaster();
  },
};

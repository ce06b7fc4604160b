import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { blocksOf } from '../docs/samples';
import { run, runTool, writeFiles } from './project';
import { visit, whileServing } from './visit';

const blocks = blocksOf('docs/tutorial.md');
const commandsOf = (label) =>
  blocks
    .find((block) => block.label === label)
    .code.trim()
    .split('\n');
const files = blocks.filter(({ label }) => label.includes('.'));

/** The tutorial keeps its game to itself, so the scene is caught as it steps. This is text, since Jest would rewrite the import. */
const CATCH_SCENE = `(async () => {
  const { name } = performance.getEntriesByType('resource').find(({ name }) => name.includes('deps/phaser.js'));
  const { prototype } = (await import(name)).Scenes.Systems;
  const { step } = prototype;
  prototype.step = function (...times) {
    if (this.scene.hero) window.scene = this.scene;
    step.apply(this, times);
  };
})()`;

async function begin(page) {
  await page.waitForSelector('canvas');
  await page.evaluate(CATCH_SCENE);
  await page.waitForFunction(() => window.scene);
}

/** Runs in the page. */
function stateOf() {
  const { world, stage } = scene.dungeon;
  const monsters = stage.level.entities.filter(({ kind }) => kind === 'monster').length;
  return {
    ...world.position,
    gold: world.data.gold,
    monsters,
    message: document.getElementById('message').textContent,
  };
}

/** Puts the hero on the first entity that has these fields, and waits for the message or the floor to change. */
async function reach(page, fields) {
  const before = await page.evaluate(stateOf);
  await page.evaluate((fields) => {
    const { dungeon, hero } = scene;
    const target = dungeon.stage.level.entities.find((entity) =>
      Object.entries(fields).every(([key, value]) => entity[key] === value),
    );
    hero.body.reset(dungeon.stage.toWorld(target).x, dungeon.stage.toWorld(target).y);
  }, fields);
  await page.waitForFunction(({ message, place, depth }) => {
    const { position } = scene.dungeon.world;
    return (
      position.place !== place || position.depth !== depth || document.getElementById('message').textContent !== message
    );
  }, before);
  return page.evaluate(stateOf);
}

const CHECKS = [
  async (page) => {
    const { x, y } = await page.evaluate(() => ({ x: scene.hero.x, y: scene.hero.y }));
    for (const key of ['ArrowUp', 'ArrowLeft']) await page.keyboard.down(key);
    await page.waitForFunction(([x, y]) => scene.hero.x !== x || scene.hero.y !== y, [x, y]);
    for (const key of ['ArrowUp', 'ArrowLeft']) await page.keyboard.up(key);
    expect((await reach(page, { kind: 'npc', variant: 'innkeeper' })).message).toMatch(/^\w+: [A-Z]/);
  },
  async (page) => {
    expect(await reach(page, { variant: 'down' })).toMatchObject({ place: 'crypt', depth: 1 });
    const nodes = await page.evaluate(() => scene.dungeon.stage.level.rooms.flatMap(({ node }) => node ?? []));
    expect(nodes.sort()).toEqual(['entry', 'hall', 'hoard', 'library', 'tomb']);
  },
  async (page) => {
    const arrived = await reach(page, { variant: 'down' });
    const fought = await reach(page, { kind: 'monster' });
    expect([fought.gold, fought.monsters]).toEqual([1, arrived.monsters - 1]);
    await page.reload();
    await begin(page);
    expect(await page.evaluate(stateOf)).toMatchObject({ ...fought, message: expect.stringContaining('Gold: 1') });
    await page.evaluate(() => scene.dungeon.goTo('crypt', 3));
    await page.waitForFunction(() => scene.dungeon.world.position.depth === 3);
    expect((await reach(page, { variant: 'amulet' })).message).toContain('You win');
    await Promise.all([page.waitForEvent('load'), page.keyboard.press('n')]);
    await begin(page);
    expect(await page.evaluate(stateOf)).toMatchObject({ place: 'oakvale', gold: 0 });
  },
];

/** Runs the tutorial's commands in an empty folder. After each step, it compiles the game under strict and plays it. */
export async function followTutorial(folder: string, tarball: string) {
  mkdirSync(folder);
  for (const command of commandsOf('game')) {
    const [program, ...args] = command.split(' ').map((word) => word.replace('path/to', dirname(tarball)));
    await run(folder, program, ...args, '--prefer-offline', '--no-audit');
  }
  const steps = [files.slice(0, 3), ...files.slice(3).map((file) => [file])];
  expect(steps).toHaveLength(CHECKS.length);
  for (const [index, step] of steps.entries()) {
    writeFiles(folder, Object.fromEntries(step.map(({ label, code }) => [label, code])));
    const options = '--ignoreConfig --noEmit --strict --skipLibCheck --module preserve main.ts'.split(' ');
    expect(await runTool(folder, 'tsc', ...options)).toBe('');
    await whileServing(folder, commandsOf('serve')[0].split(' '), (url) =>
      visit(url, (page) => begin(page).then(() => CHECKS[index](page))),
    );
  }
}

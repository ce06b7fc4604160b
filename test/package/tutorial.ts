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

const waitForMessage = (page, text) => page.waitForSelector(`#message:has-text("${text}")`);

/** Puts the hero on the first entity that is of a kind or a variant, or that leads to a place. */
const stepOn = (page, name) =>
  page.evaluate((name) => {
    const { stage } = scene.dungeon;
    const target = stage.level.entities.find(({ kind, variant, data }) =>
      [kind, variant, data.to?.place].includes(name),
    );
    scene.hero.body.reset(stage.toWorld(target).x, stage.toWorld(target).y);
  }, name);

async function enterCrypt(page) {
  for (const place of ['oakvale/inn/cellar', 'crypt']) {
    await stepOn(page, place);
    await page.waitForFunction((place) => scene.dungeon.world.position.place === place, place);
  }
}

const CHECKS = [
  async (page) => {
    const { x, y } = await page.evaluate(() => ({ x: scene.hero.x, y: scene.hero.y }));
    for (const key of ['ArrowUp', 'ArrowLeft']) await page.keyboard.down(key);
    await page.waitForFunction(([x, y]) => scene.hero.x !== x || scene.hero.y !== y, [x, y]);
    for (const key of ['ArrowUp', 'ArrowLeft']) await page.keyboard.up(key);
    await stepOn(page, 'innkeeper');
    await waitForMessage(page, ':');
  },
  async (page) => {
    await enterCrypt(page);
    const nodes = await page.evaluate(() => scene.dungeon.stage.level.rooms.flatMap(({ node }) => node ?? []));
    expect(nodes.sort()).toEqual(['entry', 'hall', 'hoard', 'library', 'tomb']);
  },
  async (page) => {
    await enterCrypt(page);
    await waitForMessage(page, 'Crypt, floor 1');
    const arrived = await page.evaluate(stateOf);
    await stepOn(page, 'monster');
    await waitForMessage(page, 'You beat');
    const fought = await page.evaluate(stateOf);
    expect([fought.gold, fought.monsters]).toEqual([1, arrived.monsters - 1]);
    await page.reload();
    await begin(page);
    expect(await page.evaluate(stateOf)).toMatchObject({ ...fought, message: expect.stringContaining('Gold: 1') });
    await page.evaluate(() => scene.dungeon.goTo('crypt', 3));
    await waitForMessage(page, 'floor 3');
    await stepOn(page, 'amulet');
    await waitForMessage(page, 'You win');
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

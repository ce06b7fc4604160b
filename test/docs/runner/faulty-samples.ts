const SCENE = 'declare const scene: Phaser.Scene;';
const sceneWith = (methods) => `import * as Phaser from 'phaser'; class Play extends Phaser.Scene { ${methods} }`;

/** Samples that the runner must fail, as what each does, its code, and a part of the message. */
export const FAULTY_SAMPLES = [
  ['throws in Node', `throw new Error('broken');`, 'Error: broken'],
  ['rejects later in Node', `setTimeout(() => Promise.reject(new Error('broken')), 50);`, 'Error: broken'],
  ['logs an error in Node', `console.error('broken');`, 'broken'],
  [
    'declares what no fixture gives',
    'declare const unicorn: Unicorn;',
    '"unicorn". Add it to test/docs/runner/fixtures.ts',
  ],
  ['throws in a page', `${SCENE} scene.dungeon.generate({ walkrs: 3 });`, 'walkrs'],
  [
    'throws in a later frame',
    sceneWith(`frames = 0; update() { if (++this.frames > 20) throw new Error('broken'); }`),
    'broken',
  ],
  ['loads a missing file', sceneWith(`preload() { this.load.image('lost', 'lost.png'); }`), 'lost'],
  [
    'rejects after a long wait in a scene',
    sceneWith(`async create() { await new Promise((done) => setTimeout(done, 500)); throw new Error('broken'); }`),
    'broken',
  ],
  [
    'throws in a game of its own',
    `${sceneWith('')} new Phaser.Game({ type: Phaser.CANVAS, banner: false, scene: { update() { throw new Error('broken'); } } });`,
    'broken',
  ],
  [
    "throws at a worker's answer",
    `const worker = new Worker('level-worker.js', { type: 'module' });
    worker.onmessage = () => { throw new Error('broken'); };
    worker.postMessage({ seed: 1 });`,
    'broken',
  ],
  [
    'throws in a factory that no level has called yet',
    `${SCENE} scene.dungeon.spawnWith('monster', () => { throw new Error('broken'); });`,
    'broken',
  ],
];

// Runs one sample in a fresh page, and steps the clock of every game in it.
import * as Phaser from 'phaser';
import { DungeonPlugin } from 'phaser-dungeon';
import { FIXTURES, SCENE_FIXTURES } from './fixtures';
import { fixtureFor, seedMathRandom, supply } from './supply';

const FRAME_MS = 1000 / 60;
const FRAMES_A_TURN = 10;
const QUIET_TURNS = 3;

const games = [];
let now = 0;
let unfinished = 0;

/** Counts a promise as unfinished work. What it gives back rejects in its place, so an unhandled rejection still shows. */
function watchCall(result) {
  if (!(result instanceof Promise)) return result;
  unfinished++;
  return result.finally(() => unfinished--);
}

const { boot } = Phaser.Game.prototype;
Phaser.Game.prototype.boot = function () {
  games.push(this);
  // Drawing in software is slow, so the browser must not run the game between the steps below.
  this.loop.start = () => {};
  boot.call(this);
};

window.Worker = class extends Worker {
  /** A message is unfinished work until the worker answers. */
  postMessage(...message) {
    super.postMessage(...message);
    watchCall(
      new Promise((answered, fail) => {
        this.addEventListener('message', answered);
        this.addEventListener('error', ({ message }) => fail(new Error(`The worker failed: ${message}`)));
      }),
    );
  }
};

const isLoading = (game) => !game.isRunning || game.scene.scenes.some((scene) => scene.load.isLoading());

/** Steps the games until they have had nothing to wait for over a number of turns. */
async function settle(turns = 1) {
  for (let quiet = 0; quiet < turns; quiet = unfinished > 0 || games.some(isLoading) ? 0 : quiet + 1) {
    for (let frame = 0; frame < FRAMES_A_TURN; frame++) {
      now += FRAME_MS;
      for (const game of games) if (game.isRunning) game.headlessStep(now, FRAME_MS);
    }
    await new Promise((resolve) => setTimeout(resolve));
  }
}

async function startGame(physics) {
  const game = new Phaser.Game({
    type: Phaser.CANVAS,
    width: 320,
    height: 240,
    pixelArt: true,
    banner: false,
    audio: { noAudio: true },
    physics: { default: physics },
    plugins: { scene: [{ key: 'DungeonPlugin', plugin: DungeonPlugin, mapping: 'dungeon' }] },
    scene: { key: 'fixture' },
  });
  await settle();
  return game;
}

async function runSample({ file, needs, physics }) {
  seedMathRandom();
  const needsScene = needs.some((need) => fixtureFor(need, SCENE_FIXTURES));
  let game = needsScene ? await startGame(physics) : undefined;
  const scene = game?.scene.getScene('fixture');
  await supply(needs, { ...FIXTURES, ...SCENE_FIXTURES }, scene);
  const [{ definedClasses }] = await Promise.all([watchCall(import(file)), settle()]);

  const hasOwnGame = games.some((each) => each !== game);
  for (const Class of definedClasses) {
    if (hasOwnGame || !(Class.prototype instanceof Phaser.Scene)) continue;
    game ??= await startGame(physics);
    game.scene.add(Class.name, Class, true);
  }
  // A sample that only prepares for levels, as with `spawnWith`, has yet to meet one.
  if (scene && !scene.dungeon.stage) scene.dungeon.generate({ seed: 7, locks: 1 });
  await settle(QUIET_TURNS);
  for (const each of games) each.step((now += FRAME_MS), FRAME_MS);
  await settle();
}

Object.assign(window, { runSample, watchCall });

// Runs in the browser, and sets the globals that tests use there.
import * as Phaser from 'phaser';
import * as Dungeon from '../../../src';

const FRAME_MS = 1000 / 60;
let now = 0;

/** Advances the game by whole frames. Software GL is slow, so only the last is drawn, and only when asked. */
function step(frames = 1, draw = false, ms = FRAME_MS) {
  for (let left = frames; left > 0; left--) {
    now += ms;
    if (draw && left === 1) game.step(now, ms);
    else game.headlessStep(now, ms);
  }
}

function stopGame() {
  if (!window.game) return;
  game.destroy(true);
  step();
  window.game = undefined;
}

/** Starts a new game with the plugin and one scene, whose clock only `step` advances. */
async function startGame({ renderer = 'CANVAS', physics = 'arcade', ...config } = {}) {
  stopGame();
  await new Promise((postBoot) => {
    window.game = new Phaser.Game({
      type: Phaser[renderer],
      width: 320,
      height: 240,
      pixelArt: true,
      banner: false,
      audio: { noAudio: true },
      physics: physics === 'none' ? undefined : { default: physics, matter: { gravity: { x: 0, y: 0 } } },
      plugins: { scene: [{ key: 'DungeonPlugin', plugin: Dungeon.DungeonPlugin, mapping: 'dungeon' }] },
      scene: { key: 'play' },
      callbacks: { postBoot },
      ...config,
    });
  });
  game.loop.stop();
  step();
  window.scene = game.scene.scenes[0];
  window.dungeon = scene.dungeon;
  // Tweens would go by the wall clock.
  scene.tweens.getDelta = () => FRAME_MS;
}

/** Makes the global `hero`, an Arcade or Matter sprite that the arrow keys steer, and tracks it. */
function addHero(options, speed = 120) {
  const { x, y } = dungeon.stage.spawn;
  const hero = (window.hero = (scene.physics ?? scene.matter).add.sprite(x, y, 'dungeon-hero'));
  hero.setFixedRotation?.();
  const pace = scene.matter ? speed / 60 : speed;
  const { left, right, up, down } = scene.input.keyboard.createCursorKeys();
  hero.steer = () =>
    hero.active && hero.setVelocity(pace * (right.isDown - left.isDown), pace * (down.isDown - up.isDown));
  scene.events.on('update', hero.steer);
  dungeon.track(hero, options);
}

// Phaser goes by another name, since its ES builds set no global and the plugin must not lean on one.
Object.assign(window, { Engine: Phaser, Dungeon, step, startGame, stopGame, addHero });

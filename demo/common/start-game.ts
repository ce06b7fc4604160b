import * as Phaser from 'phaser';
import { DungeonPlugin } from 'phaser-dungeon';

/** About how many cells the screen shows, whatever its shape. */
const CELLS_IN_VIEW = 420;

/** Starts a game that fills an element. `keyboard` is what must have the focus for keys to count. */
export function startGame(parent: HTMLElement, scene: Phaser.Scene, keyboard: EventTarget = window): Phaser.Game {
  const game = new Phaser.Game({
    parent,
    scene,
    pixelArt: true,
    banner: false,
    backgroundColor: '#1b1424',
    audio: { noAudio: true },
    input: { keyboard: { target: keyboard }, windowEvents: false },
    scale: { mode: Phaser.Scale.RESIZE },
    physics: { default: 'arcade', arcade: { fixedStep: false } },
    plugins: { scene: [{ key: 'DungeonPlugin', plugin: DungeonPlugin, mapping: 'dungeon' }] },
  });
  // To look around from the browser's console, start at `game.scene.scenes[0].dungeon`.
  Object.assign(window, { game });
  return game;
}

/** Keeps the camera at a whole zoom that suits the screen, so that every pixel of the art is as wide as the next. */
export function keepZoomed({ scale, cameras }: Phaser.Scene, tileSize = 16): void {
  const zoom = (): void => {
    cameras.main.setZoom(Math.max(1, Math.round(Math.sqrt((scale.width * scale.height) / CELLS_IN_VIEW) / tileSize)));
  };
  scale.on('resize', zoom);
  zoom();
}

// Runs in the browser: the usual globals, the Tiled entry, and ways to load files and read the canvas.
import * as Tiled from '../../../src/tiled';
import '../support/page';

/** Runs the scene's loader as `preload` would. The loader moves on only as the game steps. */
async function preload(queue) {
  queue();
  let isDone = false;
  scene.load.once('complete', () => (isDone = true)).start();
  while (!isDone) {
    step();
    await new Promise((resume) => setTimeout(resume));
  }
}

/** How many pixels of the canvas differ from an image of the same size. */
function countUnlike({ width, height, data }) {
  scene.cameras.main.removeBounds().setZoom(1).setScroll(0, 0);
  step(1, true);
  const context = new OffscreenCanvas(width, height).getContext('2d');
  context.drawImage(game.canvas, 0, 0);
  const drawn = context.getImageData(0, 0, width, height).data;
  let count = 0;
  for (let at = 0; at < data.length; at += 4) {
    // A clear pixel shows the black canvas, and blending may round either way.
    count += +[0, 1, 2].some(
      (channel) => Math.abs((data[at + channel] * data[at + 3]) / 255 - drawn[at + channel]) > 2,
    );
  }
  return count;
}

function pixelsOf(key) {
  const { image, width, height } = scene.textures.get(key).source[0];
  const context = new OffscreenCanvas(width, height).getContext('2d');
  context.drawImage(image, 0, 0);
  return context.getImageData(0, 0, width, height);
}

Object.assign(window, { Tiled, pixelsOf, preload, countUnlike });

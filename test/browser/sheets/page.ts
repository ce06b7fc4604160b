// Runs in the browser: the usual globals, a theme of each kind of sheet, and ways to read the canvas.
import * as Lean from '../../../src/lean';
import { toPixels } from '../../../src/tiled';
import { GLADE, themes } from '../../sheets/glade';
import '../plugin/lean-page';

/** What a camera last drew. */
function pixelsOf({ x, y, width, height }) {
  const context = new OffscreenCanvas(game.canvas.width, game.canvas.height).getContext('2d');
  context.drawImage(game.canvas, 0, 0);
  return context.getImageData(x, y, width, height).data;
}

function colourAt(x, y) {
  step(2, true);
  return pixelsOf({ x, y, width: 1, height: 1 }).slice(0, 3).join();
}

/** How many pixels of a camera, with its corner on a cell, differ from `toPixels` of the same cells. */
function countUnlike(corner = { x: 0, y: 0 }, camera = scene.cameras.main) {
  const { level, options, map, sprites } = dungeon.stage;
  const { zoom } = camera;
  const box = { ...corner, width: camera.width / zoom / map.tileWidth, height: camera.height / zoom / map.tileHeight };
  camera.removeBounds().centerOn((box.x + box.width / 2) * map.tileWidth, (box.y + box.height / 2) * map.tileHeight);
  for (const sprite of sprites) sprite.anims.stop();
  step(2);
  // A picture has the first frame of each animation, and all of them start together once a minute.
  step(1, true, 60_000 - (scene.time.now % 60_000) + 1);
  const drawn = pixelsOf(camera);
  const { data, width } = toPixels(level, options.theme, { box });
  let count = 0;
  for (let at = 0; at < drawn.length; at += 4) {
    const from = 4 * (Math.floor(at / 4 / camera.width / zoom) * width + Math.floor(((at / 4) % camera.width) / zoom));
    // A clear pixel shows the black canvas, and blending may round either way.
    const differs = (channel) => Math.abs((data[from + channel] * data[from + 3]) / 255 - drawn[at + channel]) > 3;
    count += +[0, 1, 2].some(differs);
  }
  return count;
}

const made = themes();
Object.assign(window, { Lean, GLADE, themes: () => made, colourAt, countUnlike, pixelsOf });

// Runs in the browser: the usual globals, the exporters, and themes in sheets of noise.
import { toPixels } from '../../../src/tiled';
import * as Noise from '../../sheets/noise';
import '../support/page';

/** How many pixels of a camera, with its corner on a cell, differ from `toPixels` of the same cells. */
function countUnlike(corner = { x: 0, y: 0 }, camera = scene.cameras.main) {
  const { level, options, map } = dungeon.stage;
  const { zoom } = camera;
  const box = { ...corner, width: camera.width / zoom / map.tileWidth, height: camera.height / zoom / map.tileHeight };
  camera.removeBounds().centerOn((box.x + box.width / 2) * map.tileWidth, (box.y + box.height / 2) * map.tileHeight);
  step(2, true);
  const context = new OffscreenCanvas(game.canvas.width, game.canvas.height).getContext('2d');
  context.drawImage(game.canvas, 0, 0);
  const drawn = context.getImageData(camera.x, camera.y, camera.width, camera.height).data;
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

Object.assign(window, { Noise, countUnlike });

// Runs in the browser, and adds the plugin tests' own helpers and checkers to the page's globals.
import '../support/page';
import { assetsOf } from '../../../src/phaser/stage/textures';
import * as Tiled from '../../../src/tiled';

/** Shows a drawn level, and notes each event in the global `log`. */
function showAscii(rows, options) {
  listen();
  return dungeon.show(Dungeon.levelFromAscii(rows.join('\n')), options);
}

function listen() {
  window.log = [];
  for (const name of ['door', 'locked', 'talk', 'pickup', 'exit', 'touch']) {
    dungeon.on(name, (entity) => log.push(`${name} ${entity.x},${entity.y}`));
  }
}

/** A sprite with a body of the scene's engine, on the middle of a cell. `go` sets its velocity in pixels a second. */
function addBody({ x, y }, width = 16, height = width) {
  const sprite = (scene.physics ?? scene.matter).add.sprite(x * 16 + 8, y * 16 + 8, 'dungeon-hero');
  if (scene.matter) sprite.setRectangle(width, height).setFrictionAir(0);
  else sprite.body.setSize(width, height);
  const unit = scene.matter ? 1 / 60 : 1;
  return Object.assign(sprite, { go: (across, down) => sprite.setVelocity(across * unit, down * unit) });
}

function heroCell() {
  return [Math.floor(hero.x / 16), Math.floor(hero.y / 16)];
}

function teleport(x, y) {
  hero.setPosition(x * 16 + 8, y * 16 + 8);
  step(2);
}

/** The cells of the window whose Tiles differ from a fresh painting, or whose collision and faces differ from the level. */
function faults() {
  const { level, map, window: box, layers, options } = dungeon.stage;
  const painted = new Dungeon.Painter(level, options.theme, assetsOf(scene.sys)).paint(box);
  const blocks = (x, y) =>
    x >= level.bounds.x &&
    y >= level.bounds.y &&
    x < level.width &&
    y < level.height &&
    (!level.isWalkable(x, y) || level.entitiesAt(x, y).some((e) => e.solid || (e.kind === 'door' && !e.data.open)));
  const found = [];
  for (let at = 0; at < box.width * box.height; at++) {
    const [column, row] = [at % box.width, Math.floor(at / box.width)];
    const [x, y] = [box.x + column, box.y + row];
    const expected = painted.map((ids) => (ids[at] < 0 ? -1 : ids[at] & Dungeon.INDEX_BITS));
    const actual = map.layers.map(({ data }) => data[row][column]?.index ?? -1);
    const tile = layers.walls.layer.data[row][column];
    const faces = [blocks(x - 1, y), blocks(x + 1, y), blocks(x, y - 1), blocks(x, y + 1)];
    expected.push(x * 16, y * 16, blocks(x, y), ...faces.map((isHidden) => blocks(x, y) && !isHidden));
    actual.push(tile.getLeft(), layers.walls.y + tile.pixelY, tile.collides);
    actual.push(tile.faceLeft, tile.faceRight, tile.faceTop, tile.faceBottom);
    if (`${actual}` !== `${expected}`) found.push(`${x},${y}: ${actual} for ${expected}`);
  }
  return found.slice(0, 3);
}

/** Counts of all that could leak. */
function census() {
  const listeners = (emitter) => emitter?.eventNames().reduce((sum, name) => sum + emitter.listenerCount(name), 0);
  const world = scene.physics?.world ?? scene.matter?.world;
  return {
    children: scene.children.length,
    updated: scene.sys.updateList.length,
    textures: game.textures.getTextureKeys().length,
    animations: game.anims.anims.size,
    listeners: [scene.events, game.events, game.anims, scene.input, world].map(listeners),
    bodies: world?.getAllBodies?.().length ?? world?.bodies.size,
    colliders: world?.colliders?.update().length,
  };
}

/** Collects outside of any script, since the browser keeps its own objects until the running task has ended. */
async function heap() {
  for (let pass = 0; pass < 2; pass++) await gc({ type: 'major', execution: 'async' });
  return performance.memory.usedJSHeapSize;
}

/** Draws a frame, and returns its ImageData. */
function drawFrame() {
  step(1, true);
  const { width, height } = game.canvas;
  const pen = new OffscreenCanvas(width, height).getContext('2d');
  pen.drawImage(game.canvas, 0, 0);
  return pen.getImageData(0, 0, width, height);
}

/** The colour on screen at a point of the world. */
function colourAt({ x, y }, { data, width } = drawFrame()) {
  const { worldView, zoom } = scene.cameras.main;
  const at = 4 * (Math.floor((y - worldView.y) * zoom) * width + Math.floor((x - worldView.x) * zoom));
  return [...data.slice(at, at + 3)];
}

/** Loads a sheet with one row of tiles, each filled by `paint(pen, index)` in its own coordinates. */
function addSheet(key, count, paint, size = 16) {
  const canvas = Object.assign(document.createElement('canvas'), { width: count * size, height: size });
  const pen = canvas.getContext('2d');
  for (let index = 0; index < count; index++, pen.translate(size, 0)) paint(pen, index);
  game.textures.addImage(key, canvas);
}

function addColours(key, colours, size = 16) {
  addSheet(
    key,
    colours.length,
    (pen, at) => Object.assign(pen, { fillStyle: colours[at] }).fillRect(0, 0, size, size),
    size,
  );
}

/** Notes the message of each `error` event in the global `errors`. */
function hearErrors() {
  window.errors = [];
  dungeon.on('error', (error) => errors.push(error.message));
}

/** A function that throws. */
function fail(message) {
  return () => {
    throw new Error(message);
  };
}

function refusal(call) {
  try {
    call();
  } catch (error) {
    return `${error.name}: ${error.message}`;
  }
}

Object.assign(window, { Tiled, showAscii, listen, heroCell, teleport, faults, census, heap, refusal });
Object.assign(window, { addBody, drawFrame, hearErrors, fail, colourAt, addSheet, addColours });

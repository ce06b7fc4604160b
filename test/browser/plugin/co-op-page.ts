// Runs in the browser, and adds the helpers of the tests of several players.
import './page';

/** A named sprite on a cell, with a body if the scene has physics. `go` holds it to a velocity, as a stick does. */
function addPlayer(name, cell = { x: -0.5, y: -0.5 }, size = 12) {
  if (!scene.physics && !scene.matter)
    return scene.add.sprite(cell.x * 16 + 8, cell.y * 16 + 8, 'dungeon-hero').setName(name);
  const sprite = addBody(cell, size).setName(name);
  const { go } = sprite;
  let stick = [0, 0];
  scene.events.on('update', () => sprite.active && go(...stick));
  return Object.assign(sprite, { go: (...given) => ((stick = given), go(...given)) });
}

/** Makes the globals `a` and `b`, at the origin unless given cells, and tracks them. */
function addPair(options, ...cells) {
  [window.a, window.b] = [addPlayer('a', cells[0]), addPlayer('b', cells[1])];
  dungeon.track([a, b], options);
}

/** Notes these events in the global `heard`, each with the name of its last argument. */
function hear(...names) {
  window.heard = [];
  for (const name of names) dungeon.on(name, (...args) => heard.push(`${name} ${args.at(-1)?.name}`));
}

const draw = (rows, options) => dungeon.show(Dungeon.levelFromAscii(rows.join('\n')), options);
const field = (width, height) =>
  Array.from({ length: height }, (_, y) => (y === height >> 1 ? '.'.repeat(width >> 1) + '@' : '').padEnd(width, '.'));
const cellOf = (player) => Object.values(dungeon.stage.cellOf(player)).join();
const put = (player, { x, y }) => player.setPosition(x * 16 + 8, y * 16 + 8);
const isInView = (camera, { x, y }) => camera.worldView.contains(x, y);

/** Steps frames, with the cameras moving as they do when they draw. */
function film(frames, each = () => {}) {
  for (let frame = 0; frame < frames; frame++) {
    step();
    for (const camera of scene.cameras.cameras) camera.preRender();
    each();
  }
}

/** Begins the scene afresh, which is quicker than a new game. */
function restart() {
  scene.scene.restart();
  step(2);
}

Object.assign(window, { addPlayer, addPair, hear, draw, field, cellOf, put, isInView, film, restart });

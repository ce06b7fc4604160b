// Runs in the browser, and adds what the tests of sealed rooms and of walking share.
import '../plugin/page';
import * as Lean from '../../../src/lean';

const WAYS = { north: { x: 0, y: -1 }, east: { x: 1, y: 0 }, south: { x: 0, y: 1 }, west: { x: -1, y: 0 } };
const actors = [];

/** With a body if the scene has physics. */
function actor(cell, size = 12) {
  const hasBody = scene.physics || scene.matter;
  actors.push(hasBody ? addBody(cell, size) : scene.add.sprite(cell.x * 16 + 8, cell.y * 16 + 8, 'dungeon-hero'));
  return actors.at(-1);
}

function tidy() {
  dungeon.untrack();
  for (const each of actors.splice(0)) each.destroy();
}

const show = (rows) => dungeon.show(Dungeon.levelFromAscii(rows.join('\n'))).level;
const gates = () => scene.children.list.filter(({ name }) => name === 'dungeon-gate');

/** Shows an empty floor, and picks a room with a doorway that has lost its door. */
function arena(isStreamed) {
  const size = isStreamed ? { stream: true, width: Infinity, height: Infinity } : { width: 40, height: 30 };
  const { level } = dungeon.generate({ seed: 5, populate: [], features: [], roomThemes: [], ...size });
  level.reveal(level.start);
  for (const room of level.rooms) {
    for (const doorway of Dungeon.doorwaysOf(level, room)) {
      const way = WAYS[doorway.side];
      const outside = { x: doorway.x + way.x, y: doorway.y + way.y };
      if (!level.isWalkable(outside.x, outside.y) || level.roomAt(outside.x, outside.y)) continue;
      if (level.entitiesAt(outside.x, outside.y).length > 0 || !level.isDiscovered(doorway.x, doorway.y)) continue;
      if (doorway.door) level.remove(doorway.door);
      return { level, room, doorway, outside, way };
    }
  }
}

/** Steps until a promise is kept, and says with what and after how many seconds. */
async function run(promise, { ms = 1000 / 60, most = 1500, watch = () => {} } = {}) {
  let result = 'pending';
  let frames = 0;
  // Matter lets its own clock fall behind in a slow frame.
  const now = () => scene.matter?.world?.engine.timing.timestamp ?? frames * ms;
  const start = now();
  promise.then((value) => (result = value));
  for (await 0; result === 'pending' && frames < most; frames++) {
    step(1, false, ms);
    watch();
    await 0;
  }
  return { result, time: (now() - start) / 1000 };
}

function isOffWalls({ x, y }, size) {
  const ends = [0.1 - size / 2, size / 2 - 0.1];
  return ends.every((dx) => ends.every((dy) => dungeon.stage.level.isWalkable((x + dx) / 16, (y + dy) / 16)));
}

Object.assign(window, { Lean, actor, tidy, show, gates, arena, run, isOffWalls });

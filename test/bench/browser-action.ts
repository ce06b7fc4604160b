import { launchChrome } from '../browser/support/chrome';
import { openGamePage } from '../browser/support/game-page';
import { built } from './built';
import { printTable, processorMs, race } from './measure';

const MONSTERS = 200;
const SHOTS = 200;
const LIGHTS = 30;
const WARM_UP_FRAMES = 600;

/** A hall that fills a view of 800 x 600 pixels, with pillars, pits and furniture. */
function drawArena(): string {
  const [width, height] = [50, 37];
  const glyphAt = (x: number, y: number) => {
    if (x === 0 || y === 0 || x === width - 1 || y === height - 1) return '#';
    if (x === 25 && y === 18) return '@';
    if (x % 10 > 7 && y % 9 > 6) return '#';
    if (x % 20 > 11 && x % 20 < 16 && y % 18 > 2 && y % 18 < 6) return ';';
    return x % 10 === 3 && y % 9 === 2 ? '&' : '.';
  };
  const row = (y: number) => Array.from({ length: width }, (_, x) => glyphAt(x, y)).join('');
  return Array.from({ length: height }, (_, y) => row(y)).join('\n');
}

/**
 * Runs in the page. The plugin works only in its listeners to the scene and to the physics world, so each of those is put
 * between two stamps, as is the game's steering by the field. Phaser's own step and drawing are outside them.
 */
async function fight({ arena, monsterCount, shotCount, lightCount, frames, warmUp }) {
  const level = Dungeon.levelFromAscii(arena);
  const random = new Dungeon.Random('action');
  const freeCell = () => {
    const cell = { x: random.int(1, level.width - 2), y: random.int(1, level.height - 2) };
    return level.isWalkable(cell.x, cell.y) && level.entitiesAt(cell.x, cell.y).length === 0 ? cell : freeCell();
  };
  for (let made = 0; made < monsterCount; made++) level.add({ kind: 'monster', ...freeCell() });
  const monsters = scene.physics.add.group();
  const shots = scene.physics.add.group({ defaultKey: 'dungeon-hero', maxSize: shotCount });
  let hits = 0;

  const hooks = [
    ...['preupdate', 'postupdate', 'prerender'].map((name) => [scene.events, name]),
    [scene.physics.world, 'worldstep'],
  ];
  const stock = new Set(hooks.flatMap(([emitter, name]) => emitter.listeners(name)));
  dungeon.spawnWith('monster', (_entity, { x, y }) => monsters.create(x, y, 'dungeon-hero').setBodySize(10, 10));
  const stage = dungeon.show(level, { light: true });
  const players = [0, 1].map((at) => addBody({ x: level.start.x + at, y: level.start.y }, 12));
  dungeon.track(players).collide(monsters);
  dungeon.collide(shots, { flies: true, onHit: (shot) => (hits++, shot.disableBody(true, true)) });
  // Most are torches, and every fifth is carried by a monster.
  for (let made = 0; made < lightCount; made++) {
    const place = made % 5 ? { at: freeCell() } : { follow: monsters.getChildren()[made] };
    stage.light.add({ ...place, colour: 0xff9a48, radius: 5, flicker: 0.2 });
  }

  let isTimed = false;
  const stamp = (name) => isTimed && console.timeStamp(name);
  const timed = (name, work) =>
    function (...given) {
      stamp(name);
      work.apply(this, given);
      stamp(name);
    };
  for (const [emitter, name] of hooks) {
    const listeners = [emitter._events[name]].flat().filter((each) => each && !stock.has(each.fn));
    for (const listener of listeners) listener.fn = timed('plugin', listener.fn);
  }

  const head = (body, { x, y }, speed) => {
    const scale = speed / (Math.hypot(x - body.x, y - body.y) || 1);
    body.setVelocity((x - body.x) * scale, (y - body.y) * scale);
  };
  const field = Dungeon.distanceField(level, level.start);
  // A field searches only as far as it is asked, so the asking is timed with it.
  let steps;
  const search = timed('field', () => {
    field.update(players.map((player) => stage.cellOf(player)));
    steps = monsters.getChildren().map(({ entity }) => field.toward(entity));
  });
  const aims = [];
  for (let frame = -warmUp; frame < frames; frame++) {
    isTimed = frame >= 0;
    stamp('frame');
    // The players outrun the crowd, so that it is always on the move.
    for (const [at, player] of players.entries()) {
      if (frame % 90 === 0 || !aims[at]) aims[at] = stage.toWorld(freeCell());
      head(player, aims[at], 150);
    }
    search();
    for (const [at, monster] of monsters.getChildren().entries()) {
      const next = steps[at];
      if (next) head(monster, stage.toWorld(next), 40 + (monster.entity.id.slice(1) % 30));
    }
    for (let shot; (shot = shots.get());) {
      const { x, y } = random.pick(players);
      const angle = 2 * Math.PI * random.next();
      shot.enableBody(true, x, y, true, true).setBodySize(4, 4);
      shot.setVelocity(300 * Math.cos(angle), 300 * Math.sin(angle));
    }
    step();
    scene.events.emit('prerender');
    stamp('frame');
    // A real game's frames are tasks of their own, between which the browser hands textures over.
    if (frame % 20 === 0) await scheduler.yield();
  }
  return hits / (frames + warmUp);
}

/** The milliseconds that each frame of a trace spent between stamps of each name, by the main thread's own clock. */
function timesByName(trace: Buffer): Record<'frame' | 'plugin' | 'field', number>[] {
  const stamps = JSON.parse(String(trace)).traceEvents.filter(({ name }) => name === 'TimeStamp');
  const began = new Map<string, number>();
  const frames = [];
  for (const { args, tts } of stamps) {
    const name = args.data.message;
    if (began.size === 0) frames.push({ frame: 0, plugin: 0, field: 0 });
    if (!began.has(name)) {
      began.set(name, tts);
      continue;
    }
    frames.at(-1)[name] += (tts - began.get(name)) / 1000;
    began.delete(name);
  }
  return frames;
}

async function benchFight(frames: number) {
  const browser = await launchChrome();
  const rows = [];
  for (const version of [4, 3] as const) {
    const tab = await openGamePage(browser, version, { entry: 'test/browser/plugin/page.ts' });
    await tab.start({ renderer: 'WEBGL', width: 800, height: 600 });
    await browser.startTracing(tab.page, { categories: ['devtools.timeline'] });
    const counts = { monsterCount: MONSTERS, shotCount: SHOTS, lightCount: LIGHTS };
    const hits = await tab.run(fight, { arena: drawArena(), ...counts, frames, warmUp: WARM_UP_FRAMES });
    const times = timesByName(await browser.stopTracing());
    if (tab.problems.length > 0) throw new Error(tab.problems[0]);
    const percentiles = (timeOf) => {
      const sorted = Float64Array.from(times, timeOf).sort();
      return [0.5, 0.99].map((share) => sorted[Math.floor(share * sorted.length)]);
    };
    const measures = [({ plugin }) => plugin, ({ plugin, field }) => plugin + field, ({ frame }) => frame];
    rows.push([`${version}`, times.length, hits, ...measures.flatMap(percentiles)]);
    await tab.close();
  }
  await browser.close();
  const times = ['Plugin', 'With the field', 'Whole update'].flatMap((name) => [`${name}, median CPU ms`, 'p99']);
  const title = `2 players, ${MONSTERS} chasing monsters, ${SHOTS} shots and ${LIGHTS} lights in Chromium`;
  printTable(title, ['Phaser', 'Frames', 'Hits a frame', ...times], rows);
}

/** Each monster finds its next step toward a player who has just come onto another cell. */
function benchChase() {
  const { distanceField, findPath, generate, levelFromAscii, Random } = built;
  const levels = {
    'the hall above': levelFromAscii(drawArena()),
    'rooms, 80 x 50': generate({ seed: 1, width: 80, height: 50, populate: false }),
    'cave, 80 x 50': generate({ generator: 'cave', seed: 1, width: 80, height: 50, populate: false }),
  };
  const rows = Object.entries(levels).map(([name, level]) => {
    const random = new Random('chase');
    const reachableCell = () => {
      const cell = { x: random.int(0, level.width - 1), y: random.int(0, level.height - 1) };
      return findPath(level, level.start, cell) && findPath(level, cell, level.start) ? cell : reachableCell();
    };
    const [monsters, players] = [MONSTERS, 16].map((length) => Array.from({ length }, reachableCell));
    const kept = distanceField(level, level.start);
    const follow = (field) => monsters.map((monster) => field.toward(monster));
    // A field has diagonal steps by default, so the paths have them too.
    const search = (player) => monsters.map((monster) => findPath(level, monster, player, { diagonal: true })[1]);
    const { fresh, updated, paths } = race(
      {
        fresh: () => players.map((player) => follow(distanceField(level, player))),
        updated: () => players.map((player) => follow(kept.update(player))),
        paths: () => players.map(search),
      },
      { now: processorMs },
    );
    return [name, ...[paths, fresh, updated].map((ms) => ms / players.length), paths / fresh, paths / updated];
  });
  const times = [`${MONSTERS} of findPath, CPU ms`, 'A new distanceField', 'Its update'];
  const head = ['Level', ...times, 'Times cheaper, new', 'Times cheaper, updated'];
  printTable(`The next step of ${MONSTERS} chasing monsters`, head, rows);
}

/** The plugin's share of a crowded fight, and what one search saves a crowd. */
export async function benchAction(frames = 5000) {
  await benchFight(frames);
  benchChase();
}

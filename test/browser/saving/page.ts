// Runs in the browser, and adds the helpers of the saving tests to the page's globals.
import '../plugin/page';
import { openDB } from 'idb';

const planOf = (crypt = {}) => ({
  seed: 'saving',
  places: { crypt: { floors: 4, width: 40, height: 30, populate: false, ...crypt } },
});

/** Opens a slot in the running scene, with a tracked hero. The reason of each error goes to the global `errors`. */
async function begin(name = 'main', plan = planOf()) {
  window.errors = [];
  dungeon.off('error').on('error', (error) => errors.push(error.reason ?? error.message));
  await dungeon.playAndSave(plan, store.slot(name), { fade: 0 });
  dungeon.untrack();
  addHero();
  step();
}

/** `begin`, and then the wait for the other floors. */
async function beginWhole(...args) {
  await begin(...args);
  await dungeon.world.loaded;
}

/** Goes to a floor, and leaves a mark there and in the world's data. */
function advance(depth, mark) {
  const { level } = dungeon.goTo('crypt', depth);
  level.add({ kind: 'mark', variant: mark, ...level.start });
  dungeon.world.data.mark = mark;
}

/** What a slot holds, as "mark at depth", then the marks on each floor. */
async function stored(name = 'main') {
  const saved = await store.slot(name).read();
  if (!saved) return undefined;
  const world = Dungeon.createWorld(planOf(), saved);
  const marks = saved.floors.flatMap(({ depth }) =>
    world.level('crypt', depth).entities.flatMap(({ kind, variant }) => (kind === 'mark' ? variant : [])),
  );
  return `${world.data.mark} at ${world.position.depth}: ${marks.sort().join(' ')}`;
}

/** The running game, with its floors in one order however they were read. */
function sortedSave() {
  const saved = dungeon.save();
  return { ...saved, floors: saved.floors.sort((a, b) => a.place.localeCompare(b.place) || a.depth - b.depth) };
}

/** The keys of the sections that reach the database during some work. */
async function keysWritten(work) {
  const { put } = IDBObjectStore.prototype;
  const keys = [];
  IDBObjectStore.prototype.put = function (row) {
    if (this.name === 'sections') keys.push(row.key);
    return put.call(this, row);
  };
  await work();
  IDBObjectStore.prototype.put = put;
  return keys;
}

/** Rewrites the rows of one object store, as a failing disk or a newer release might. */
async function tamper(table, change) {
  const database = await openDB('phaser-dungeon: test');
  for (const row of await database.getAll(table)) await database.put(table, change(row));
  database.close();
}

/** Raises what makes an autosave save at once, without the game asking for it. */
function hide() {
  Object.defineProperty(document, 'hidden', { value: true, configurable: true });
  document.dispatchEvent(new Event('visibilitychange'));
  delete document.hidden;
}

const store = new Dungeon.SaveStore('test');
Object.assign(window, { store, planOf, begin, beginWhole, advance, stored, sortedSave, keysWritten, tamper, hide });

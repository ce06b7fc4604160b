import { blockStorage, fillStorage, kill } from '../support/mishaps';
import { useTabs } from './tabs';

const openTab = useTabs(4);

/** A tab that has played to floor 2, and saved. */
async function openPlayed() {
  const page = await openTab();
  await page.evaluate(() => begin().then(() => (advance(2, 'a'), dungeon.saveNow())));
  return page;
}

test('an idle tab writes nothing while another has the slot open, and saves what goes on by itself once alone', async () => {
  const [first, idle] = [await openPlayed(), await openTab()];
  const drift = async () => {
    dungeon.world.data.mark = 'drift';
    hide();
    return stored();
  };
  await idle.evaluate(() => beginWhole());
  expect(await idle.evaluate(drift)).toBe('a at 2: a');
  expect(await first.evaluate(async () => (advance(3, 'b'), hide(), [await stored(), errors]))).toEqual([
    'b at 3: a b',
    [],
  ]);
  await first.close();
  expect(await idle.evaluate(drift)).toBe('b at 3: a b');
  await idle.evaluate(() => beginWhole());
  expect(await idle.evaluate(drift)).toBe('drift at 3: a b');
  expect(await idle.evaluate(async () => [errors, (await store.list()).length])).toEqual([[], 1]);
});

test.each(['a step', 'a click'])(
  'of two tabs that play, the second is told, and gets a slot of its own (%s)',
  async (deed) => {
    const [first, second] = [await openPlayed(), await openTab()];
    await second.evaluate(() => beginWhole());
    await first.evaluate(() => (advance(3, 'b'), hide(), stored()));
    if (deed === 'a click') await second.mouse.click(5, 5);
    const seen = await second.evaluate(async (deed) => {
      const { level } = dungeon.stage;
      level.add({ kind: 'mark', variant: 'c', ...level.start });
      if (deed === 'a step') teleport(heroCell()[0] + 1, heroCell()[1]);
      hide();
      return [await stored(), await stored('main (2)'), errors, dungeon.slotName];
    }, deed);
    expect(seen).toEqual(['b at 3: a b', 'a at 2: a c', ['conflict'], 'main (2)']);
    expect(await first.evaluate(async () => (advance(4, 'd'), hide(), [await stored(), errors]))).toEqual([
      'd at 4: a b d',
      [],
    ]);
  },
);

test.each(['reloaded', 'left', 'closed'])('a page that is %s keeps its very last moment', async (end) => {
  let page = await openPlayed();
  await page.evaluate(() =>
    addEventListener('beforeunload', () => (advance(3, 'b'), dungeon.saveNow(), advance(4, 'c'))),
  );
  if (end === 'reloaded') await page.reload();
  else if (end === 'left') await page.goto(`${page.url()}?elsewhere`);
  else {
    await Promise.all([page.waitForEvent('close'), page.close({ runBeforeUnload: true })]);
    page = await openTab();
  }
  expect(await page.evaluate(async () => [await stored(), localStorage.length])).toEqual(['c at 4: a b c', 0]);
});

test('a tab that is killed halfway through a write leaves the save before it, whole', async () => {
  const page = await openPlayed();
  await page.evaluate(
    () =>
      new Promise((isHalfway) => {
        // The head goes last, so holding the transaction open there leaves every section written and uncommitted.
        const { put } = IDBObjectStore.prototype;
        IDBObjectStore.prototype.put = function (row) {
          if (this.name !== 'heads') return put.call(this, row);
          const stall = () => (this.count().onsuccess = stall);
          stall();
          isHalfway();
          return put.call(this, row);
        };
        advance(2, 'b');
        advance(3, 'c');
        dungeon.saveNow();
      }),
  );
  await kill(page);
  const next = await openTab();
  expect(await next.evaluate(async () => (await beginWhole(), [await stored(), errors]))).toEqual(['a at 2: a', []]);
});

test('a full store is one error, play goes on, and all is saved once there is room', async () => {
  const page = await openTab();
  const makeRoom = await fillStorage(page);
  const whileFull = await page.evaluate(async () => {
    await begin();
    advance(2, 'a');
    const first = await dungeon.saveNow();
    step(120);
    advance(3, 'b');
    return [first, await dungeon.saveNow(), errors, await stored()];
  });
  expect(whileFull).toEqual([false, false, ['full'], undefined]);
  await makeRoom();
  expect(await page.evaluate(async () => [await dungeon.saveNow(), await stored()])).toEqual([true, 'b at 3: a b']);
});

test('a blocked store is one error, and play goes on', async () => {
  const page = await openTab(blockStorage);
  const seen = await page.evaluate(async () => {
    await begin();
    step(120);
    advance(2, 'a');
    const listed = await store.list().catch((error) => error.reason);
    return [await dungeon.saveNow(), errors, listed, dungeon.world.position.depth];
  });
  expect(seen).toEqual([false, ['blocked'], 'blocked', 2]);
});

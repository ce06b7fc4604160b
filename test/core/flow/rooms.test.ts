import {
  builtInPrefabs,
  createWorld,
  definePass,
  generate,
  generateAsync,
  loadLevel,
  makeFlow,
  Prefab,
  prefabFromAscii,
  Random,
} from '../../../src/core';
import { contentsOf, seeds, shareOf } from '../../support/configs';
import { differencesFrom, KEEP } from '../../support/flows';
import { brokenPromises } from '../../support/promises';
import { brokenPlay } from '../../support/wanderer';
import { checked, roomOf } from './support';

const WIDTHS_AND_WALLS = [1, 2, 3].flatMap((passageWidth) =>
  [undefined, { width: 2, height: 3 }, { width: 3, height: 1 }].map((minWall) => ({ passageWidth, minWall })),
);

/** A start, a goal and one room between. */
const around = (middle, more = {}, links = []) => ({
  rooms: { a: { role: 'start' }, middle, z: { role: 'goal' }, ...more },
  links: [['a', 'middle'], ['middle', 'z'], ...links],
});
const make = (flow, seed, more = {}) => generate({ generator: 'flow', flow, seed, ...more });

describe('a flow with every kind of link', () => {
  it.each(WIDTHS_AND_WALLS)('is obeyed and can be played with %j', (shared) => {
    const flow = { ...KEEP, rooms: { ...KEEP.rooms, shop: { prefabs: ['hall'] } } };
    for (const seed of seeds(4)) {
      const level = checked({ flow, seed, stairsUp: seed > 1, ...shared });
      expect(brokenPlay(level, new Random(`${seed}`), { needsEveryKey: true })).toEqual([]);
    }
  });

  it('has a main path that takes no shortcut', () => {
    expect(make(KEEP, 1).mainPath.map(({ node }) => node)).toEqual(['entry', 'hall', 'throne']);
  });

  it('keeps its special doors when it has no plain ones, and its goal when it has no stairs', () => {
    const level = checked({ flow: KEEP, seed: 1, doors: false, stairsDown: false });
    expect(level.entities.filter(({ kind }) => kind === 'door')).toHaveLength(5);
    expect(level.mainPath.at(-1)).toMatchObject({ node: 'throne', role: 'goal' });
  });

  it('is still obeyed after a pass that floods and digs across it', () => {
    const rift = definePass({
      name: 'rift',
      phase: 'carve',
      run(draft) {
        draft.fill({ x: draft.width >> 1, y: 0, width: 5, height: draft.height }, 'water');
        draft.fill({ x: 0, y: draft.height >> 1, width: draft.width, height: 2 }, 'floor');
      },
    });
    const levels = seeds(8).map((seed) => checked({ flow: KEEP, seed, passes: [rift] }));
    expect(levels.some((level) => shareOf(level, 'water') > 0)).toBe(true);
    for (const level of levels) expect(brokenPlay(level, new Random('rift'))).toEqual([]);
  });

  it('comes back whole from a save, and alike from generateAsync', async () => {
    const flow = { ...KEEP, rooms: { ...KEEP.rooms, shop: { prefabs: [builtInPrefabs()[7]], data: { gold: 5 } } } };
    const level = make(flow, 1);
    const loaded = loadLevel(JSON.stringify(level.save()));
    expect(contentsOf(loaded)).toEqual(contentsOf(level));
    expect(roomOf(loaded, 'shop').data).toEqual({ gold: 5 });
    expect(contentsOf(await generateAsync({ generator: 'flow', flow, seed: 1 }))).toEqual(contentsOf(level));
  });

  it('is a floor of a world, before and after a save', () => {
    const plan = { seed: 1, places: { keep: { generator: 'flow', flow: KEEP, floors: 3 } } };
    const world = createWorld(plan);
    const level = world.level('keep', 2);
    expect([...brokenPromises(level), ...differencesFrom(KEEP, level)]).toEqual([]);
    expect(level.exits.map(({ data }) => data.to.depth).sort()).toEqual([1, 3]);
    const opened = createWorld(plan, JSON.stringify(world.save()));
    expect(contentsOf(opened.level('keep', 2))).toEqual(contentsOf(level));
    expect(opened.changes).toEqual([]);
  });

  it('has any number of locks, and small keys that open several', () => {
    const rooms = Object.fromEntries(seeds(13).map((room) => [room, { key: room % 2 ? 'small' : `key ${room}` }]));
    Object.assign(rooms[0], { role: 'start' });
    const links = seeds(13).map((room) => [`${room}`, `${room + 1}`, { lock: rooms[room].key }]);
    const level = checked({ seed: 1, flow: { rooms: { ...rooms, 13: { role: 'goal' } }, links } });
    expect(brokenPlay(level, new Random('keys'), { needsEveryKey: true })).toEqual([]);
  });
});

describe('a room of a flow', () => {
  it('carries its role, tags and data, which rules can ask for', () => {
    const data = { prices: [1, 2] };
    const populate = [{ kind: 'npc', role: 'shop', count: 1 }];
    const level = make(around({ role: 'shop', tags: 'safe', data }), 1, { populate });
    const [room, npc] = [roomOf(level, 'middle'), level.entities.find(({ kind }) => kind === 'npc')];
    expect(room).toMatchObject({ role: 'shop', tags: ['safe'], data });
    expect(room.data.prices).not.toBe(data.prices);
    expect(level.roomAt(npc.x, npc.y)).toBe(room);
  });

  it.each(WIDTHS_AND_WALLS)('has its size and shape with %j', (shared) => {
    const corners = { rectangle: 0, octagon: 1, round: 1, cross: 1 };
    const masks = Object.keys(corners).map((shape, seed) => {
      const level = checked({ flow: around({ shape, size: { width: 18, height: [13, 16] } }), seed, ...shared });
      const { interior, mask } = roomOf(level, 'middle');
      expect([interior.width, Number(mask?.[0][0] === '#')]).toEqual([18, corners[shape]]);
      expect([13, 14, 15, 16]).toContain(interior.height);
      return mask?.join();
    });
    expect(new Set(masks).size).toBe(4);
  });

  it("is a piece by name or by tag, the game's own included", () => {
    const den = prefabFromAscii('##+##\n#...#\n+.$.+\n#...#\n#####', { name: 'den', tags: 'lair' });
    const names = (choice) =>
      new Set(
        seeds(12).map(
          (seed) => roomOf(make(around({ prefabs: [choice] }), seed, { prefabs: ['defaults', den] }), 'middle').name,
        ),
      );
    expect(names('chapel')).toEqual(new Set(['chapel']));
    expect(names('boss')).toEqual(new Set(['throne room', 'arena']));
    for (const choice of [den, 'den', 'lair']) expect(names(choice)).toEqual(new Set(['den']));
    // Of the small pieces, the nook has but one doorway.
    expect(names('small')).not.toContain('nook');
  });

  it('can use every doorway of any built-in piece', () => {
    for (const prefab of builtInPrefabs().filter(({ doorways }) => doorways.length > 1)) {
      // Three of the prison's doorways lead to its cells.
      const more = seeds(prefab.doorways.length - (prefab.name === 'prison' ? 5 : 2)).map((room) => `r${room}`);
      const flow = around(
        { prefabs: [prefab] },
        Object.fromEntries(more.map((room) => [room, {}])),
        more.map((room) => ['middle', room]),
      );
      checked({ flow, seed: prefab.name });
    }
  });

  it('is drawn among other pieces at any width and thickness', () => {
    const random = new Random('pieces');
    for (const shared of WIDTHS_AND_WALLS) {
      const flow = makeFlow({ seed: random.next(), rooms: 12, locks: 2 });
      for (const room of Object.values(flow.rooms)) room.prefabs = ['hall', 'passage', 'living', 'water'];
      expect(brokenPlay(checked({ flow, seed: 1, ...shared }), random)).toEqual([]);
    }
  });

  it('keeps the paint and the stairs of its piece', () => {
    const drawn = prefabFromAscii('###+###\n#.....#\n#..>..#\n#.....#\n#######', { name: 'painted' });
    const sheet = {
      name: 's',
      image: 's.png',
      imageWidth: 16,
      imageHeight: 16,
      tileWidth: 16,
      tileHeight: 16,
      margin: 0,
      spacing: 0,
    };
    const painted = new Prefab({ ...drawn, paint: drawn.terrain.map(() => [{ sheet, index: 0, flips: 0 }]) });
    const flow = { rooms: { a: { role: 'start' }, z: { role: 'goal', prefabs: [painted] } }, links: [['a', 'z']] };
    for (const seed of seeds(4)) {
      const level = checked({ flow, seed });
      const { x, y } = roomOf(level, 'z').interior;
      expect(level.exits).toMatchObject([{ x: x + 2, y: y + 1 }]);
      for (const [dx, dy] of [
        [-1, -1],
        [5, 3],
      ])
        expect(level.paintAt(x + dx, y + dy)).toHaveLength(1);
    }
  });
});

describe('variety within a flow', () => {
  const linksOf = (level) =>
    level.rooms
      .flatMap(({ id, node, links }) =>
        level.rooms
          .filter((other) => links.includes(other.id) && other.id > id)
          .map((other) => [node, other.node].sort().join('-')),
      )
      .sort()
      .join(' ');
  const variants = (flow) => new Set(seeds(24).map((seed) => linksOf(make(flow, seed))));

  it('leaves out an optional room, and joins the two beside it', () => {
    expect(variants(around({ optional: true }))).toEqual(new Set(['a-middle middle-z', 'a-z']));
    expect(variants(around({}, { shop: { optional: 0.5 } }, [['middle', 'shop']]))).toEqual(
      new Set(['a-middle middle-shop middle-z', 'a-middle middle-z']),
    );
    expect(variants(around({ optional: 0 }))).toEqual(new Set(['a-z']));
  });

  it('keeps the lock beside a room that is left out', () => {
    const rooms = { a: { role: 'start', key: 'red' }, middle: { optional: 0 }, z: { role: 'goal' } };
    const level = make(
      {
        rooms,
        links: [
          ['a', 'middle'],
          ['middle', 'z', { lock: 'red' }],
        ],
      },
      1,
    );
    expect(differencesFrom({ rooms: { a: rooms.a, z: rooms.z }, links: [['a', 'z', { lock: 'red' }]] }, level)).toEqual(
      [],
    );
  });

  it('makes a run into a row of rooms, whose last has its key', () => {
    const wanted = new Set(['a-z', 'a-middle middle-z', 'a-middle middle-middle middle-z']);
    expect(variants(around({ run: [0, 2] }))).toEqual(wanted);
    expect(
      variants({
        ...around({ run: [0, 2] }),
        links: [
          ['a', 'middle'],
          ['z', 'middle'],
        ],
      }),
    ).toEqual(wanted);
    const level = make(around({ run: 4, key: 'red' }), 1);
    expect(level.mainPath.map(({ node }) => node).join()).toBe('a,middle,middle,middle,middle,z');
    const keys = level.entities.filter(({ kind }) => kind === 'key');
    expect(keys.map(({ x, y }) => level.roomAt(x, y))).toEqual([level.mainPath[4]]);
  });

  it('picks one of several flows by weight', () => {
    const flows = [3, 1, 0].map((weight) => ({ ...around({ role: `${weight}` }), weight }));
    const picks = seeds(60).map((seed) => roomOf(make(flows, seed), 'middle').role);
    expect(new Set(picks)).toEqual(new Set(['3', '1']));
    expect(picks.filter((role) => role === '3').length).toBeGreaterThan(36);
  });
});

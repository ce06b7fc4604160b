import {
  defineBuilding,
  generate,
  innerRoomAt,
  loadLevel,
  placesIn,
  prefabFromAscii,
  roomsOfBuilding,
  storeyConfig,
  storeysOf,
} from '../../../src/core';
import { placesUpstairs } from '../../../src/core/generators/town/buildings';
import { ROOMS } from '../../../src/core/generators/town/buildings/rooms';
import { TYPES } from '../../../src/core/generators/town/buildings/types';
import { definePass, defineRoomTheme, isInRoom } from '../../../src/core/kit';
import { buildingsOf, estateOf, ROLES } from '../../support/estate';
import { brokenPromises, cellsOf, flood, openness, SIDES } from '../../support/promises';

const GAUGES = [1, 2, 3].flatMap((passageWidth) =>
  [
    [1, 1],
    [2, 3],
    [3, 1],
  ].map(([width, height]) => ({ passageWidth, minWall: { width, height } })),
);
const plain = [0, 1, 2, 3].map((seed) => estateOf(seed));
const estates = [...plain, ...GAUGES.map((gauge, seed) => estateOf(seed, gauge))];

const variantsIn = (level, room) =>
  level.entitiesIn(room.interior).flatMap(({ variant, x, y }) => (isInRoom(room, x, y) ? variant : []));
const reloaded = (level) => loadLevel(JSON.parse(JSON.stringify(level.save())));

describe('the built-in buildings', () => {
  it('pass the checks that a game must', () => {
    expect(Object.keys(TYPES).sort()).toEqual([...ROLES].sort());
    for (const type of Object.values(TYPES)) expect(defineBuilding(type)).toBe(type);
    for (const room of Object.values(ROOMS)) expect(defineRoomTheme(room)).toBe(room);
  });

  it('keep the promises with any passage, wall and facing', () => {
    for (const level of estates) expect(brokenPromises(level)).toEqual([]);
  });

  it('are mostly not boxes, unless they stand in a terrace', () => {
    const all = plain.flatMap(buildingsOf);
    expect(all.filter(({ mask }) => mask).length).toBeGreaterThan(0.6 * all.length);
    expect(buildingsOf(estateOf(0, { terraced: true, facing: 'south' })).filter(({ mask }) => mask)).toEqual([]);
  });

  it('have their rooms, each inside the building and apart from the others', () => {
    for (const level of estates) {
      for (const building of buildingsOf(level)) {
        const rooms = roomsOfBuilding(level, building);
        if (building.role === 'inn')
          expect(rooms.map(({ role }) => role)).toEqual(['taproom', 'kitchen', 'bedroom', 'bedroom']);
        const strays = rooms.flatMap((room) =>
          cellsOf(room.interior).filter(
            ({ x, y }) =>
              isInRoom(room, x, y) &&
              (level.roomAt(x, y) !== building || innerRoomAt(level, x, y) !== room || !level.isWalkable(x, y)),
          ),
        );
        expect([rooms.length >= TYPES[building.role].rooms.length, strays]).toEqual([true, []]);
      }
    }
  });

  it('have the furniture that they are known by, and a sign by the door', () => {
    const known = {
      inn: 'bed',
      tavern: 'counter',
      temple: 'altar',
      smithy: 'forge',
      shop: 'shelf',
      bakery: 'oven',
      library: 'bookcase',
      keep: 'throne',
      barracks: 'bed',
      home: 'hearth',
      barn: 'hay',
      warehouse: 'crate',
      manor: 'feast',
      farmhouse: 'hearth',
      apothecary: 'counter',
    };
    for (const level of plain) {
      for (const building of buildingsOf(level)) {
        expect([building.role, variantsIn(level, building)]).toEqual([
          building.role,
          expect.arrayContaining([known[building.role]]),
        ]);
        const signs = level.entities.filter(
          ({ variant, data }) => variant === 'signboard' && data.building === building.id,
        );
        expect(signs.map(({ data }) => data.emblem)).toEqual(
          TYPES[building.role].sign === false ? [] : [building.role],
        );
      }
    }
  });

  it('give a keeper a post across a counter from open floor, which blocks no way', () => {
    for (const level of estates) {
      const isOpen = openness(level);
      const posts = buildingsOf(level).flatMap((building) => placesIn(level, building).posts);
      const isPost = (x, y) => posts.some((post) => post.x === x && post.y === y);
      const steps = flood(level, level.start, (x, y) => isOpen(x, y) && !isPost(x, y));
      const isReached = (x, y) => steps[y * level.width + x] >= 0;
      expect(cellsOf(level.bounds).filter(({ x, y }) => isOpen(x, y) && !isPost(x, y) && !isReached(x, y))).toEqual([]);
      for (const building of buildingsOf(level).filter(({ role }) =>
        ['inn', 'tavern', 'shop', 'bakery', 'library'].includes(role),
      )) {
        const {
          posts: [post],
          counters,
        } = placesIn(level, building);
        const serves = ([dx, dy]) =>
          counters.some(({ x, y }) => x === post.x + dx && y === post.y + dy) &&
          isReached(post.x + 2 * dx, post.y + 2 * dy);
        expect([building.role, SIDES.some(serves)]).toEqual([building.role, true]);
      }
    }
  });

  it('make no two homes alike', () => {
    const level = estateOf(0, { roles: Array(40).fill('home'), facing: 'south' });
    const drawings = buildingsOf(level).map((home) =>
      level
        .entitiesIn(home.interior)
        .map(({ variant, x, y }) => [variant, x - home.x, y - home.y])
        .sort()
        .join(),
    );
    expect(new Set(drawings).size).toBe(40);
  });

  it('are bare without furniture, but keep their rooms', () => {
    const level = estateOf(0, { furniture: false, storeys: false });
    expect(new Set(level.entities.map(({ kind }) => kind))).toEqual(new Set(['door']));
    expect(level.rooms.map(({ role }) => role)).toContain('kitchen');
  });
});

describe("a town's buildings", () => {
  it("are found by a rule's role, and so are their rooms", () => {
    const populate = [
      { kind: 'coin', role: 'inn', count: 20 },
      { kind: 'crumb', role: 'kitchen', count: 1 },
      { kind: 'mouse', role: 'inn', perRoom: 1 },
    ];
    const level = generate({ generator: 'town', seed: 1, populate, furniture: false });
    const rolesOf = (kind, roomAt) =>
      level.entities.flatMap((each) => (each.kind === kind ? roomAt(level, each.x, each.y).role : []));
    const buildingAt = (_, x, y) => level.roomAt(x, y);
    expect(rolesOf('coin', buildingAt)).toEqual(Array(20).fill('inn'));
    expect(rolesOf('crumb', innerRoomAt)).toEqual(['kitchen']);
    expect(rolesOf('mouse', buildingAt)).toEqual(['inn']);
  });

  it('come back from a save with their rooms, posts and storeys', () => {
    const town = generate({ generator: 'town', seed: 2, storeys: true });
    const loaded = reloaded(town);
    const inn = town.rooms.find(({ role }) => role === 'inn');
    const { x, y } = placesIn(town, inn).posts[0];
    expect(loaded.rooms).toEqual(town.rooms);
    expect([loaded.roomAt(x, y).role, innerRoomAt(loaded, x, y).role]).toEqual(['inn', 'taproom']);
    const upper = generate(storeyConfig(town, inn.id, 1));
    expect(generate(storeyConfig(loaded, inn.id, 1)).entities).toEqual(upper.entities);
    expect([reloaded(upper).rooms, reloaded(upper).entities]).toEqual([upper.rooms, upper.entities]);
  });

  it('have no stairs unless they are asked for', () => {
    const town = generate({ generator: 'town', seed: 2 });
    expect(new Set(town.exits.map(({ variant }) => variant))).toEqual(new Set(['gate']));
    expect(() => storeyConfig(town, 'r0', 1)).toThrow(/no storey 1.*"storeys"/);
    expect(() => storeysOf(town, 'inn')).toThrow(/no building with the id "inn"/);
  });
});

describe('storeys', () => {
  it('keep the promises, stand on the footprint, and have stairs that line up', () => {
    for (const town of [plain[0], estates[5], estates[9], estates[11]]) {
      for (const building of buildingsOf(town)) {
        const levels = new Map([[0, town]]);
        for (const number of storeysOf(town, building.id))
          levels.set(number, generate({ ...storeyConfig(town, building.id, number), stairsDown: number < 0 }));
        const stairs = (from, to) =>
          levels
            .get(from)
            .exits.filter(({ data }) => data.building === building.id && data.storey === to)
            .map(({ x, y }) => [x, y]);
        for (const [number, level] of [...levels].slice(1)) {
          const nearer = number - Math.sign(number);
          expect([brokenPromises(level), level.rooms[0].interior, level.rooms[0].mask]).toEqual([
            [],
            building.interior,
            building.mask,
          ]);
          expect(stairs(number, nearer)).toHaveLength(1);
          expect(stairs(number, nearer)).toEqual(stairs(nearer, number));
          expect(level.exits.filter(({ variant, data }) => variant !== 'down' && !levels.has(data.storey))).toEqual([]);
          expect(level.entities.filter(({ kind }) => kind === 'prop').length).toBeGreaterThan(1);
        }
      }
    }
    const keep = buildingsOf(plain[0]).find(({ role }) => role === 'keep');
    expect(storeysOf(plain[0], keep.id)).toEqual([-1, 1, 2]);
  });

  it('leave an inn and a keep their cellars, and the inn its counter, with the widest passages', () => {
    for (const seed of [0, 1, 2, 3]) {
      const town = generate({
        generator: 'town',
        style: seed ? 'walled' : 'city',
        seed,
        passageWidth: 3,
        storeys: true,
      });
      for (const building of town.rooms.filter(({ role }) => role === 'inn' || role === 'keep')) {
        expect(storeysOf(town, building.id)).toEqual(expect.arrayContaining([-1, 1]));
        expect(variantsIn(town, building)).toContain(building.role === 'inn' ? 'counter' : 'throne');
      }
    }
  });

  it('have the beds that were foreseen while the town was made', () => {
    let foreseen;
    const look = definePass({
      name: 'look',
      phase: 'furnish',
      run: (draft, settings) => void (foreseen = placesUpstairs(draft, draft.rooms[0], settings)),
    });
    const town = estateOf(3, { roles: ['inn'], passes: [look] });
    const upper = generate(storeyConfig(town, 'r0', 1));
    expect(foreseen.beds.length).toBeGreaterThan(2);
    expect(foreseen.beds).toEqual(placesIn(upper, upper.rooms[0]).beds.map(({ x, y }) => ({ x, y, storey: 1 })));
  });
});

describe('defineBuilding', () => {
  const hall = {
    name: 'vault',
    legend: { '@': { kind: 'post' }, C: 'counter', g: 'gold' },
    templates: [{ drawing: '.@. CCC ?.?', place: 'once' }, '?# #g'],
  };
  const prefab = prefabFromAscii(
    ['#######', '#.$####', '#..####', '#..####', '#.....#', '#.....#', '#.....#', '###+###'].join('\n'),
  );

  it('adds a type from rooms and templates, which a town then has', () => {
    const bank = defineBuilding({
      name: 'bank',
      rooms: [hall, 'office'],
      keeper: 'banker',
      sign: { emblem: 'shop', text: 'Gold & Sons' },
      cellar: ['store'],
    });
    const town = reloaded(generate({ generator: 'town', seed: 1, buildingTypes: [bank], storeys: true }));
    const building = town.rooms.find(({ role }) => role === 'bank');
    expect(roomsOfBuilding(town, building).map(({ role }) => role)).toEqual(['vault', 'office']);
    expect(variantsIn(town, building)).toEqual(expect.arrayContaining(['counter', 'desk', 'banker']));
    expect(town.entities.map(({ data }) => data.text)).toContain('Gold & Sons');
    expect(generate(storeyConfig(town, building.id, -1)).rooms[1].role).toBe('store');
  });

  it('adds a type from a prefab, turned to face its street', () => {
    const buildingTypes = [defineBuilding({ name: 'hut', prefab })];
    for (const [at, facing] of ['north', 'east', 'south', 'west'].entries()) {
      const level = estateOf(at, { roles: ['hut'], facing, buildingTypes, ...GAUGES[[0, 1, 3, 5][at]] });
      const [hut] = level.rooms;
      expect([hut.kind, hut.role, brokenPromises(level)]).toEqual(['building', 'hut', []]);
      expect(level.entities.flatMap(({ kind, data }) => (kind === 'door' ? data.facing : []))).toEqual([facing]);
      expect(level.entitiesIn(hut).map(({ kind }) => kind)).toContain('chest');
      expect(cellsOf(hut).some(({ x, y }) => level.terrainAt(x, y) === 'ground')).toBe(true);
    }
    for (const style of ['walled', 'hamlet', 'port', 'city']) {
      const town = generate({ generator: 'town', style, seed: 1, buildingTypes });
      expect([town.rooms.some(({ role }) => role === 'hut'), brokenPromises(town)]).toEqual([true, []]);
      expect(generate(reloaded(town).config).toAscii()).toBe(town.toAscii());
    }
  });

  it('puts the keeper of a prefab behind its counter', () => {
    const legend = { C: { kind: 'prop', variant: 'counter', solid: true } } as const;
    const stall = prefabFromAscii('####### #.....# #.CCC.# #.....# #.....# ###+###'.replaceAll(' ', '\n'), { legend });
    const buildingTypes = [defineBuilding({ name: 'stall', prefab: stall, keeper: 'grocer' })];
    const town = generate({ generator: 'town', seed: 1, buildingTypes });
    const { x, y } = town.entities.find(({ variant }) => variant === 'grocer');
    expect(town.entitiesAt(x, y + 1).map(({ variant }) => variant)).toEqual(['counter']);
  });

  it('furnishes a role that has no type', () => {
    const level = estateOf(0, { roles: ['constructor'] });
    expect(variantsIn(level, level.rooms[0])).toContain('hearth');
    expect(level.entities.map(({ data }) => data.text)).toContain('Constructor');
  });

  it.each([
    [undefined, /needs a "name"/],
    [{ name: 'a' }, /either "rooms" or a "prefab"/],
    [{ name: 'a', rooms: ['kitchen'], prefab }, /either "rooms" or a "prefab"/],
    [{ name: 'a', rooms: ['kichen'] }, /Did you mean "kitchen"/],
    [{ name: 'a', rooms: [[]] }, /"a.rooms\[0\]"/],
    [{ name: 'a', rooms: Array(7).fill('store') }, /1 to 6 rooms/],
    [{ name: 'a', rooms: [{ ...hall, templates: ['X'] }] }, /"X", which is not in the "legend"/],
    [{ name: 'a', rooms: ['store'], size: { most: { width: 99, height: 9 } } }, /"a.size.most.width"/],
    [{ name: 'a', rooms: ['store'], celar: [] }, /Did you mean "cellar"/],
    [{ name: 'a', prefab, cellar: ['store'] }, /cannot have "cellar"/],
  ])('refuses a bad type (%#)', (type, message) => {
    expect(() => defineBuilding(type)).toThrow(message);
  });
});

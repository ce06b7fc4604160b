import { generate, prefabFromAscii, Random } from '../../../src/core';
import { defineTheme, Painter, tinyDungeon } from '../../../src/themes';
import { countCells, isInside, rollTown, seeds, shareOf, TOWN_STYLES } from '../../support/configs';
import { brokenPromises, cellsOf, cellsUnder, flood, openness, SIDES } from '../../support/promises';

const random = new Random('towns');
const ofEachStyle = (make) => Object.fromEntries(TOWN_STYLES.map((style) => [style, make(style)]));
const rolled = ofEachStyle((style) => seeds(12).map(() => generate(rollTown(style, random))));
const plain = ofEachStyle((style) => seeds(6).map((seed) => generate({ generator: 'town', style, seed })));
const plainTowns = plain.walled;
const allTowns = [...Object.values(rolled), ...Object.values(plain)].flat();

const within = (level, box, kind) => level.entities.filter((entity) => entity.kind === kind && isInside(box, entity));
const buildingsOf = (level) => level.rooms.filter(({ kind }) => kind === 'building');
const named = (level, ...variants) => level.entities.filter(({ variant }) => variants.includes(variant));
const isStreet = (level) => (x, y) => ['road', 'bridge'].includes(level.terrainAt(x, y));
const edgeOf = ({ bounds, width, height }) =>
  cellsOf(bounds).filter(({ x, y }) => x === 0 || y === 0 || x === width - 1 || y === height - 1);
const gapBetween = (a, b) =>
  Math.max(b.x - a.x - a.width, a.x - b.x - b.width, b.y - a.y - a.height, a.y - b.y - b.height);

describe('a town of any style', () => {
  it('keeps its promises, at any size, passage width and wall thickness', () => {
    for (const level of allTowns) expect([level.config, brokenPromises(level)]).toEqual([level.config, []]);
  });

  it('has streets from each gate to every door', () => {
    for (const level of allTowns) {
      const streets = flood(level, named(level, 'gate')[0], isStreet(level));
      const isOffStreet = ({ x, y }) => !SIDES.some(([dx, dy]) => streets[(y + dy) * level.width + x + dx] >= 0);
      const doors = buildingsOf(level).flatMap((building) => within(level, building, 'door'));
      expect([...doors, ...named(level, 'gate')].filter(isOffStreet)).toEqual([]);
    }
  });

  it('gives each building one door, never at the back, and two thirds of them at the front', () => {
    for (const level of allTowns) {
      const doors = buildingsOf(level).map((building) => {
        const [door, ...more] = within(level, building, 'door');
        expect([more, cellsUnder(door).filter(({ y }) => y === building.y)]).toEqual([[], []]);
        return door;
      });
      expect(doors.filter(({ data }) => data.axis === 'x').length / doors.length).toBeGreaterThanOrEqual(2 / 3);
    }
  });

  it('lights its streets, unless it is bare', () => {
    for (const [level] of Object.values(plain)) {
      const lamps = named(level, 'lamp').filter(({ x, y }) => level.terrainAt(x, y) !== 'floor');
      expect(lamps.length).toBeGreaterThan(2);
      expect(lamps.filter(({ data }) => !(data.light.radius > 0))).toEqual([]);
      const bare = generate({ generator: 'town', style: level.config.style, seed: 1, populate: [] });
      expect(bare.entities.filter(({ kind }) => kind === 'prop')).toEqual([]);
    }
  });

  it.each(TOWN_STYLES)('can have a river from north to south, with a bridge: %s', (style) => {
    for (const seed of seeds(3)) {
      const level = generate({ generator: 'town', style, seed, river: true, populate: [] });
      const row = cellsOf({ x: 6, y: 12, width: level.width - 12, height: 1 });
      const isWet = (x, y) => ['water', 'bridge'].includes(level.terrainAt(x, y));
      const river = flood(
        level,
        row.find(({ x, y }) => isWet(x, y)),
        isWet,
      );
      const cells = cellsOf(level.bounds).filter(({ x, y }) => river[y * level.width + x] >= 0);
      expect([cells[0].y <= 6, cells.at(-1).y >= level.height - 7]).toEqual([true, true]);
      expect(cells.some(({ x, y }) => level.terrainAt(x, y) === 'bridge')).toBe(true);
    }
  });

  it.each(TOWN_STYLES)('is built around included pieces, with a path to each: %s', (style) => {
    const shrine = prefabFromAscii('#######\n#.....#\n#..$..#\n#.....#\n###+###', { name: 'shrine' });
    for (const seed of seeds(4)) {
      const include = [{ prefab: shrine, count: 2 }];
      const level = generate({ generator: 'town', style, seed, include, river: seed === 0 });
      const shrines = level.rooms.filter(({ name }) => name === 'shrine');
      expect([shrines.length, brokenPromises(level)]).toEqual([2, []]);
      const streets = flood(level, named(level, 'gate')[0], isStreet(level));
      for (const room of shrines) {
        expect(buildingsOf(level).filter((building) => gapBetween(building, room) < 1)).toEqual([]);
        const around = cellsOf({ x: room.x - 1, y: room.y - 1, width: room.width + 2, height: room.height + 2 });
        expect(around.some(({ x, y }) => streets[y * level.width + x] >= 0)).toBe(true);
      }
    }
  });

  it('starts in an included piece that asks for it', () => {
    const level = generate({ generator: 'town', seed: 1, include: [{ prefab: 'store', start: true }] });
    expect(level.roomAt(level.start.x, level.start.y).name).toBe('store');
  });

  it('is drawn by themes that know nothing of styles', () => {
    const sheet = { key: 'tiles', size: { width: 256, height: 256 } };
    const own = defineTheme({ sheet, terrain: { wall: 0, floor: 1, ground: 2, road: 3, tree: 4 } });
    const tiny = tinyDungeon({ key: 'tiny', size: { width: 192, height: 176 } });
    for (const theme of [undefined, 'castle', own, tiny]) {
      for (const style of TOWN_STYLES) {
        const level = generate({ generator: 'town', style, seed: 1, river: true, minWall: theme?.minWall });
        const painter = new Painter(level, theme);
        const [ground, walls] = painter.paint(level.bounds);
        expect(ground.findIndex((tile, at) => tile < 0 && walls[at] < 0)).toBe(-1);
        const unknown = painter.spriteOf({ kind: 'prop', variant: 'no such thing', data: {} });
        const outdoors = level.entities.filter(
          ({ x, y }) => !level.roomsIn({ x, y, width: 1, height: 1 }).some(({ kind }) => kind === 'building'),
        );
        const lacksArt = (entity) => (painter.spriteOf(entity) ? painter.spriteOf(entity) === unknown : entity.solid);
        expect(outdoors.filter(lacksArt)).toEqual([]);
      }
    }
  });

  it('names the option when a style is unknown', () => {
    expect(() => generate({ generator: 'town', style: 'village' })).toThrow(/"style".*hamlet/);
  });
});

describe('a hamlet', () => {
  it('has no wall, and has a green and fenced fields', () => {
    for (const level of plain.hamlet) {
      expect(edgeOf(level).filter(({ x, y }) => level.terrainAt(x, y) === 'wall')).toEqual([]);
      expect(level.rooms.filter(({ kind }) => kind === 'green')).toHaveLength(1);
      const fields = level.rooms.filter(({ kind }) => kind === 'field');
      expect(fields.length).toBeGreaterThanOrEqual(2);
      for (const field of fields) {
        const posts = named(level, 'fence').filter((post) => isInside(field, post));
        expect(posts.length).toBeGreaterThan(1.3 * (field.width + field.height));
      }
    }
  });
});

describe('a port', () => {
  it('has a shore, piers with boats, and warehouses on the quay', () => {
    for (const level of plain.port) {
      expect(shareOf(level, 'water')).toBeGreaterThan(0.15);
      expect(countCells(level, (x, y) => level.terrainAt(x, y) === 'bridge')).toBeGreaterThan(20);
      const boats = named(level, 'boat', 'ship');
      expect(new Set(boats.map(({ x, y }) => level.terrainAt(x, y)))).toEqual(new Set(['water']));
      const { x, y, width, height } = buildingsOf(level).find(({ role }) => role === 'warehouse');
      expect(
        cellsOf({ x, y: y + height, width, height: 8 }).some((cell) => level.terrainAt(cell.x, cell.y) === 'water'),
      ).toBe(true);
    }
  });
});

describe('a city', () => {
  it('has districts, terraces, a market, a keep and several gates', () => {
    for (const level of plain.city) {
      const buildings = buildingsOf(level);
      expect(buildings.length).toBeGreaterThanOrEqual(26);
      expect(new Set(buildings.map(({ data }) => data.district)).size).toBe(5);
      const terraced = buildings.filter((a) => buildings.some((b) => gapBetween(a, b) === 0));
      expect(terraced.length).toBeGreaterThanOrEqual(10);
      expect(buildings.filter(({ role }) => role === 'keep')).toHaveLength(1);
      const market = level.rooms.find(({ kind }) => kind === 'market');
      expect(named(level, 'stall').filter((stall) => isInside(market, stall)).length).toBeGreaterThanOrEqual(8);
      expect(named(level, 'gatehouse')).toHaveLength(8);
    }
  });
});

describe('a walled town', () => {
  it('is the default', () => {
    const { config } = generate({ generator: 'town', seed: 1 });
    expect(config).toMatchObject({ style: 'walled', river: false, width: 64, height: 48, buildings: [12, 15] });
  });

  it('is walled but for a gate between two towers, where the player starts', () => {
    for (const level of rolled.walled) {
      const { start } = level;
      const gates = named(level, 'gate');
      expect(edgeOf(level).filter(({ x, y }) => level.terrainAt(x, y) !== 'wall')).toEqual(
        gates.map(({ x, y }) => ({ x, y })),
      );
      expect(gates).toHaveLength(level.config.passageWidth);
      expect(named(level, 'gatehouse')).toHaveLength(2);
      if (!level.config.stairsUp)
        expect(Math.min(...gates.map(({ x, y }) => Math.abs(x - start.x) + Math.abs(y - start.y)))).toBe(1);
    }
    for (const level of plainTowns) expect(named(level, 'tower').length).toBeGreaterThanOrEqual(4);
    expect(named(plainTowns[0], 'down')).toEqual([]);
  });

  it('has its buildings 3 cells from each other and from the edge', () => {
    for (const level of [...rolled.walled, ...plainTowns]) {
      const buildings = buildingsOf(level);
      for (const building of buildings) {
        const { x, y, width, height } = building;
        expect(Math.min(x, y, level.width - x - width, level.height - y - height)).toBeGreaterThanOrEqual(3);
        expect(buildings.filter((other) => other !== building && gapBetween(building, other) < 3)).toEqual([]);
      }
    }
  });

  it('has a paved square with a well', () => {
    for (const level of plainTowns) {
      const [well] = named(level, 'well');
      const streets = flood(level, level.start, (x, y) => isStreet(level)(x, y) && openness(level)(x, y));
      expect(
        cellsOf({ x: well.x - 3, y: well.y - 3, width: 7, height: 7 }).every(
          ({ x, y }) => level.terrainAt(x, y) === 'road',
        ),
      ).toBe(true);
      expect(streets[(well.y + 1) * level.width + well.x]).toBeGreaterThan(0);
    }
  });

  it('furnishes and staffs each building to match its role', () => {
    const expected = {
      inn: ['counter', 'innkeeper'],
      smithy: ['forge', 'smith'],
      shop: ['counter', 'shopkeeper'],
      temple: ['altar', 'priest'],
      home: ['bed', 'villager'],
    };
    for (const level of plainTowns) {
      expect(new Set(buildingsOf(level).map(({ role }) => role))).toEqual(new Set(Object.keys(expected)));
      for (const { role, interior } of buildingsOf(level)) {
        expect(within(level, interior, 'prop').map(({ variant }) => variant)).toContain(expected[role][0]);
        expect(within(level, interior, 'npc').map(({ data }) => data.role)).toContain(expected[role][1]);
      }
    }
  });

  it('gives every NPC a name of their own and lines to say', () => {
    const npcs = plainTowns[0].entities.filter(({ kind }) => kind === 'npc');
    expect(new Set(npcs.map(({ data }) => data.name)).size).toBe(npcs.length);
    expect(npcs.filter(({ data }) => !(data.lines.length > 0))).toEqual([]);
    expect(npcs.filter(({ variant }) => variant === 'guard')).toHaveLength(1);
  });

  it('lets the game replace roles, names and lines', () => {
    const level = generate({
      generator: 'town',
      seed: 1,
      buildings: 3,
      strollers: 0,
      buildingRoles: ['library', 'smithy'],
      npcRoles: { library: 'scribe', home: '' },
      npcNames: ['Kim', 'Lou'],
      npcLines: { scribe: ['Hush.'], smith: 'Clang.' },
    });
    const people = level.entities.filter(({ kind }) => kind === 'npc').map(({ data }) => data);
    expect(buildingsOf(level).map(({ role }) => role)).toEqual(['library', 'smithy', 'home']);
    expect(people.map(({ role, lines }) => [role, lines])).toEqual([
      ['scribe', ['Hush.']],
      ['smith', ['Clang.']],
    ]);
    expect(people.map(({ name }) => name).sort()).toEqual(['Kim', 'Lou']);
  });

  it('has a random number of buildings within the range', () => {
    const counts = seeds(25).map(
      (seed) => buildingsOf(generate({ generator: 'town', seed, buildings: [4, 7] })).length,
    );
    expect(new Set(counts)).toEqual(new Set([4, 5, 6, 7]));
  });

  it('says how many buildings fit, and then fits that many', () => {
    expect(() => generate({ generator: 'town', buildings: 500 })).toThrow(
      /"buildings" asks for 500, but at most 23 fit in a town of 64 x 48/,
    );
    for (const seed of seeds(5)) {
      const level = generate({ generator: 'town', seed, buildings: 23 });
      expect([buildingsOf(level).length, brokenPromises(level)]).toEqual([23, []]);
    }
  });
});

it('gives a walled town with a river its 12 to 15 buildings', () => {
  for (let seed = 0; seed < 6; seed++) {
    const { rooms } = generate({ generator: 'town', river: true, seed, populate: [] });
    expect([12, 13, 14, 15]).toContain(rooms.filter(({ kind }) => kind === 'building').length);
  }
});

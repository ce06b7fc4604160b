import { DungeonError, generate, loadLevel, prefabFromAscii, Random } from '../../../src/core';
import { Country } from '../../../src/core/generators/overworld/country';
import { Districts } from '../../../src/core/generators/overworld/districts';
import { brokenPromises, cellsOf, flood } from '../../support/promises';
import { faultsIn, grown, stream } from '../stream/support';

const land = (config) => generate({ generator: 'overworld', seed: 1, ...config });
const square = ({ x, y }, reach) => grown({ x, y, width: 1, height: 1 }, reach);
const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
const isIn = (box, { x, y }) => x >= box.x && y >= box.y && x < box.x + box.width && y < box.y + box.height;
const maps = [1, 2, 3, 4].map((seed) => land({ seed }));

const hut = prefabFromAscii(
  `#######
   #.$...#
   #...n.#
   #.....#
   ###+###`.replace(/ /g, ''),
  { name: 'hut' },
);

test('rivers wind from high ground down to a lake', () => {
  const bounds = { x: 0, y: 0, width: 448, height: 448 };
  const options = { ...maps[0].config, scale: 48 };
  const { rivers, relief } = new Country(options, bounds, new Districts(bounds), new Random('rivers'));
  const courses = cellsOf({ x: 0, y: 0, width: 8, height: 8 })
    .map((at) => rivers.courseOf(at).discs)
    .filter(({ length }) => length > 0);
  expect(courses.length).toBeGreaterThan(20);
  for (const discs of courses) {
    const [spring, mouth] = [discs[0], discs.at(-4)];
    const course = discs.slice(0, -4);
    expect(relief.height(spring.x, spring.y)).toBeGreaterThan(relief.height(mouth.x, mouth.y));
    expect(mouth.radius).toBeGreaterThan(4);
    const length = course.slice(1).reduce((sum, disc, at) => sum + apart(disc, course[at]), 0);
    expect(length).toBeGreaterThan(1.05 * apart(spring, mouth));
    // Its water is unbroken.
    const box = square({ x: Math.round(spring.x), y: Math.round(spring.y) }, 90);
    const steps = flood(box, { x: 90, y: 90 }, (x, y) => rivers.wetnessAt(box.x + x, box.y + y) === 2);
    expect(steps[(mouth.y - box.y) * box.width + mouth.x - box.x]).toBeGreaterThan(0);
  }
});

test('a road ends only at a site or a point of interest', () => {
  const REACH = 7;
  for (const level of maps) {
    const isRoad = (x, y) => ['road', 'bridge'].includes(level.terrainAt(x, y));
    const places = [...level.exits.map((exit) => square(exit, 0)), ...level.rooms].map((box) => grown(box, REACH + 1));
    const isEnd = (cell) => {
      const box = square(cell, REACH);
      const steps = flood(box, { x: REACH, y: REACH }, (x, y) => isRoad(box.x + x, box.y + y));
      const ends = cellsOf(box).filter((_, at) => steps[at] >= REACH);
      return ends.every((one) => ends.every((other) => apart(one, other) < 3.5));
    };
    // A footbridge to an island is no road.
    const road = cellsOf(level.bounds).filter(({ x, y }) => level.terrainAt(x, y) === 'road' && (x + y) % 2);
    expect(road.filter((cell) => !places.some((box) => isIn(box, cell)) && isEnd(cell))).toEqual([]);
  }
});

test('signposts stand by the road, and tell the true way to real places', () => {
  const level = land({ sites: [{ variant: 'town', name: 'Oakvale' }, 'dungeon'] });
  const signs = level.entities.filter(({ variant }) => variant === 'signpost');
  expect(signs.length).toBeGreaterThan(1);
  expect(signs.some((sign) => apart(sign, level.start) < 5)).toBe(true);
  for (const sign of signs) {
    expect(cellsOf(square(sign, 2)).some(({ x, y }) => level.terrainAt(x, y) === 'road')).toBe(true);
    expect(sign.data.text).toMatch(/^Oakvale: /m);
    for (const { name, direction, x, y } of sign.data.ways) {
      const isSite = level.exits.some((exit) => exit.x === x && exit.y === y);
      expect(isSite || level.roomAt(x, y).name === name.toLowerCase()).toBe(true);
      const leads = { north: sign.y - y, south: y - sign.y, west: sign.x - x, east: x - sign.x };
      for (const word of direction.split('-')) expect(leads[word]).toBeGreaterThan(-4);
    }
  }
});

test.each([{}, { lakes: 0, rivers: 0 }, { width: 40, height: 30, passageWidth: 3 }])(
  'a port lies by water, and each site has its style: %j',
  (options) => {
    const sites = ['port', 'city', 'port'].map((style) => ({ variant: 'town', style }));
    for (let seed = 0; seed < 3; seed++) {
      const level = land({ seed, sites, width: 80, height: 60, ...options });
      expect(brokenPromises(level)).toEqual([]);
      expect(level.exits.map(({ data }) => data.style)).toEqual(['port', 'city', 'port']);
      for (const port of [level.exits[0], level.exits[2]])
        expect(level.toAscii(square(port, 6)).split('~').length).toBeGreaterThan(10);
    }
  },
);

describe('points of interest', () => {
  const named = (level, box) => level.roomsIn(box).filter(({ kind }) => kind === 'landmark');

  test('are on every default map, and an empty list gives none', () => {
    for (const level of maps) expect(named(level, level.bounds).length).toBeGreaterThan(1);
    expect(land({ pointsOfInterest: [] }).rooms).toEqual([]);
  });

  test.each(['overworld', 'rooms', 'cave'])("come every few screens of endless %s, a game's own too", (generator) => {
    const level = stream({ generator, pointsOfInterest: ['ruin', hut], passageWidth: generator === 'cave' ? 2 : 1 });
    // It goes on from a save, which must hold the prefab.
    const loaded = loadLevel(JSON.stringify(level.save()));
    const box = { x: 6400, y: -640_000, width: 128, height: 128 };
    loaded.reveal(loaded.start, { box });
    const found = named(loaded, box);
    expect(found.length).toBeGreaterThan(3);
    expect(new Set(found.map(({ name }) => name))).toEqual(new Set(['ruin', 'hut']));
    for (const room of found.filter((each) => each.name === 'hut' && isIn(grown(box, -12), each)))
      expect(loaded.entitiesIn(room).map(({ kind }) => kind)).toEqual(expect.arrayContaining(['chest', 'npc']));
    expect(faultsIn(loaded, box, generator === 'overworld' ? 96 : 32)).toEqual([]);
  });

  test('keep the promises for a wide hero and thick walls', () => {
    for (const passageWidth of [2, 3]) {
      const level = land({ passageWidth, minWall: { width: 2, height: 3 }, pointsOfInterest: ['defaults', hut, hut] });
      expect(brokenPromises(level)).toEqual([]);
    }
  });

  test('keep to the biomes that they are tagged with', () => {
    const igloo = prefabFromAscii('&', { name: 'igloo', tags: 'snow' });
    const level = land({ pointsOfInterest: { prefabs: [igloo], spacing: 32 } });
    expect(level.rooms.length).toBeGreaterThan(0);
    for (const room of level.rooms) expect(cellsOf(room).map(({ x, y }) => level.biomeAt(x, y))).toContain('snow');
  });

  test.each([
    [{ pointsOfInterest: ['riun'] }, /Did you mean "ruin"/],
    [{ pointsOfInterest: { spacing: 3 } }, /"pointsOfInterest.spacing"/],
    [{ pointsOfInterest: hut }, /must be a list/],
    [{ pointsOfInterest: [prefabFromAscii('.'.repeat(21))] }, /more than 20 cells/],
    [{ pointsOfInterest: [prefabFromAscii('###\n#.#\n###')] }, /No doorway leads to row 2, column 2/],
    [{ pointsOfInterest: ['ruin'], generator: 'rooms' }, /Use "include"/],
  ])('refuse bad input %#', (config, message) => {
    expect(() => land(config)).toThrow(DungeonError);
    expect(() => land(config)).toThrow(message);
  });
});

test.each([false, true])('a point of interest keeps its data and its references, with stream: %s', (stream) => {
  const [chest, npc] = ['chest', 'npc'].map((kind) => hut.entities.findIndex((entity) => entity.kind === kind));
  const linked = {
    ...hut,
    data: { music: 'flute', owner: 'e1' },
    entities: hut.entities.map((entity, at) => (at === npc ? { ...entity, data: { guards: 'e0' } } : entity)),
    links: [
      { from: npc, path: ['guards'], to: chest },
      { path: ['owner'], to: npc },
    ],
  };
  const level = land({ stream, pointsOfInterest: [linked], populate: [] });
  if (stream) level.reveal(level.start, { box: square(level.start, 90) });
  const huts = level.rooms.filter((room) => room.name === 'hut' && level.entitiesIn(room).length === 2);
  expect(huts.length).toBeGreaterThan(1);
  for (const room of huts) {
    const find = (kind) => level.entitiesIn(room).find((entity) => entity.kind === kind);
    expect(room.data).toEqual({ music: 'flute', owner: find('npc').id });
    expect(find('npc').data.guards).toBe(find('chest').id);
  }
});

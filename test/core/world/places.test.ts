import { createWorld, findPath, prefabFromAscii } from '../../../src/core';
import { prefabFromTiled } from '../../../src/tiled';
import { exitTo, small, stepsApart, walkThrough, waysOf } from './support';

const open = (places, saved?) => createWorld({ seed: 1, places } as never, saved && JSON.stringify(saved.save()));
function take(world, exit) {
  walkThrough(world, exit);
  return world.position;
}
const town = { generator: 'town' };

describe('storeys in a world', () => {
  it('need only a town in the plan, line up with it, and are kept by saves', () => {
    const world = open({ oak: { ...town, theme: 'mine' } });
    const stairs = world.level('oak').exits.filter(({ data }) => data.storey);
    expect(stairs.map(({ data }) => data.to.place)).toEqual(
      expect.arrayContaining(['oak/inn/upstairs', 'oak/inn/cellar']),
    );
    world.travel(world.start);
    for (const flight of stairs) {
      const { place, ...arrival } = take(world, flight);
      const back = exitTo(world.level(place), 'oak');
      expect([stepsApart(back, flight), stepsApart(arrival, back)]).toEqual([0, 1]);
      expect([world.townOf(place), world.configOf(place).theme]).toEqual([world.start, 'mine']);
      world.level(place).add({ kind: 'flag', x: arrival.x, y: arrival.y });
      expect(stepsApart(take(world, back), flight)).toBe(1);
    }
    const later = open({ oak: town }, world);
    expect(later.changes).toEqual([]);
    for (const { data } of stairs) expect(later.level(data.to.place).entities.at(-1).kind).toBe('flag');
    expect(open({ oak: { ...town, storeys: false } }).level('oak').exits).toHaveLength(1);
    expect(() => world.level('oak/zoo/cellar')).toThrow(
      /No stairs lead to it. The town has these: "oak\/inn\/upstairs"/,
    );
  });

  it('fit the saved town under a changed plan, follow its name, and go when it is forgotten', () => {
    const old = open({ oak: town, pit: { ...small, exits: ['oak'] } });
    const upstairs = old.travel({ place: 'oak/inn/upstairs' });
    const cellar = open({ oak: town, pit: { ...small, exits: ['oak'] } })
      .level('oak/inn/cellar')
      .toAscii();
    const world = open({ elm: { generator: 'cave', formerly: ['oak'] }, pit: { ...small, exits: ['elm'] } }, old);
    expect(world.position).toEqual({ ...upstairs, place: 'elm/inn/upstairs' });
    expect(exitTo(world.level('elm/inn/upstairs'), 'elm')).toBeDefined();
    expect(world.level('elm/inn/cellar').toAscii()).toBe(cellar);
    expect(() => world.forget('elm')).toThrow('The player is on floor 1 of "elm/inn/upstairs"');
    expect(open({ pit: small }, world).position.place).toBe('pit');
    world.travel({ place: 'pit' });
    world.forget('elm');
    expect(world.save().floors.map(({ place }) => place)).toEqual(['pit']);
  });

  it('are there for a town that is a later floor of its place', () => {
    const world = open({ deep: { floors: 2, floor: (depth) => (depth === 2 ? town : small) } });
    expect(exitTo(world.level('deep', 2), 'deep/2/inn/cellar')).toBeDefined();
    expect(exitTo(world.level('deep/2/inn/cellar'), 'deep', 2)).toBeDefined();
  });
});

describe('a cellar', () => {
  const linked = { oak: { ...town, cellarExits: { inn: 'crypt' } }, crypt: small };
  const goDownAndUp = (world) => {
    world.travel({ place: 'oak' });
    const route = ['oak/inn/cellar', 'crypt', 'oak/inn/cellar', 'oak'];
    const step = (place) => take(world, exitTo(world.level(world.position.place), place)).place;
    expect(route.map(step)).toEqual(route);
  };

  it('can be the way into a dungeon', () => {
    const world = open(linked);
    goDownAndUp(world);
    expect([waysOf(world.level('oak')), waysOf(world.level('crypt'))]).toEqual([
      ['gate to undefined undefined'],
      ['up to oak/inn/cellar 1'],
    ]);
    expect(open(linked, world).changes).toEqual([]);
    const later = open({ oak: town }, world);
    expect([!!exitTo(later.level('oak'), 'oak/inn/cellar'), waysOf(later.level('oak/inn/cellar'))]).toEqual([true, []]);
  });

  it.each([true, false])('gets that way in a town that was saved with storeys: %s', (storeys) => {
    const old = open({ oak: { ...town, storeys } });
    old.travel({ place: storeys ? 'oak/inn/cellar' : 'oak' });
    goDownAndUp(open(linked, old));
  });

  it('is refused where there is none', () => {
    const world = open({ ...linked, oak: { ...town, cellarExits: { smithy: 'crypt' } } });
    expect(() => world.level('oak')).toThrow(/Place "oak": "cellarExits" needs a cellar under "smithy"/);
    expect(() => open({ oak: { ...town, cellarExits: { inn: 'crpyt' } }, crypt: small })).toThrow(/"crpyt"/);
  });
});

describe('a drawn place', () => {
  const land = { generator: 'overworld', width: 56, height: 44 };

  it('is exactly as drawn, is linked by its exits, and is remembered', () => {
    const map = ['####E####', '#...@...#', '#.n...$.#', '#......>#', '#########'].join('\n');
    const places = { land: { ...land, exits: ['camp'] }, camp: { map, exits: ['pit'] }, pit: small };
    const world = open(places);
    const camp = world.level('camp');
    expect([camp.toAscii(), waysOf(camp)]).toEqual([map, ['down to pit 1', 'gate to land 1']]);
    expect(waysOf(world.level('land'))).toEqual(['town to camp 1']);
    camp.remove(camp.entities.find(({ kind }) => kind === 'chest'));
    expect(open(places, world).level('camp').toAscii()).toBe(map.replace('$', '.'));
    expect(open(places).level('camp').toAscii()).toBe(map);
  });

  it('may be one floor of a dungeon, and gets the stairs that it lacks', () => {
    const map = prefabFromAscii(['#########', '#...#...#', '#...+...#', '#...#...#', '#########'].join('\n'));
    const level = open({
      keep: { ...small, floors: 3, floor: (depth) => (depth === 2 ? { map: JSON.parse(JSON.stringify(map)) } : {}) },
    }).level('keep', 2);
    expect(waysOf(level)).toEqual(['down to keep 3', 'up to keep 1']);
    for (const exit of level.exits) expect(findPath(level, level.start, exit)).not.toBeNull();
  });

  it('may be the land between other places', () => {
    const legend = { O: { kind: 'exit', variant: 'town' }, D: { kind: 'exit', variant: 'dungeon' } };
    const map = prefabFromAscii('TTTTTTT\nT,O,D,T\nT,,,,,T\nTTTTTTT', { legend });
    const world = open({ isle: { map, exits: ['pit', 'camp'] }, camp: { map: '#E#\n#@#\n###' }, pit: small });
    expect(waysOf(world.level('isle'))).toEqual(['dungeon to pit 1', 'town to camp 1']);
    expect(waysOf(world.level('camp'))).toEqual(['gate to isle 1']);
  });

  it('takes its start, doors and named exits from a Tiled map', () => {
    const at = (type, x, y, more = {}) => ({
      id: 9 * y + x,
      type,
      x: 16 * x,
      y: 16 * y,
      width: 16,
      height: 16,
      ...more,
    });
    const to = (value) => ({ properties: [{ name: 'to', type: 'string', value }] });
    const objects = [at('start', 3, 1), at('door', 2, 1), at('exit', 1, 1, to('b')), at('exit', 5, 1, to('a'))];
    const grid = { type: 'tilelayer', width: 7, height: 3 };
    const layers = [
      { ...grid, name: 'floor', data: Array(21).fill(1) },
      { ...grid, name: 'walls', data: [...'111111110000011111111'].map(Number) },
      { type: 'objectgroup', name: 'things', objects },
    ];
    const tilesets = [
      { firstgid: 1, name: 'tiles', image: 'tiles.png', tilewidth: 16, tileheight: 16, tilecount: 1, columns: 1 },
    ];
    const map = prefabFromTiled({
      type: 'map',
      orientation: 'orthogonal',
      width: 7,
      height: 3,
      tilewidth: 16,
      tileheight: 16,
      layers,
      tilesets,
    });
    const level = open({ hall: { map, exits: ['a', 'b'] }, a: small, b: small }).level('hall');
    expect([level.start, exitTo(level, 'a').x, exitTo(level, 'b').x]).toEqual([{ x: 3, y: 1 }, 5, 1]);
    expect([level.entitiesAt(2, 1)[0].data, level.paintAt(3, 1).length]).toEqual([{ axis: 'y', span: 1 }, 1]);
    expect(findPath(level, level.start, exitTo(level, 'b'))).toHaveLength(3);
    expect(() => open({ hall: { map, exits: ['a'] }, a: small })).toThrow(/leads to "b", so list that in its "exits"/);
  });

  it.each([
    [{ map: '#Ω#' }, /Place "here": Unknown character "Ω"/],
    [{ map: 7 }, /"map" must be text drawn in ASCII, or a prefab/],
    [{ map: '#.#', locks: 1 }, /Unknown option "locks"/],
  ])('refuses %j', (here, message) => {
    expect(() => open({ here })).toThrow(message);
  });
});

describe('where a place lies', () => {
  const places = {
    land: { generator: 'overworld', exits: ['oak', 'quay', 'pit'] },
    oak: { ...town, biome: 'snow', title: 'Oakvale', cellarExits: { inn: 'crypt' } },
    quay: { ...town, style: 'port' },
    pit: small,
    crypt: small,
  };

  it('gives it its biome in any order of visits, and the land its style and name', () => {
    const world = open(places);
    const biomes = ['oak', 'quay', 'pit'].map((place) => world.level(place).config.biome);
    expect(world.save().floors.map(({ place }) => place)).toEqual(['oak', 'quay', 'pit']);
    const land = world.level('land');
    expect(land.exits.map(({ x, y }) => land.biomeAt(x, y))).toEqual(biomes);
    expect([biomes[0], world.level('crypt').config.biome]).toEqual(['snow', 'snow']);
    expect(land.exits.map(({ data }) => data.style)).toEqual(['walled', 'port', undefined]);
    expect(land.config.sites.map(({ name }) => name)).toEqual(['Oakvale', 'Quay', 'Pit']);
    const later = open({ ...places, elm: { ...town, style: 'hamlet', exits: ['land'] } }, world);
    expect(exitTo(later.level('land'), 'elm').data.style).toBe('hamlet');
  });
});

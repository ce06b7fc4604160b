import { createWorld, generate, loadLevel, placePeople, stepPeople } from '../../../src/core';
import { stepsApart } from './support';
import { astray, begin, expectWholeDay, isOn, levelOf, npcsOf, planOf, settle, stopOf } from './townsfolk';

describe('a day in town', () => {
  it('has all walk to their places, through doors and up stairs, and block no way', () => expectWholeDay({}, 1));

  it('leaves people alone until the hour is set, with each keeper behind their counter', () => {
    const world = begin();
    const level = levelOf(world);
    const before = level.toAscii();
    expect([stepPeople(world), world.hour, 'hour' in world.save(), level.toAscii()]).toEqual([
      false,
      undefined,
      false,
      before,
    ]);
    for (const role of ['innkeeper', 'shopkeeper']) {
      const keeper = npcsOf(level).find(({ variant }) => variant === role);
      expect(level.entities.some((each) => each.variant === 'counter' && stepsApart(each, keeper) === 1)).toBe(true);
    }
    expect(() => (world.hour = NaN)).toThrow('The hour must be a number');
  });

  it('has them where they should be on every storey, and after a save made on any', () => {
    let world = begin();
    const everyone = structuredClone(npcsOf(levelOf(world)));
    const places = levelOf(world).exits.flatMap(({ variant, data }) => (variant === 'upstairs' ? data.to : []));
    world.hour = 12;
    let sleepers = 0;
    for (const to of places.slice(0, 3)) {
      world.hour = 3;
      world.travel(to);
      sleepers += npcsOf(levelOf(world)).length;
      expect(astray(world, everyone)).toEqual([]);
      world.hour = 8.9;
      stepPeople(world);
      world = createWorld(planOf(), JSON.stringify(world.save()));
      expect([world.hour, astray(world, everyone)]).toEqual([8.9, []]);
    }
    world.travel(world.start);
    expect([sleepers > 0, astray(world, everyone)]).toEqual([true, []]);
  });

  it('has them come up the stairs to bed while the player is upstairs, and makes no storey for their sake', () => {
    const world = begin();
    world.hour = 12;
    const town = levelOf(world);
    const everyone = npcsOf(town);
    const { building } = everyone.map((person) => stopOf(person, 3)).find(({ storey }) => storey === 1);
    world.travel(town.exits.find(({ data }) => data.building === building && data.storey === 1).data.to);
    const [stairs] = levelOf(world).exits;
    const entries: boolean[] = [];
    levelOf(world).on('add', (person) => entries.push(isOn(person, stairs)));
    world.hour = 3;
    settle(world);
    expect([new Set(entries), astray(world, everyone), world.save().floors.length]).toEqual([new Set([true]), [], 2]);
  });

  it('squeezes past a player in a doorway, and waits aside at a locked door', () => {
    const level = generate({ generator: 'town', seed: 2 });
    const keeper = npcsOf(level).find(({ variant }) => variant === 'shopkeeper');
    const shop = level.roomAt(keeper.x, keeper.y);
    const door = level.entitiesIn(shop).find(({ kind }) => kind === 'door');
    const run = (hour, player?) => {
      for (let turn = 0; turn < 80; turn++) {
        stepPeople(level, hour, player);
        if (player) expect(npcsOf(level).filter((person) => isOn(person, player))).toEqual([]);
      }
    };
    placePeople(level, 12);
    run(18.9, { x: door.x, y: door.y });
    expect([keeper.data.doing, level.roomAt(keeper.x, keeper.y) === shop]).toEqual(['stroll', false]);
    level.remove(door);
    const lock = level.add({ ...door, variant: 'locked', data: { lock: 'red' } });
    run(12);
    expect([keeper.data.doing, level.roomAt(keeper.x, keeper.y) === shop]).toEqual(['rest', false]);
    level.remove(lock);
    run(12);
    expect(isOn(keeper, stopOf(keeper, 12))).toBe(true);
  });

  it('keeps what the game did to a person: changed, taken over or removed', () => {
    const world = begin();
    const upstairs = npcsOf(levelOf(world)).filter((person) => stopOf(person, 3).storey);
    const [friend, busy] = upstairs;
    const [dead] = npcsOf(levelOf(world)).filter((person) => !upstairs.includes(person));
    levelOf(world).update(busy, { busy: true });
    levelOf(world).remove(dead);
    const stood = { x: busy.x, y: busy.y };
    world.hour = 3;
    friend.data.met = true;
    const later = createWorld(planOf(), JSON.stringify(world.save()));
    later.hour = 12;
    placePeople(later);
    const level = levelOf(later);
    expect([level.entity(friend.id).data.met, level.entity(dead.id)]).toEqual([true, undefined]);
    expect(level.entity(busy.id)).toMatchObject(stood);
  });

  it('keeps those who are upstairs in the save of a lone level', () => {
    const level = generate({ generator: 'town', seed: 1, storeys: true });
    const count = npcsOf(level).length;
    placePeople(level, 3);
    const opened = loadLevel(JSON.stringify(level.save()));
    expect(npcsOf(opened).length).toBeLessThan(count);
    placePeople(opened, 12);
    expect(npcsOf(opened)).toHaveLength(count);
  });
});

describe('a home', () => {
  it.each(['walled', 'hamlet', 'port', 'city'])('has a bed of their own for everyone in a %s town', (style) => {
    for (const storeys of [true, false]) {
      const level = generate({ generator: 'town', style, seed: 2, storeys } as never);
      const beds = npcsOf(level).map(({ data }) => ({ ...data.day.find(({ doing }) => doing === 'sleep'), data }));
      const isBed = ({ x, y }) => level.entitiesAt(x, y).some(({ variant }) => variant === 'bed');
      expect(beds.filter((bed) => bed.building !== bed.data.livesIn || !(bed.storey || isBed(bed)))).toEqual([]);
      expect(new Set(beds.map(({ x, y, storey }) => `${x},${y},${storey}`)).size).toBe(beds.length);
    }
  });

  it('gets no bed in a town without furniture', () => {
    const level = generate({ generator: 'town', seed: 2, furniture: false });
    expect(level.entities.filter(({ variant }) => variant === 'bed')).toEqual([]);
    expect(npcsOf(level).filter(({ data }) => !data.livesIn)).toEqual([]);
  });
});

describe('a cast', () => {
  it('takes the place of a building’s people, and keeps its own day', () => {
    const cast = {
      inn: [
        { name: 'Marta', data: { gold: 3 } },
        { name: 'Pip', variant: 'child', day: { 6: 'smithy', 20.5: 'bed' } },
      ],
      home: [[{ name: 'Ode', worksIn: 'temple' }], []],
    };
    const level = generate({ generator: 'town', seed: 3, cast, strollers: 0 });
    const named = (name) => npcsOf(level).find(({ data }) => data.name === name);
    const roleAt = (name) => level.roomAt(named(name).x, named(name).y)?.role;
    const homes = level.rooms.filter(({ role }) => role === 'home');
    expect(npcsOf(level).filter(({ x, y }) => level.roomAt(x, y) === homes[1])).toEqual([]);
    expect([named('Marta').variant, named('Marta').data.gold, named('Pip').variant]).toEqual(['innkeeper', 3, 'child']);
    expect(generate(level.config).entities).toEqual(level.entities);
    placePeople(level, 8.9);
    expect(['Marta', 'Pip', 'Ode'].map(roleAt)).toEqual(['inn', 'smithy', 'temple']);
    placePeople(level, 23);
    expect(['Marta', 'Pip', 'Ode'].map(roleAt)).toEqual(['inn', 'inn', 'home']);
  });

  it('can sleep upstairs though there are beds below', () => {
    const world = begin({ cast: { inn: [{ name: 'Marta', day: { 0: 'upstairs' } }] } });
    world.hour = 12;
    world.travel({ place: 'oak/inn/upstairs' });
    expect(npcsOf(levelOf(world)).map(({ data }) => [data.name, data.doing])).toEqual([['Marta', 'sleep']]);
  });

  it.each([
    [{ zoo: [{}] }, /needs a building of the role "zoo"/],
    [{ inn: [{ day: { 24: 'bed' } }] }, /cast.inn\[0\].day" must be keyed by hours/],
    [{ inn: [{ nmae: 'Kim' }] }, /"nmae"/],
    [{ inn: { name: 'Kim' } }, /a list of up to 20 people/],
  ])('refuses %j', (cast, message) => {
    expect(() => generate({ generator: 'town', seed: 1, width: 40, height: 36, cast } as never)).toThrow(message);
  });
});

describe('what people say', () => {
  const lines = [
    'Ask {name of smith}, {way to smith}.',
    '{name of crypt} is {way to crypt}.',
    '{name of smith in elm} lives {way to town}.',
    '{name of vault} is {way to vault}.',
    'Nobody knows {name of atlantis}.',
    'Hello, {player}.',
  ];
  const oak = {
    generator: 'town',
    cast: { inn: [{ lines, data: { script: 'welcome' } }], smithy: [{ name: 'Bram' }] },
  };
  const plan = {
    seed: 4,
    places: {
      oak: { ...oak, cellarExits: { inn: 'crypt' } },
      land: { generator: 'overworld', exits: ['oak', 'elm'] },
      elm: { generator: 'town', cast: { smithy: [{ name: 'Una' }] } },
      crypt: { title: 'the Sunken Crypt', exits: ['vault'] },
      vault: {},
    },
  } as never;
  const linesIn = (level) => npcsOf(level).find(({ variant }) => variant === 'innkeeper').data.lines;

  it('names real people and places, and the true way to them', () => {
    const world = createWorld(plan);
    const said = linesIn(world.level('oak'));
    expect(world.save().floors.map(({ place }) => place)).toEqual(['oak']);
    expect(said).toEqual([
      expect.stringMatching(/^Ask Bram, at the \w+, in the [a-z-]+ of town/),
      'The Sunken Crypt is down through the cellar of the inn.',
      expect.stringMatching(/^Una lives [a-z-]+ of here, by the road\.$/),
      'Vault is beyond the Sunken Crypt, down through the cellar of the inn.',
      'Hello, {player}.',
    ]);
    const [from, to] = ['oak', 'elm'].map((name) =>
      world.level('land').exits.find(({ data }) => data.to.place === name),
    );
    const [across, down] = [to.x - from.x, to.y - from.y];
    const main = Math.abs(across) > Math.abs(down) ? (across > 0 ? 'east' : 'west') : down > 0 ? 'south' : 'north';
    expect(said[2]).toContain(main);
  });

  describe('after a change of plan', () => {
    const { places } = plan as { places: Record<string, object> };
    const patched = {
      places: {
        oak: { ...oak, cellarExits: { inn: 'tomb' } },
        land: { generator: 'overworld', exits: ['oak'] },
        tomb: { formerly: ['crypt'] },
      },
    } as never;
    const signsOf = (world) => world.level('land').entities.flatMap(({ data }) => (data.ways ? data.text : []));
    let save;
    beforeAll(() => {
      const world = createWorld(plan);
      const { data } = npcsOf(world.level('oak')).find(({ variant }) => variant === 'innkeeper');
      data.lines = [...data.lines.filter((line) => !line.startsWith('Vault')), 'The Sunken Crypt? Ours.'];
      expect(signsOf(world).join()).toMatch(/Elm/);
      world.hour = 3;
      world.travel({ place: 'oak/inn/upstairs' });
      save = world.save();
    });

    it('names no place that is gone, on any storey, and keeps the lines of the game', () => {
      const world = createWorld(patched, save);
      const upstairs = npcsOf(world.level('oak/inn/upstairs'));
      world.travel({ place: 'oak' });
      world.hour = 12;
      placePeople(world);
      const said = [...upstairs, ...npcsOf(world.level('oak'))].flatMap(({ data }) => data.lines);
      expect(said.filter((line) => /Elm|Sunken|Vault/.test(line))).toEqual(['The Sunken Crypt? Ours.']);
      expect(linesIn(world.level('oak')).slice(1)).toEqual([
        'Tomb is down through the cellar of the inn.',
        'Hello, {player}.',
        'The Sunken Crypt? Ours.',
      ]);
      expect(signsOf(world).join()).not.toMatch(/Elm/);

      const restored = linesIn(createWorld(plan, world.save()).level('oak')).join();
      expect([/Una lives/.test(restored), /Vault/.test(restored)]).toEqual([true, false]);
    });

    it('gives a place its new title on signposts', () => {
      const retitled = { places: { ...places, elm: { ...places.elm, title: 'Elmstead' } } } as never;
      const signs = signsOf(createWorld(retitled, save)).join();
      expect([/Elmstead:/.test(signs), /Elm:/.test(signs)]).toEqual([true, false]);
    });
  });

  it('leaves out what a town in no world cannot know', () => {
    const level = generate({ ...oak, seed: 4 } as never);
    expect(linesIn(level)).toEqual([expect.stringMatching(/^Ask Bram/), 'Hello, {player}.']);
    const others = npcsOf(level).filter(({ variant }) => variant !== 'innkeeper');
    const names = npcsOf(level).map(({ data }) => data.name);
    expect(others.filter(({ data }) => !names.some((name) => data.lines.at(-1).includes(name)))).toEqual([]);
  });
});

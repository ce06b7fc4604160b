import { readFileSync } from 'node:fs';
import { createWorld, defineGenerator, findPath, option } from '../../../src/core';
import { flood } from '../../support/promises';
import { ENDLESS, exitTo, realmOf, small, stateOf, waysOf } from './support';

const TOUR = [['land'], ['oak'], ['land'], ['crypt'], ['crypt', 2], ['crypt', 3]];

function play(plan, tour = TOUR) {
  const world = createWorld(plan);
  for (const [place, depth = 1] of tour) {
    const position = world.travel({ place, depth });
    world.level(place, depth).reveal(position);
  }
  world.data.gold = 12;
  return world;
}

const reopen = (world, plan, context?) => createWorld(plan, JSON.stringify(world.save()), context);
const changesOf = (world) => world.changes.map(({ type, place, depth }) => `${type} ${place} ${depth}`).sort();
const MINE = { land: { exits: ['oak', 'crypt', 'mine'] }, mine: { generator: 'cave', ...small } };

/** Whether road and bridge alone lead from an exit to the start. */
function hasRoad(level, exit) {
  const [left, top] = [level.start.x - 100, level.start.y - 100];
  const isRoad = (x, y) => ['road', 'bridge'].includes(level.terrainAt(left + x, top + y));
  return flood({ width: 201, height: 201 }, { x: exit.x - left, y: exit.y - top }, isRoad)[100 * 201 + 100] > 0;
}

describe.each([
  ['finite', {}],
  ['endless', ENDLESS],
])('a save with %s land', (kind, size) => {
  const planWith = ({ land = {}, ...changes } = {}) => realmOf({ ...changes, land: { ...size, ...land } });
  const released = readFileSync(`${__dirname}/fixtures/realm-${kind}-v1.json`, 'utf8');

  describe.each([
    ['of this release', () => JSON.stringify(play(planWith()).save())],
    ['of version 1', () => released],
  ])('%s', (_, save) => {
    let saved;
    beforeAll(() => (saved = save()));
    const open = (changes?) => createWorld(planWith(changes), saved);

    test('needs no mending under the same plan', () => {
      const world = open();
      expect([world.changes, world.position, world.data.gold]).toEqual([[], JSON.parse(saved).position, 12]);
    });

    test('gets an entrance with a road for a new place, and nothing else changes', () => {
      const [before, world] = [open().level('land'), open(MINE)];
      const land = world.level('land');
      const exit = exitTo(land, 'mine');
      expect(changesOf(world)).toEqual(['exitAdded land 1']);
      expect([exit.variant, hasRoad(land, exit), !!findPath(land, land.start, exit)]).toEqual(['dungeon', true, true]);
      expect(land.entities.filter((entity) => entity !== exit)).toEqual(before.entities);
      const box = { x: land.start.x - 60, y: land.start.y - 60, width: 120, height: 120 };
      const [was, is] = [before, land].map((level) => level.toAscii(box));
      const edits = [...is].map((glyph, at) => was[at] + glyph).filter(([a, b]) => a !== b);
      expect(edits.filter((edit) => edit !== ',:')).toEqual([expect.stringMatching(/.E/)]);
      expect(reopen(world, planWith(MINE)).changes).toEqual([]);
    });

    test.each([
      ['a place below', { crypt: { exits: ['mine'] }, mine: small }, ['mine', 1]],
      ['more floors', { crypt: { floors: 5 } }, ['crypt', 4]],
    ])('gets stairs that need no key for %s', (_, changes, to) => {
      const world = open(changes);
      const bottom = world.level('crypt', 3);
      expect(changesOf(world)).toEqual(['exitAdded crypt 3']);
      expect(findPath(bottom, bottom.start, exitTo(bottom, ...to))).not.toBeNull();
    });

    test('keeps the floors that the plan has lost, and has them again with it', () => {
      const world = open({ land: { exits: ['oak'] }, crypt: null });
      const entrance = exitTo(open().level('land'), 'crypt');
      expect(waysOf(world.level('land'))).toEqual(['town to oak 1']);
      expect([world.position.place, world.data.gold]).toEqual(['land', 12]);
      expect(changesOf(world)).toEqual([
        'exitRemoved land 1',
        ...[1, 2, 3].map((depth) => `orphaned crypt ${depth}`),
        'playerMoved land 1',
      ]);
      const again = reopen(reopen(world, planWith({ land: { exits: ['oak'] }, crypt: null })), planWith());
      expect(exitTo(again.level('land'), 'crypt')).toMatchObject({ x: entrance.x, y: entrance.y });
      for (const depth of [1, 2, 3])
        expect(stateOf(again.level('crypt', depth))).toEqual(stateOf(open().level('crypt', depth)));
    });

    test('puts the player of a cut floor on the last that is left', () => {
      const world = open({ crypt: { floors: 2 } });
      expect(world.position).toMatchObject({ place: 'crypt', depth: 2 });
      expect(waysOf(world.level('crypt', 2))).toEqual(['up to crypt 1']);
    });

    test('has the same floors under a new name', () => {
      const tomb = { ...planWith().places.crypt, formerly: ['crypt'] };
      const world = open({ land: { exits: ['oak', 'tomb'] }, crypt: null, tomb });
      expect(world.position).toEqual({ ...JSON.parse(saved).position, place: 'tomb' });
      expect(changesOf(world)).toEqual([1, 2, 3].map((depth) => `renamed tomb ${depth}`));
      expect(waysOf(world.level('land'))).toEqual(['dungeon to tomb 1', 'town to oak 1']);
      expect(waysOf(world.level('tomb', 2))).toEqual(['down to tomb 3', 'up to tomb 1']);
      expect(world.level('tomb', 2).toAscii()).toBe(open().level('crypt', 2).toAscii());
    });
  });

  test('has the exit to a place that was never visited relinked when the place is renamed', () => {
    const world = play(planWith(), [['land']]);
    const { x, y } = exitTo(world.level('land'), 'oak');
    const next = reopen(world, planWith({ land: { exits: ['elm', 'crypt'] }, oak: null, elm: { generator: 'town' } }));
    expect(exitTo(next.level('land'), 'elm')).toMatchObject({ x, y, variant: 'town' });
    expect(changesOf(next)).toEqual(['exitRelinked land 1']);
  });
});

test('the saves of version 1 open as the release that made them showed them', () => {
  for (const [kind, land] of [
    ['finite', {}],
    ['endless', ENDLESS],
  ]) {
    const world = createWorld(realmOf({ land }), readFileSync(`${__dirname}/fixtures/realm-${kind}-v1.json`, 'utf8'));
    expect(world.data.pictures).toHaveLength(5);
    for (const { place, depth, box, rows } of world.data.pictures)
      expect(world.level(place, depth).toAscii(box).split('\n')).toEqual(rows);
  }
});

test('an exit that the game removed stays removed, in either version', () => {
  const world = play(realmOf());
  world.level('crypt').remove(world.level('crypt').stairs);
  const saved = world.save();
  const old = { ...saved, version: 1, floors: saved.floors.map((floor) => ({ ...floor, ways: undefined })) };
  for (const each of [saved, old])
    expect(waysOf(createWorld(realmOf(MINE), each).level('crypt'))).toEqual(['up to land 1']);
});

test('an exit of the game’s own stays while its place is lost, and leads there again afterwards', () => {
  const world = play(realmOf());
  const crypt = world.level('crypt', 2);
  const { id } = crypt.add({
    kind: 'exit',
    variant: 'down',
    ...crypt.start,
    data: { to: { place: 'oak', depth: 1 }, toll: 3 },
  });
  const without = reopen(world, realmOf({ land: { exits: ['crypt'] }, oak: null }));
  expect(without.level('crypt', 2).entity(id).data).toEqual({ toll: 3 });
  expect(reopen(without, realmOf()).level('crypt', 2).entity(id).data).toEqual({
    to: { place: 'oak', depth: 1 },
    toll: 3,
  });
});

test('the game’s data on a removed exit comes back with it', () => {
  const world = play(realmOf());
  world.level('crypt', 2).stairs.data.sealedUntil = Infinity;
  const again = reopen(reopen(world, realmOf({ crypt: { floors: 2 } })), realmOf());
  expect(again.level('crypt', 2).stairs.data).toEqual({ sealedUntil: Infinity, to: { place: 'crypt', depth: 3 } });
});

test('two places cannot claim one earlier name', () => {
  expect(() => createWorld(realmOf({ crypt: { formerly: ['oak'] } }))).toThrow('both claim the name "oak"');
});

describe('a streamed floor under a changed plan', () => {
  const planOf = (pit) => ({ seed: 1, places: { pit: { generator: 'cave', stream: true, ...pit } } });
  const FAR = { x: 300, y: 300 };

  test('loses a chance function, and its new ground follows the new rules', () => {
    const world = play(planOf({ populate: [{ kind: 'coin', chance: () => 0.2 }] }), [['pit']]);
    const coins = world.level('pit').entities;
    const level = reopen(world, planOf({ populate: [{ kind: 'gem', chance: 0.2 }] })).level('pit');
    level.reveal(FAR, 20);
    expect(level.entities.slice(0, coins.length)).toEqual(coins);
    expect(new Set(level.entities.slice(coins.length).map(({ kind }) => kind))).toEqual(new Set(['gem']));
    expect(reopen(world, planOf({})).level('pit').entities).toEqual(coins);
  });

  test('loses an option that its generator no longer has', () => {
    const marsh = (options, terrain) =>
      defineGenerator({ name: 'marsh', options, stream: true, carve: (draft) => draft.fill(draft, terrain) });
    const reeds = option.boolean({ about: 'Reeds.', default: true });
    const world = play(planOf({ generator: marsh({ reeds }, 'ground') }), [['pit']]);
    const level = reopen(world, planOf({ generator: marsh({}, 'road') })).level('pit');
    expect([level.terrainAt(level.start.x, level.start.y), level.terrainAt(FAR.x, FAR.y)]).toEqual(['ground', 'road']);
  });

  test.each([
    ['another generator', { generator: 'rooms' }],
    ['a finite one with locks', { stream: false, locks: 2 }],
    ['one that cannot stream', { generator: 'maze', stream: false }],
  ])('goes on under %s', (_, pit) => {
    for (const tour of [[], [['pit']]]) {
      const world = play(planOf({}), tour);
      world.level('pit');
      const level = reopen(world, planOf(pit)).level('pit');
      const goal = level
        .reveal({ x: 90, y: 0 })
        .find(({ x, y }) => level.isWalkable(x, y) && !level.entitiesAt(x, y).length);
      expect(findPath(level, level.start, goal)).not.toBeNull();
    }
  });
});

test('a floor that fails for its own seed is made from another', () => {
  const picky = defineGenerator({
    name: 'picky',
    carve: (draft, { seed }) => (seed.includes('seed 3') && draft.fill(draft, 'floor')) || undefined,
  });
  const plan = { seed: 1, places: { pit: { generator: picky, ...small } } };
  expect(createWorld(plan).level('pit').seed).toBe('1/pit/seed 3');
});

describe('forget', () => {
  test('drops one floor or all of a place, to be made anew', () => {
    const world = play(realmOf(), [...TOUR, ['oak']]);
    const held = world.level('crypt', 2);
    world.forget('crypt', 2);
    held.setTerrain(held.start.x, held.start.y, 'water');
    const floors = () => world.save().floors.map(({ place, depth }) => place + depth);
    expect(floors()).toEqual(['land1', 'oak1', 'crypt1', 'crypt3']);
    expect(stateOf(world.level('crypt', 2))).toEqual(stateOf(createWorld(realmOf()).level('crypt', 2)));
    world.forget('crypt');
    expect(floors()).toEqual(['land1', 'oak1']);
  });

  test('drops the floors of a place that the plan has lost', () => {
    const world = reopen(play(realmOf()), realmOf({ land: { exits: ['oak'] }, crypt: null }));
    world.forget('crypt');
    expect(world.save().floors).toHaveLength(2);
  });

  test('refuses an unknown place, and the floor under the player', () => {
    const world = play(realmOf());
    expect(() => world.forget('crpyt')).toThrow('Unknown place "crpyt"');
    expect(() => world.forget('crypt')).toThrow('The player is on floor 3 of "crypt"');
    expect(world.save().floors).toHaveLength(5);
  });
});

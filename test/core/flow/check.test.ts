import { definePass, DungeonError, generate, generateSteps, Random } from '../../../src/core';
import { seeds } from '../../support/configs';
import { flowOfGraph, KEEP, rollPlanarGraph } from '../../support/flows';
import { checked, ring } from './support';

const flowOf = (rooms, ...links) => ({ rooms: { a: { role: 'start' }, z: { role: 'goal' }, ...rooms }, links });

/** What is said of a flow before the first step is taken. */
function faultIn(flow) {
  try {
    generateSteps({ generator: 'flow', flow });
  } catch (error) {
    if (!(error instanceof DungeonError)) throw error;
    return error.message;
  }
}

describe('a flow is refused before anything is carved', () => {
  it.each([
    ['an unknown room', flowOf({ hall: {} }, ['a', 'hal']), /Unknown room "hal".*Did you mean "hall"/],
    ['an unreachable room', flowOf({ attic: {} }, ['a', 'z']), /"attic" cannot be reached from "a": no link/],
    [
      'a door that faces the wrong way',
      flowOf({}, ['z', 'a', { oneWay: true }]),
      /"z" cannot be reached.*\["z", "a"\]/,
    ],
    ['a lock with no key', flowOf({}, ['a', 'z', { lock: 'red' }]), /\["a", "z"\] needs the key "red", which no room/],
    ['a gate with no switch', flowOf({}, ['a', 'z', { switch: 'bars' }]), /needs the switch "bars"/],
    [
      'a key behind its lock',
      flowOf({ study: { key: 'red' } }, ['a', 'z', { lock: 'red' }], ['z', 'study']),
      /key "red" in "study" cannot be reached before the link \["a", "z"\]/,
    ],
    [
      'a pit',
      flowOf({ pit: {} }, ['a', 'z'], ['a', 'pit', { oneWay: true }]),
      /goes through the link \["a", "pit"\] can be stranded, with no way to "z"/,
    ],
    [
      'a drop that can be taken without the key',
      flowOf(
        { study: { key: 'red' }, pit: {} },
        ['a', 'study'],
        ['a', 'pit', { oneWay: true }],
        ['pit', 'z', { lock: 'red' }],
      ),
      /\["a", "pit"\] can be stranded/,
    ],
    [
      'a key that can be wasted',
      flowOf(
        { a: { role: 'start', key: 'small' }, closet: {} },
        ['a', 'closet', { lock: 'small' }],
        ['a', 'z', { lock: 'small' }],
      ),
      /spends the key "small" on the link \["a", "closet"\] can be stranded/,
    ],
    [
      'a key in an optional room',
      flowOf({ study: { key: 'red', optional: true } }, ['a', 'study'], ['a', 'z', { lock: 'red' }]),
      /without "study", the link \["a", "z"\] needs the key "red"/,
    ],
    ['no goal', { rooms: { a: { role: 'start' } }, links: [] }, /role "goal", but none/],
    ['two starts', flowOf({ b: { role: 'start' } }), /"a" and "b"/],
    ['an optional goal', flowOf({ z: { role: 'goal', optional: true } }), /"z", cannot be left out/],
    ['a link made twice', flowOf({}, ['a', 'z'], ['z', 'a']), /"z" and "a" are linked twice/],
    ['a link to itself', flowOf({}, ['a', 'a']), /"a" is linked to itself/],
    ['two doors in one', flowOf({}, ['a', 'z', { secret: true, oneWay: true }]), /both "secret" and "oneWay"/],
    ['a misspelt option', flowOf({}, ['a', 'z', { oneway: true }]), /Did you mean "oneWay"/],
    ['a bad size', flowOf({ b: { size: 2 } }), /"flow.rooms.b.size" must be/],
    ['a name that every object has', flowOf({}, ['a', 'toString']), /Unknown room "toString"/],
    ['501 rooms', flowOfGraph({ links: ring(501) }), /501 rooms.*at most 500/],
    ['101 links on a room', flowOfGraph({ links: seeds(101).map((room) => [0, room + 1]) }), /"r0" has 101 links.*100/],
    ['runs that add up to as many', flowOf({ b: { run: [1, 499] } }), /501 rooms.*at most 500/],
    ['a fault in one of several', [KEEP, flowOf({})], /"flow\[1\]": "z" cannot be reached/],
    ['an empty list', [], /"flow" must be a flow/],
  ])('for %s', (_, flow, message) => {
    expect(faultIn(flow)).toMatch(message);
  });

  it.each([
    [
      { flow: flowOf({ b: { prefabs: ['nook'] } }, ['a', 'b'], ['b', 'z']) },
      /"b" has 2 links, but too few doorways: "nook" can open 1/,
    ],
    [
      { flow: flowOf({ b: { prefabs: ['aren'] } }, ['a', 'b'], ['b', 'z']) },
      /"aren" of "flow.rooms.b". Did you mean "arena"/,
    ],
    [{ flow: flowOf({ b: { prefabs: ['aren'], optional: 0.001 } }, ['a', 'b'], ['a', 'z']) }, /Did you mean "arena"/],
    [
      { flow: [KEEP, { ...flowOf({ b: { prefabs: ['nook'] } }, ['a', 'b'], ['b', 'z']), weight: 0.001 }] },
      /"nook" can open 1/,
    ],
    [{ flow: KEEP, locks: 1 }, /leave out "locks"/],
    [{ include: ['arena'] }, /"include".*"prefabs"/],
    [{ stream: true }, /stream/],
    [{ generator: 'mixed', generators: ['flow', 'cave'] }, /"flow" lays out a whole floor/],
  ])('for %j', (config, message) => {
    expect(() => generate({ generator: 'flow', seed: 1, ...config })).toThrow(message);
  });

  it('for a room too small for its links', () => {
    const flow = flowOfGraph({ links: seeds(9).map((room) => [0, room + 1]) });
    flow.rooms.r0.size = 3;
    expect(() => generate({ generator: 'flow', flow })).toThrow(/"r0" has 9 links, but at 3 x 3 it has room for 8/);
  });

  it('or when a pass has taken its ground', () => {
    const passes = [definePass({ name: 'all', phase: 'reserve', run: (draft) => draft.reserve(draft) })];
    expect(() => generate({ generator: 'flow', passes })).toThrow(/a pass has reserved the ground of the room/);
  });
});

describe('a graph that cannot lie flat', () => {
  const cureOf = (flow) => JSON.parse(`[${/cannot lie flat.*without (.*)\.$/.exec(faultIn(flow))[1]}]`).map(String);

  it('is one of five rooms all linked, or of three each linked to three others', () => {
    const five = seeds(5).flatMap((room) => seeds(room).map((other) => [other, room]));
    const six = seeds(9).map((link) => [link % 3, 3 + Math.floor(link / 3)]);
    expect([five, six].map((links) => cureOf(flowOfGraph({ links })))).toEqual([['r3,r4'], ['r2,r5']]);
  });

  it('is cured without the links that are named, and by no fewer of them', () => {
    const random = new Random('crossing');
    for (const seed of seeds(15)) {
      const rooms = random.int(7, 14);
      // A triangulation has every link that can lie flat, so any more must cross.
      const { links } = rollPlanarGraph(random, rooms, 1);
      const absent = seeds(rooms)
        .flatMap((b) => seeds(b).map((a) => [a, b]))
        .filter((pair) => !links.map(String).includes(`${pair}`));
      const flow = flowOfGraph({ links: random.shuffle([...links, ...random.shuffle(absent).slice(0, 3)]) });
      const without = (cure) => ({ ...flow, links: flow.links.filter((link) => !cure.includes(`${link}`)) });
      const cure = cureOf(flow);
      checked({ flow: without(cure), seed });
      for (const kept of cure)
        expect(faultIn(without(cure.filter((link) => link !== kept)))).toMatch(/cannot lie flat/);
    }
  }, 60_000);
});

describe('the check of play', () => {
  /** Tries every step in every state, with no short cuts. */
  function isSound({ rooms, links }) {
    const states = new Map([['a', { room: 'a', done: [], next: [] }]]);
    for (const { room, done, next } of states.values()) {
      const go = (to, ...deeds) => {
        const all = [...new Set([...done, ...deeds])].sort();
        const name = [to, ...all].join();
        if (!states.has(name)) states.set(name, { room: to, done: all, next: [] });
        next.push(states.get(name));
      };
      if (rooms[room].key || rooms[room].switch) go(room, room);
      links.forEach(([from, to, { lock, switch: gate, oneWay, shortcut }], index) => {
        if (room !== from && (room !== to || oneWay)) return;
        const keys = done.filter((deed) => rooms[deed]?.key === lock).length;
        const opens = lock
          ? keys > done.filter((deed) => links[deed]?.[2].lock === lock).length
          : gate
            ? done.some((deed) => rooms[deed]?.switch)
            : !shortcut || room === from;
        if (opens || done.includes(index)) go(room === from ? to : from, ...(lock || shortcut ? [index] : []));
      });
    }
    const all = [...states.values()];
    const won = new Set(all.filter(({ room }) => room === 'z'));
    for (let size = 0; size < won.size;) {
      size = won.size;
      for (const state of all) if (state.next.some((other) => won.has(other))) won.add(state);
    }
    return won.size === all.length && new Set(all.map(({ room }) => room)).size === Object.keys(rooms).length;
  }

  it('passes just the flows that no order of play spoils, and those are then made', () => {
    const random = new Random('play');
    const doors = [
      {},
      {},
      {},
      { lock: 'small' },
      { lock: 'small' },
      { lock: 'red' },
      { switch: 's' },
      { oneWay: true },
      { oneWay: true },
      { shortcut: true },
    ];
    const prizes = [{}, { key: 'small' }, { key: 'small' }, { key: 'red' }, { switch: 's' }];
    let sound = 0;
    for (const seed of seeds(1200)) {
      const names = ['a', 'z', 'b', 'c', 'd', 'e'];
      const links = rollPlanarGraph(random, 6, 0.3).links.map((pair) => [
        ...random.shuffle(pair).map((room) => names[room]),
        random.pick(doors),
      ]);
      const rooms = Object.fromEntries(
        names.map((name, room) => [name, { ...random.pick(prizes), role: ['start', 'goal'][room] }]),
      );
      const flow = { rooms, links };
      const has = (prize, name) => !name || Object.values(rooms).some((room) => room[prize] === name);
      if (!links.every(([, , door]) => has('key', door.lock) && has('switch', door.switch))) continue;
      const fault = faultIn(flow);
      expect({ flow, isSound: !fault }).toEqual({ flow, isSound: isSound(flow) });
      if (!fault && ++sound) checked({ flow, seed });
    }
    expect(sound).toBeGreaterThan(100);
  }, 120_000);
});

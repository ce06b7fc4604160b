import fc from 'fast-check';
import { createWorld, findPath } from '../../../src/core';
import { ENDLESS, small } from './support';

const KINDS = {
  land: { generator: 'overworld', width: 56, height: 44, floors: 1 },
  wilds: { generator: 'overworld', ...ENDLESS, siteDistance: 25, floors: 1 },
  town: { generator: 'town', width: 32, height: 32, floors: 1 },
  keep: { width: 40, height: 30, locks: 1 },
  cave: { generator: 'cave', ...small },
  maze: { generator: 'maze', ...small, braid: 1, chambers: 0 },
  deep: { generator: 'cave', stream: { sight: 6, stairsAfter: { cells: 60 } } },
};

const place = fc.record({
  kind: fc.constantFrom(...Object.keys(KINDS)),
  floors: fc.integer({ min: 1, max: 3 }),
  parent: fc.nat(9),
});

const edit = fc.record({
  type: fc.constantFrom('add', 'remove', 'floors', 'kind', 'parent', 'rename', 'formerly', 'first'),
  target: fc.nat(9),
  place,
});

/** Each place hangs from an earlier one, so that all are linked. */
function planOf(places) {
  const entries = places.map(({ name, kind, floors, formerly }, index) => {
    const exits = places
      .filter(({ parent }, other) => other > 0 && parent % other === index)
      .map((other) => other.name);
    return [name, { floors, ...KINDS[kind], formerly, exits }];
  });
  return { seed: JSON.stringify(places), places: Object.fromEntries(entries) };
}

function applyEdit(places, { type, target, place: drawn }, name) {
  const old = places[target % places.length];
  const swap = (change) => places.map((each) => (each === old ? { ...old, ...change } : each));
  if (type === 'add') return [...places, { ...drawn, name }];
  if (type === 'first') return [{ ...drawn, name }, ...places];
  if (type === 'remove') return places.length > 1 ? places.filter((each) => each !== old) : places;
  if (type === 'rename') return swap({ name, formerly: [] });
  if (type === 'formerly') return swap({ name, formerly: [...(old.formerly ?? []), old.name] });
  return swap({ [type]: drawn[type] });
}

/** Walks from the player's position through every exit, opening locks, and returns the floors that it got to. */
function explore(world, plan, limit = Infinity) {
  const queue = [world.position ?? world.travel(world.start)];
  const seen = new Set([queue[0].place + queue[0].depth]);
  for (const { place: name, depth, ...from } of queue) {
    const level = world.level(name, depth);
    for (let x = from.x; level.awaitsStairs; x += 6) level.reveal({ x, y: from.y }, 6);
    for (const door of level.entities) if (door.variant === 'locked') level.update(door, { open: true });
    for (const exit of level.exits) {
      const { to } = exit.data;
      if (!to) {
        expect(exit.variant).toBe('gate');
        continue;
      }
      const floor = world.townOf(to.place) ?? to;
      expect(floor.depth).toBeLessThanOrEqual(plan.places[floor.place].floors);
      expect(findPath(level, from, exit)).not.toBeNull();
      // One storey of each town stands for the rest.
      if (exit.data.storey && exit !== level.exits.find(({ data }) => data.storey)) continue;
      if (seen.has(to.place + to.depth) || seen.size >= limit) continue;
      seen.add(to.place + to.depth);
      world.position = { place: name, depth, ...from };
      queue.push(world.travel(to));
    }
  }
  return queue.flatMap(({ place: name, depth }) => (world.townOf(name) ? [] : name + depth)).sort();
}

test('after any changes of plan, every floor can be walked to, no exit dangles and the game’s things stay', () => {
  const updates = fc.array(fc.tuple(fc.array(edit, { minLength: 1, maxLength: 3 }), fc.integer({ min: 1, max: 8 })), {
    minLength: 1,
    maxLength: 3,
  });
  const property = fc.property(fc.array(place, { minLength: 1, maxLength: 4 }), updates, (drawn, steps) => {
    let places = drawn.map((each, index) => ({ ...each, name: `p${index}` }));
    let [plan, names] = [planOf(places), places.length];
    let world = createWorld(plan);
    const flags = () => JSON.stringify(world.save()).split('"planted"').length - 1;
    for (const [edits, visits] of steps) {
      explore(world, plan, visits);
      const { place: name, depth, x, y } = world.position;
      world.level(name, depth).add({ kind: 'flag', x, y, data: { planted: flags() } });
      const [saved, planted] = [JSON.stringify(world.save()), flags()];
      for (const each of edits) places = applyEdit(places, each, `p${names++}`);
      world = createWorld((plan = planOf(places)), saved);
      expect(flags()).toBe(planted);
      expect(createWorld(plan, saved).save()).toEqual(world.save());
      expect(createWorld(plan, world.save()).changes).toEqual([]);
    }
    const all = Object.entries(plan.places).flatMap(([name, { floors }]) =>
      Array.from({ length: floors }, (_, at) => name + (at + 1)),
    );
    expect(explore(world, plan)).toEqual(all.sort());
  });
  fc.assert(property, {
    seed: Number(process.env.SEED ?? 12),
    numRuns: Number(process.env.RUNS ?? 40),
    endOnFailure: true,
  });
});

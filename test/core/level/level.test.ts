import { defineTerrain, DungeonError, levelFromAscii } from '../../../src/core';

const hall = () => levelFromAscii('######\n#@...#\n#.~T.#\n######');

function listen(level) {
  const heard = [];
  for (const name of ['terrain', 'add', 'move', 'update', 'remove'])
    level.on(name, (...args) => heard.push([name, ...args]));
  return heard;
}

test('terrain says what blocks steps and sight, and off the map is wall', () => {
  const level = hall();
  const facts = (x, y) => [level.terrainAt(x, y), level.isWalkable(x, y), level.isOpaque(x, y)];
  expect(facts(1, 1)).toEqual(['floor', true, false]);
  expect(facts(2.9, 2.1)).toEqual(['water', false, false]);
  expect(facts(3, 2)).toEqual(['tree', false, true]);
  for (const [x, y] of [[-1, 1], [7, 0], [1, 4], [NaN, 1]]) expect(facts(x, y)).toEqual(['wall', false, true]); // prettier-ignore
});

test('each change is announced once it is made', () => {
  const level = hall();
  const heard = listen(level);
  level.setTerrain(2, 2, 'bridge');
  level.setTerrain(2, 2, 'bridge');
  const chest = level.add({ kind: 'chest', x: 2, y: 1 });
  level.move(chest, 3, 1);
  level.update(chest, { gold: 5 });
  expect(chest).toEqual({ id: chest.id, kind: 'chest', variant: '', x: 3, y: 1, solid: true, data: { gold: 5 } });
  expect([level.entitiesAt(2, 1), level.entitiesAt(3, 1), level.entity(chest.id)]).toEqual([[], [chest], chest]);
  expect([level.remove(chest), level.remove(chest), level.entities]).toEqual([true, false, []]);
  expect(heard).toEqual([
    ['terrain', { x: 2, y: 2 }],
    ['add', chest],
    ['move', chest, { x: 2, y: 1 }],
    ['update', chest],
    ['remove', chest],
  ]);
});

test('no id is used twice, and entities may be removed while looping', () => {
  const level = hall();
  const ids = [1, 2, 3].map((x) => level.add({ kind: 'monster', x, y: 1 }).id);
  for (const entity of level.entities) level.remove(entity);
  expect(level.entities).toEqual([]);
  expect(ids).not.toContain(level.add({ kind: 'monster', x: 1, y: 1 }).id);
});

test('exits and stairs follow changes', () => {
  const level = hall();
  expect([level.exits, level.stairs]).toEqual([[], undefined]);
  const [up, down] = ['up', 'down'].map((variant, i) => level.add({ kind: 'exit', variant, x: 2 + i, y: 1 }));
  expect([level.exits, level.stairs]).toEqual([[up, down], down]);
  level.remove(down);
  expect([level.exits, level.stairs]).toEqual([[up], undefined]);
});

test('a wide door is on each cell of its doorway', () => {
  const level = hall();
  const door = level.add({ kind: 'door', x: 2, y: 1, data: { span: 2, axis: 'x' } });
  expect([level.entitiesAt(3, 1), level.toAscii({ x: 1, y: 1, width: 4, height: 1 })]).toEqual([[door], '@++.']);
  level.update(door, { axis: 'y' });
  expect([level.entitiesAt(3, 1), level.entitiesAt(2, 2)]).toEqual([[], [door]]);
});

test('update takes __proto__ as just a name', () => {
  const level = hall();
  const npc = level.add({ kind: 'npc', x: 2, y: 1 });
  level.update(npc, JSON.parse('{"__proto__": {"name": "x"}}'));
  expect([npc.data.name, Object.keys(npc.data)]).toEqual([undefined, ['__proto__']]);
});

test.each([
  [(level) => level.setTerrain(6, 1, 'floor'), /setTerrain: \(6, 1\) is off the 6 x 4 map/],
  [(level) => level.setTerrain(1.5, 1, 'floor'), /whole cells/],
  [(level) => level.setTerrain(1, 1, 'flor'), /Did you mean "floor"/],
  [(level) => level.add({ x: 1, y: 1 }), /needs a "kind"/],
  [(level) => level.add({ kind: 'door', x: 1, y: 1, data: { span: 1e9 } }), /"span"/],
  [(level) => level.move(hall().add({ kind: 'npc', x: 1, y: 1 }), 2, 1), /not on this level/],
  [(level) => level.toAscii({ x: 0, y: 0, width: 5000, height: 1 }), /at most 4096/],
  [(level) => level.on('revael', () => {}), /Did you mean "reveal"/],
])('a bad call is refused and changes nothing: %#', (call, message) => {
  const level = hall();
  const heard = listen(level);
  expect(() => call(level)).toThrow(DungeonError);
  expect(() => call(level)).toThrow(message);
  expect([level.toAscii(), heard]).toEqual([hall().toAscii(), []]);
});

describe('defineTerrain', () => {
  test('adds a terrain for setTerrain and for drawings', () => {
    defineTerrain({ name: 'mist', walkable: true, opaque: true, glyph: '"' });
    const level = levelFromAscii('#."#');
    level.setTerrain(0, 0, 'mist');
    expect([level.toAscii(), level.terrainAt(2, 0), level.isWalkable(0, 0), level.isOpaque(0, 0)]).toEqual([
      '"@"#',
      'mist',
      true,
      true,
    ]);
  });

  test.each([
    [{ name: 'wall', walkable: true }, /name of its own/],
    [{ name: 'lava' }, /"lava.walkable"/],
    [{ name: 'lava', walkable: false, glyph: '^^' }, /one character/],
    [undefined, /name of its own/],
  ])('refuses %j', (terrain, message) => expect(() => defineTerrain(terrain)).toThrow(message));
});

test('entities made from one template have data of their own, even if it is frozen', () => {
  const level = hall();
  const data = Object.freeze({ health: 3 });
  const [hurt, whole] = [2, 3].map((x) => level.add({ kind: 'monster', x, y: 1, data }));
  level.update(hurt, { health: 1 });
  expect([hurt.data, whole.data]).toEqual([{ health: 1 }, { health: 3 }]);
});

test.each([[['sword']], [null], ['gold']])('%j is refused as data, since no save could hold it', (data) => {
  const level = hall();
  const chest = level.add({ kind: 'chest', x: 2, y: 1 });
  expect(() => level.add({ kind: 'chest', x: 3, y: 1, data })).toThrow('A chest needs an object as "data"');
  expect(() => level.update(chest, data)).toThrow('A chest needs an object as "data"');
  expect(level.entities).toEqual([{ ...chest, data: {} }]);
});

test('a position with fractions finds the entities of the cell that it lies in', () => {
  const level = hall();
  const rat = level.add({ kind: 'monster', x: 3, y: 1 });
  expect([level.entitiesAt(2.5, 1.5), level.entitiesAt(3.5, 1.5)]).toEqual([[], [rat]]);
});

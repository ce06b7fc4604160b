import { generate, loadLevel, Prefab } from '../../src/core';
import { prefabFromTiled } from '../../src/tiled';
import { brokenPromises } from '../support/promises';
import { csvLayer, objectLayer, tmx, WALLS } from './support';
import { hallWith, layerOf, saying, TALL } from './support/hall';

const at = (x, y) => ({ x: 16 * x, y: 16 * y, width: 16, height: 16 });
const naming = (name, value) => ({ properties: [{ name, type: 'object', value }] });
const floorWith = (prefab, count = 1) => generate({ seed: 3, include: [{ prefab, count }], populate: false });
const allOf = (level, kind) => level.entities.filter((entity) => entity.kind === kind);

describe('a piece is placed with', () => {
  test.each([true, false])('things on its walls (paint: %s)', (paint) => {
    const things = ['torch', 'prop', 'chest', 'exit', 'npc'].map((type, y) => ({
      type,
      ...at(0, y + 1),
      ...saying({ ours: true }),
    }));
    const level = floorWith(hallWith([objectLayer(things)], {}, { paint }));
    expect(level.entities.filter(({ data }) => data.ours).map(({ mounted }) => mounted)).toEqual(Array(5).fill(true));
    expect(brokenPromises(level)).toEqual([]);
  });

  test('things that share a cell, whose art stays where it was drawn', () => {
    const piece = hallWith([objectLayer(['cup', 'jug'].map((name) => ({ name, gid: 3, ...at(2, 3) })))]);
    const [cup, jug] = piece.entities;
    expect([cup, jug]).toMatchObject([
      { x: 2, y: 2 },
      { x: 2, y: 1, data: { paintedTile: { place: { x: 0, y: 16 } } } },
    ]);
    expect(allOf(floorWith(piece), 'jug')).toHaveLength(1);
  });

  test('a thing outside its walls', () => {
    expect(allOf(floorWith(hallWith([objectLayer([{ type: 'sign', ...at(1, -2) }])])), 'sign')).toMatchObject([
      { mounted: true },
    ]);
  });

  test('one door, with its properties, where a wide one is drawn', () => {
    const door = { type: 'door', ...at(3, 0), width: 48, ...saying({ creaks: true }) };
    const level = floorWith(hallWith([objectLayer([door])]));
    const hall = level.rooms.find(({ name }) => name === 'hall');
    const doors = level
      .entitiesIn({ ...hall.interior, y: hall.interior.y - 1, height: 1 })
      .filter(({ kind }) => kind === 'door');
    expect(doors).toMatchObject([{ data: { creaks: true } }]);
  });

  test('someone behind a counter', () => {
    const counter = layerOf('Collision', (x, y) => x + y === 3 && 2);
    expect(allOf(floorWith(hallWith([counter, objectLayer([{ type: 'clerk', ...at(1, 1) }])])), 'clerk')).toMatchObject(
      [{ mounted: true }],
    );
  });
});

describe('a reference names the entity', () => {
  const objects = [
    {
      id: 7,
      type: 'lever',
      ...at(1, 1),
      properties: [{ name: 'opens', type: 'list', value: [8, 9, 99].map((value) => ({ type: 'object', value })) }],
    },
    { id: 8, type: 'grate', ...at(2, 4), ...naming('by', 7) },
    {
      id: 9,
      x: 88,
      y: 40,
      polyline: [
        { x: 0, y: 0 },
        { x: 0, y: 32 },
      ],
    },
  ];
  const piece = hallWith([objectLayer(objects)], naming('boss', 8));
  const isLinked = (level, lever) => {
    const [grate, route, gone] = lever.data.opens.map((id) => id && level.entity(id));
    expect([grate.kind, grate.data.by, route.data.outline.length, gone]).toEqual(['grate', lever.id, 2, null]);
    expect(Math.abs(grate.x - lever.x) + Math.abs(grate.y - lever.y)).toBe(4);
    return grate;
  };

  test('in the piece alone', () => void isLinked(piece.toLevel(), piece.toLevel().entities[0]));

  test.each([
    ['each included copy', () => floorWith(piece, 3)],
    [
      "copies of the piece's JSON, in a save",
      () => loadLevel(floorWith(new Prefab(JSON.parse(JSON.stringify(piece))), 3).save()),
    ],
    ['turned copies', () => floorWith(hallWith([objectLayer(objects)], naming('boss', 8), { paint: false }), 3)],
    [
      'a region of a mixed floor',
      () =>
        generate({
          generator: 'mixed',
          seed: 1,
          width: 90,
          height: 70,
          generators: ['cave', { generator: 'prefab', prefabs: [piece] }],
        }),
    ],
  ])('in %s', (_, make) => {
    const level = make();
    const levers = allOf(level, 'lever');
    expect(levers.length).toBeGreaterThan(1);
    for (const lever of levers) expect(isLinked(level, lever).id).toBe(level.roomAt(lever.x, lever.y).data.boss);
  });

  test('of a door and of the stairs, which keep their own properties', () => {
    const prefab = hallWith([
      objectLayer([
        {
          type: 'lever',
          ...at(1, 1),
          properties: [...naming('door', 2).properties, ...naming('stairs', 3).properties],
        },
        { id: 2, type: 'door', ...at(4, 0) },
        { id: 3, type: 'exit', ...at(6, 3), ...saying({ variant: 'down', cost: 5 }) },
      ]),
    ]);
    const level = floorWith(prefab);
    const { door, stairs } = allOf(level, 'lever')[0].data;
    expect([level.entity(door), level.entity(stairs)]).toMatchObject([
      { kind: 'door' },
      { variant: 'down', data: { cost: 5 } },
    ]);
  });
});

test('lists in XML hold values of any type', () => {
  const list = `<property name="loot" type="list"><item value="sword"/><item type="int" value="10"/>
    <item type="list"><item type="bool" value="true"/></item>
    <item type="class"><properties><property name="owner" type="object" value="1"/></properties></item></property>`;
  const chest = `<objectgroup><object id="1" type="chest" x="40" y="24"><properties>${list}</properties></object></objectgroup>`;
  const { entities } = prefabFromTiled(tmx(csvLayer('Walls', WALLS.data) + chest)).toLevel();
  expect(entities[0].data).toEqual({ loot: ['sword', 10, [true], { owner: 'e0' }] });
});

test('a tile object with properties is an entity on the cell that it stands on', () => {
  const chair = { gid: TALL, x: 32, y: 64, width: 16, height: 48, ...saying({ direction: 'up' }) };
  expect(hallWith([objectLayer([chair])]).entities).toMatchObject([
    { kind: 'object', x: 2, y: 3, data: { direction: 'up' } },
  ]);
});

test("what else a map says is its rooms' data", () => {
  const note = objectLayer([{ x: 8, y: 8, text: { text: 'Mind the step' } }], {
    name: 'Notes',
    ...saying({ by: 'Ada' }),
  });
  const piece = hallWith([note], { class: 'shrine', ...saying({ music: 'dirge', weight: 2 }) }, { data: { mine: 1 } });
  expect(floorWith(piece).rooms.find(({ name }) => name === 'hall').data).toEqual({
    class: 'shrine',
    music: 'dirge',
    mine: 1,
    layers: { Notes: { by: 'Ada' } },
    objects: [{ layer: 'Notes', text: 'Mind the step', outline: [{ x: 0, y: 0 }] }],
  });
});

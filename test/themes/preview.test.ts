import { blob47, cappedWalls, defineTheme, Painter, patch, previewOf, tinyDungeon, weighted } from '../../src/themes';
import { rowsOf, themeOf } from './support';

const indexesIn = ({ labels }) =>
  new Set(labels.filter(({ kind }) => kind === 'index').flatMap(({ text }) => text.split('\n').map(Number)));
const upTo = (length) => Array.from({ length }, (_, at) => at);

test('all 47 cases of a blob are shown in place, each under its index', () => {
  const theme = themeOf({ wall: blob47(0) });
  const preview = previewOf(theme);
  expect(preview.extras).toEqual([]);
  expect(indexesIn(preview)).toEqual(new Set([...upTo(47), 200]));
  const { walls } = rowsOf(new Painter(preview.level, theme));
  const onWalls = preview.labels.filter(({ kind, x, y }) => kind === 'index' && walls[y][x] >= 0);
  expect(onWalls.map(({ text }) => +text)).toEqual(onWalls.map(({ x, y }) => walls[y][x]));
});

test('walls are as thick as the theme needs, and what the shape misses is set out beside it', () => {
  const wall = cappedWalls({ cap: 0, inner: 9, face: weighted({ 13: 1e9, 17: 1 }), ends: [14, 15, 16] });
  const preview = previewOf(themeOf({ wall }, { roof: patch(20), entities: { 'npc.smith': 99 } }));
  expect(preview.extras.map(({ id }) => id).sort()).toEqual([16, 17]);
  expect(indexesIn(preview)).toEqual(new Set([...upTo(18), ...upTo(9).map((at) => at + 20), 99, 200]));
  expect(preview.level.entities).toMatchObject([{ kind: 'npc', variant: 'smith' }]);
});

test('a theme shows its own art, and a built-in one all of its', () => {
  const titles = (theme) => previewOf(theme).labels.flatMap(({ kind, text }) => (kind === 'title' ? text : []));
  expect(titles(themeOf({}, { extends: 'castle' }))).toEqual(['floor']);
  expect(titles(defineTheme({ extends: tinyDungeon('tiny') }))).toContain('wall');
  expect(titles('town')).toEqual(expect.arrayContaining(['wall', 'water', 'tree', 'roof']));
});

test('a theme with no floor, or with no terrain of its own, has a preview too', () => {
  expect(indexesIn(previewOf(themeOf({ floor: undefined, wall: 3, road: 4 })))).toEqual(new Set([3, 4]));
  expect(
    previewOf(themeOf({ floor: undefined }, { extends: 'cave', entities: { key: 1 } })).level.entities,
  ).toHaveLength(1);
});

test('the building under a roof has walls', () => {
  const { level } = previewOf('town');
  const [{ x, y }] = level.rooms;
  expect([level.terrainAt(x, y), level.terrainAt(x + 1, y + 1)]).toEqual(['wall', 'floor']);
});

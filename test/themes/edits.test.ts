import { levelFromAscii, loadLevel } from '../../src/core';
import { FLIP_X, Painter } from '../../src/themes';
import { _, rowsOf, SHEET, themeOf } from './support';

const OTHER = { ...SHEET, key: 'other' };

function drawEdited(edit, theme = themeOf({ wall: 1 })) {
  const level = levelFromAscii('.#');
  for (const x of [0, 1]) level.editTiles({ x, y: 0 }, edit);
  return rowsOf(new Painter(loadLevel(JSON.stringify(level.save())), theme));
}

test('an edit names its sheet, so it holds when the sheets change order, and waits under a theme without it', () => {
  const edit = { decor: { sheet: 'tiles', index: 7, flipX: true } };
  expect(drawEdited(edit).decor).toEqual([[7 | FLIP_X, 7 | FLIP_X]]);
  const reordered = themeOf({ floor: { tiles: 0, sheet: OTHER }, wall: 1 });
  expect(drawEdited(edit, reordered).decor[0][0]).toBe((256 + 7) | FLIP_X);
  expect(drawEdited(edit, themeOf({ wall: 1 }, { sheet: OTHER })).decor).toEqual([[_, _]]);
});

test.each([
  7,
  null,
  'decor',
  [{ sheet: 'tiles', index: 7 }],
  { decor: null },
  { decor: { sheet: 'tiles' } },
  { decor: { sheet: 'tiles', index: 256 } },
  { decor: { sheet: 'tiles', index: 1.5 } },
  { decor: { sheet: 'tiles', index: '7' } },
  { decor: { sheet: 'tiles', index: 7, rotation: 'left' } },
  { cellar: { sheet: 'tiles', index: 7 } },
  { ground: { sheet: 'tiles', index: 7, terrain: 'road' } },
  { walls: { sheet: null } },
  { walls: { sheet: 'tiles', index: 1, under: 'acid' } },
])('an edit that is malformed or out of date changes nothing: %j', (edit) => {
  expect(drawEdited(edit)).toEqual(drawEdited(undefined));
});

import { generate, levelFromAscii } from '../../../src/core';

test('reads whatever toAscii writes of a floor, traps and levers included', () => {
  const text = generate({ seed: 1, setPieces: ['trappedHall'] }).toAscii();
  expect(text).toContain('*');
  expect(levelFromAscii(text).toAscii()).toBe(text);
});

const DRAWING = ['#########', '#@.#..$.#', '#..+.,:>#', '##L#~=To#', '#nkm&<.E#', '####S####'].join('\n');

test('a drawing comes back as drawn', () => {
  const level = levelFromAscii(DRAWING);
  expect([level.toAscii(), level.width, level.height, level.start]).toEqual([DRAWING, 9, 6, { x: 1, y: 1 }]);
  expect(level.stairs).toMatchObject({ x: 7, y: 2 });
  expect(level.entitiesAt(6, 1)).toMatchObject([{ kind: 'chest', solid: true }]);
});

test('doors span the way that their wall runs', () => {
  const level = levelFromAscii(DRAWING);
  expect([level.entitiesAt(3, 2)[0].data.axis, level.entitiesAt(2, 3)[0].data.axis]).toEqual(['y', 'x']);
});

test('a generated level survives being written and read', () => {
  const text = generate({ seed: 3, locks: 1 }).toAscii();
  expect(levelFromAscii(text).toAscii()).toBe(text);
});

test('without an @, the start is the first free cell', () => {
  expect(levelFromAscii('####\n#$.#\n####').start).toEqual({ x: 2, y: 1 });
});

test('spaces and short rows are wall', () => {
  expect(levelFromAscii('#####\n#@ .#\n###').toAscii()).toBe('#####\n#@#.#\n#####');
});

test.each([
  ['CRLF', DRAWING.replaceAll('\n', '\r\n')],
  ['CR', DRAWING.replaceAll('\n', '\r')],
  ['a byte-order mark', `\uFEFF${DRAWING}`],
  ['blank lines around it', `\n \n${DRAWING}\n\n\t\n`],
  ['indentation', DRAWING.replace(/^/gm, '    ')],
  ['tab indentation', DRAWING.replace(/^/gm, '\t')],
  ['trailing spaces', DRAWING.replace(/$/gm, ' \u00a0')],
])('%s makes no difference', (_, text) => {
  expect(levelFromAscii(text).toAscii()).toBe(DRAWING);
});

test.each([
  ['', /empty/],
  [undefined, /must be text/],
  ['###\n#x#', /"x" at row 2, column 2/],
  ['#@@#', /second start at row 1, column 3/],
  ['###\n#\t#', /Row 2.*tabs/],
  ['#'.repeat(4097), /the most is 4096/],
])('a faulty drawing is refused: %#', (text, message) => {
  expect(() => levelFromAscii(text)).toThrow(message);
});

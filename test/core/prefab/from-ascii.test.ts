import { DungeonError, Prefab, prefabFromAscii } from '../../../src/core';

const ROWS = ['  ##+##', '###...#', '+..?.$#', '#.~~###', '#####'];
const CLEAN = ROWS.join('\n');

describe('prefabFromAscii', () => {
  it('reads terrain, outside cells, doorways, slots and entities', () => {
    const piece = prefabFromAscii(CLEAN);
    expect(piece).toMatchObject({
      width: 7,
      height: 5,
      doorways: [
        { x: 4, y: 0 },
        { x: 0, y: 2 },
      ],
      slots: [{ x: 3, y: 2 }],
      entities: [{ kind: 'chest', x: 5, y: 2, solid: true }],
    });
    expect(piece.terrain.slice(21, 35)).toEqual([
      ...['wall', 'floor', 'water', 'water', 'wall', 'wall', 'wall'],
      ...['wall', 'wall', 'wall', 'wall', 'wall', null, null],
    ]);
    expect(piece.toAscii()).toBe(CLEAN);
  });

  it.each([
    ['CRLF', ROWS.join('\r\n') + '\r\n'],
    ['bare CR', ROWS.join('\r')],
    ['a byte-order mark', `\uFEFF${CLEAN}`],
    ['blank lines around it', `\n  \n${CLEAN}\n\n \t\n`],
    ['indentation by spaces', ROWS.map((row) => `    ${row}`).join('\n')],
    ['indentation by tabs', ROWS.map((row) => `\t\t${row}`).join('\n')],
    ['ragged trailing spaces', ROWS.map((row, y) => row + ' '.repeat(y * 3)).join('\n')],
    ['no-break spaces', CLEAN.replaceAll(' ', '\u00a0')],
  ])('gives the same piece with %s', (_, text) => {
    expect(prefabFromAscii(text)).toEqual(prefabFromAscii(CLEAN));
  });

  it("takes the designer's own characters", () => {
    const piece = prefabFromAscii('#+###\n#B!w#\n#####', {
      legend: {
        B: { kind: 'monster', variant: 'ogre', data: { health: 9 }, terrain: 'bridge' },
        '!': { slot: 'loot' },
        w: 'water',
      },
    });
    expect(piece.entities).toMatchObject([{ kind: 'monster', variant: 'ogre', x: 1, y: 1, data: { health: 9 } }]);
    expect(piece.slots).toEqual([{ x: 2, y: 1, name: 'loot' }]);
    expect(piece.terrain.slice(6, 9)).toEqual(['bridge', 'floor', 'water']);
  });

  it('is the same piece after a trip through JSON', () => {
    const piece = prefabFromAscii(CLEAN, { tags: 'wet', count: [1, Infinity], slotRules: [{ kind: 'chest' }] });
    expect(new Prefab(JSON.parse(JSON.stringify(piece)))).toEqual(piece);
  });

  it('can be shown alone as a level', () => {
    expect(prefabFromAscii(CLEAN).toLevel().toAscii()).toBe('#######\n###@..#\n#....$#\n#.~~###\n#######');
  });

  it.each([
    ['#+#\n#X#', {}, /Unknown character "X" at row 2, column 2.*"legend"/],
    ['#+#\n#🔥#', {}, /Unknown character "🔥"/],
    [' \n', {}, /empty/],
    [undefined, {}, /must be text/],
    ['#'.repeat(257), {}, /257 x 1.*256/],
    [CLEAN, { wieght: 2 }, /Did you mean "weight"/],
    [CLEAN, { weight: -1 }, /"weight"/],
    [CLEAN, { count: [3, 1] }, /"count".*smaller first/],
    [CLEAN, { depth: 0 }, /"depth"/],
    [CLEAN, { rotate: 'yes' }, /"rotate"/],
    [CLEAN, { tags: [1] }, /"tags"/],
    [CLEAN, { legend: { ab: 'floor' } }, /single characters/],
    [CLEAN, { legend: { a: {} } }, /legend\.a/],
    [CLEAN, { legend: { '~': 'acid' } }, /Unknown terrain "acid"/],
    [CLEAN, { slotRules: [{ kind: 'chest', weight: NaN }] }, /slotRules\[0\]\.weight/],
  ])('refuses bad input %#, naming the piece and the cause', (text, options, cause) => {
    const read = () => prefabFromAscii(text, { name: 'well', ...options });
    expect(read).toThrow(DungeonError);
    expect(read).toThrow(/^Prefab "well": /);
    expect(read).toThrow(cause);
  });
});

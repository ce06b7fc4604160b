import fc from 'fast-check';
import { defineTerrain, DungeonError, generate, levelFromAscii } from '../../src/core';
import { type LdtkThemeOptions, themeFromLdtk } from '../../src/ldtk';
import { FLIP_X, FLIP_Y, INDEX_BITS, Painter } from '../../src/themes';
import { toPixels } from '../../src/tiled';
import { ANYTHING, autoLayer, group, intGrid, project, rule, tileset } from './projects';
import { RUINS, ruinsImage } from './ruins';

const rules = (...list: object[]) => project([intGrid([group('All', list)])]);
const levelOf = (rows: string) => levelFromAscii(rows.replaceAll(' ', '\n'));
const open = (side: number) => levelOf(Array(side).fill('.'.repeat(side)).join(' '));

/** What is drawn, from the bottom up. `x` and `y` are pixels. */
function tilesOf(painter: Painter, box = painter.level.bounds) {
  return painter.stamps.within(box).map(({ cell, x, y, look }) => {
    const flips = (look.flips & FLIP_X ? 'x' : '') + (look.flips & FLIP_Y ? 'y' : '');
    return { cell, x, y, tile: `${look.stamp.tile & INDEX_BITS}${flips}`, opacity: look.opacity, layer: look.layer };
  });
}

function draw(file: object, level = open(1), options?: LdtkThemeOptions) {
  return tilesOf(new Painter(level, themeFromLdtk(file, options)));
}

/** Rows of cells. Each is its tiles from the bottom up, joined by `+`, or `.` for none. */
function picture(file: object, rows: string, options?: LdtkThemeOptions) {
  const level = levelOf(rows);
  const cells = rows.split(' ').map((row) => [...row].map(() => []));
  for (const { cell, tile } of draw(file, level, options)) cells[cell.y][cell.x].push(tile);
  return cells.map((row) => row.map((tiles) => tiles.join('+') || '.').join(' '));
}

describe('patterns', () => {
  test('the first rule that matches has the cell', () => {
    expect(picture(rules(rule('??? ?#? ?-?', 1), rule('#', 2), rule('.', 3)), '## #. .~')).toEqual([
      '2 1',
      '1 3',
      '3 .',
    ]);
  });

  test('a value group stands for each of its values', () => {
    expect(picture(rules(rule('G', 1), rule('g', 2)), '#.~^')).toEqual(['2 2 1 1']);
  });

  test('a pattern of 9 x 9 sees its far corners', () => {
    const pattern = `~${'?'.repeat(79)}#`;
    const rows = ['~.........', ...Array(7).fill('..........'), '........#.'].join(' ');
    expect(draw(rules(rule(pattern, 1)), levelOf(rows)).map(({ cell }) => cell)).toEqual([{ x: 4, y: 4 }]);
  });

  test.each([
    [null, '. . 2'],
    [0, '2 . 2'],
    [1, '1 . 2'],
  ])('off the map is the value %p', (outOfBoundsValue, row) => {
    const file = rules(rule('??? ##? ???', 1, { outOfBoundsValue }), rule('??? -#? ???', 2, { outOfBoundsValue }));
    expect(picture(file, '#.#')).toEqual([row]);
  });

  test('a flipped rule flips its tile, and only one way matches unless it lets tiles stack', () => {
    const corner = (more) => rules(rule('#?? ?.? ???', 1, { flipX: true, flipY: true, ...more }));
    expect(picture(corner({}), '... .#. ...')).toEqual(['1xy . 1y', '. . .', '1x . 1']);
    expect(picture(corner({}), '#.# ... #.#')[1]).toBe('. 1 .');
    expect(picture(corner({ breakOnMatch: false }), '#.# ... #.#')[1]).toBe('. 1+1x+1y+1xy .');
  });

  test('any rules on any map draw what a plain reading of them says', () => {
    const codes = [...Array(12).fill(0), 1, -1, 2, -2, ANYTHING, -ANYTHING, 2000, -2000];
    const anyRule = fc.constantFrom(1, 3, 5, 7, 9).chain((size) =>
      fc.record({
        size: fc.constant(size),
        marks: fc.array(fc.tuple(fc.nat(size * size - 1), fc.constantFrom(...codes.slice(11))), { maxLength: 4 }),
        flipX: fc.boolean(),
        flipY: fc.boolean(),
        breakOnMatch: fc.boolean(),
        outOfBoundsValue: fc.constantFrom(null, 0, 1, 2),
      }),
    );
    const anyMap = fc.integer({ min: 1, max: 70 }).chain((width) => {
      const row = fc.string({ unit: fc.constantFrom(...'.#~^'), minLength: width, maxLength: width });
      return fc.array(row, { minLength: 1, maxLength: 10 });
    });
    const meets = (code: number, value: number) => {
      const named = Math.abs(code);
      return (named === ANYTHING ? value > 0 : named === 2000 ? value > 1 : value === named) === code > 0;
    };
    const property = fc.property(fc.array(anyRule, { minLength: 1, maxLength: 5 }), anyMap, (specs, rows) => {
      const list = specs.map(({ marks, ...more }, tile) => {
        const pattern = Object.assign(Array(more.size ** 2).fill(0), Object.fromEntries(marks));
        return { ...rule('?', tile, more), pattern };
      });
      const stackAt = (x: number, y: number) => {
        const stack = [];
        for (const [tile, { size, pattern, flipX, flipY, breakOnMatch, outOfBoundsValue }] of list.entries()) {
          const ways = ['', flipX && 'x', flipY && 'y', flipX && flipY && 'xy'].filter((way) => way !== false);
          const matching = ways.filter((way: string) =>
            pattern.every((code, at) => {
              const [dx, dy] = [(at % size) - (size >> 1), Math.floor(at / size) - (size >> 1)];
              const letter = rows[way.includes('y') ? y - dy : y + dy]?.[way.includes('x') ? x - dx : x + dx];
              const value = letter ? '.#~^'.indexOf(letter) : outOfBoundsValue;
              return code === 0 || (value !== null && meets(code, value));
            }),
          );
          stack.unshift(...matching.slice(0, breakOnMatch ? 1 : 4).map((way) => `${tile}${way}`));
          if (breakOnMatch && matching.length > 0) break;
        }
        return stack.join('+') || '.';
      };
      const expected = rows.map((row, y) => [...row].map((_, x) => stackAt(x, y)).join(' '));
      expect(picture(rules(...list), rows.join(' '))).toEqual(expected);
    });
    fc.assert(property, { seed: 1, numRuns: 80 });
  });
});

describe('what a rule puts down', () => {
  const placed = (file: object, level = levelOf('.... .#.. .... ....')) =>
    draw(file, level).map(({ tile, x, y }) => `${tile}@${x},${y}`);

  test('an opaque tile hides the rules after it, unless it is shifted or faded', () => {
    const stack = (more) => {
      const tilesets = [tileset({ cachedPixelData: { opaqueTiles: '001' } })];
      const list = [1, 2, 3].map((tile) => rule('#', tile, { breakOnMatch: false, ...more }));
      return picture(project([intGrid([group('All', list)])], [], { tilesets }), '#')[0];
    };
    expect([{}, { alpha: 0.5 }, { tileXOffset: 1 }].map(stack)).toEqual(['2+1', '3+2+1', '3+2+1']);
  });

  test('a stamp lies around its pivot as its tiles do on the sheet, and is mirrored with its rule', () => {
    const stamp = (rows, more) => placed(rules(rule(rows, [[1, 2, 10]], { tileMode: 'Stamp', ...more })));
    expect(stamp('#', {})).toEqual(['1@16,16', '2@32,16', '10@32,32']);
    expect(stamp('#', { pivotX: 0.5, pivotY: 1 })).toEqual(['1@8,0', '2@24,0', '10@24,16']);
    expect(stamp('??? #.? ???', { flipX: true })).toEqual(['1x@0,16', '1@32,16', '2@48,16', '10@48,32']);
  });

  test("a rule's offset is mirrored with it, and its layer's is not", () => {
    const list = [rule('??? #.? ???', 1, { flipX: true, tileXOffset: 3, tileYOffset: -2 })];
    expect(placed(project([intGrid([group('All', list)], { pxOffsetX: 5 })]))).toEqual(['1x@2,14', '1@40,14']);
  });

  test('a random offset takes every value of its range', () => {
    const range = { tileRandomXMin: -2, tileRandomXMax: 1, tileRandomYMin: 3, tileRandomYMax: 4 };
    const tiles = draw(rules(rule('.', 1, range)), open(12));
    const seen = (axis) => new Set(tiles.map((tile) => tile[axis] - 16 * tile.cell[axis]));
    expect([seen('x'), seen('y')]).toEqual([new Set([-2, -1, 0, 1]), new Set([3, 4])]);
  });

  test("layers are drawn from the last up, each with its opacity times its rule's", () => {
    const roof = autoLayer('Roof', [group('A', [rule('.', 1, { alpha: 0.5 })])], { displayOpacity: 0.5 });
    const file = project([
      roof,
      intGrid([group('B', [rule('.', 2)])]),
      autoLayer('Base', [group('C', [rule('.', 3)])]),
    ]);
    expect(draw(file, open(1), { overhead: 'Roof' })).toMatchObject([
      { tile: '3', opacity: 1, layer: 'ground' },
      { tile: '2', opacity: 1, layer: 'ground' },
      { tile: '1', opacity: 0.25, layer: 'overhead' },
    ]);
  });

  test('a rule from before LDtk 1.5 lists its tiles in another way', () => {
    const old = { tileRectsIds: undefined, tileIds: [1, 2], tileMode: 'Stamp' };
    expect(placed(rules(rule('#', [], old)))).toEqual(['1@16,16', '2@32,16']);
  });

  test('ids count a last column that the image cuts short, as LDtk does', () => {
    const file = project([intGrid([group('All', [rule('.', 9)])])], [], { tilesets: [tileset({ pxWid: 135 })] });
    expect(picture(file, '.')).toEqual(['8']);
  });
});

describe('where a rule applies', () => {
  const field = Array(4).fill('......').join(' ');

  test.each([
    [{ xModulo: 3, yModulo: 2, xOffset: 1, yOffset: 1 }, '...... .1..1. ...... .1..1.'],
    [{ xModulo: 3, checker: 'Horizontal' }, '1..1.. ..1..1 1..1.. ..1..1'],
    [{ xModulo: 2, yModulo: 2, checker: 'Vertical' }, '1...1. ..1... 1...1. ..1...'],
  ])('modulo and checker: %j', (more, rows) => {
    expect(picture(rules(rule('.', 1, more)), field).map((row) => row.replaceAll(' ', ''))).toEqual(rows.split(' '));
  });

  test('chance picks its share of the cells, and each tile is as likely as the next', () => {
    const tiles = draw(rules(rule('.', [1, 2], { chance: 0.3 })), open(60));
    expect(tiles.length / 3600).toBeCloseTo(0.3, 1);
    expect(tiles.filter(({ tile }) => tile === '1').length / tiles.length).toBeCloseTo(0.5, 1);
  });

  test('noise picks about half of the cells, in patches', () => {
    const tiles = draw(rules(rule('.', 1, { perlinActive: true, perlinScale: 0.1 })), open(100));
    const keys = new Set(tiles.map(({ cell }) => `${cell.x},${cell.y}`));
    expect(Math.abs(keys.size / 10_000 - 0.5)).toBeLessThan(0.1);
    expect(tiles.filter(({ cell }) => keys.has(`${cell.x + 1},${cell.y}`)).length / keys.size).toBeGreaterThan(0.8);
  });

  test('inactive rules and groups never apply, and optional groups when they are named', () => {
    const groups = [
      group('Off', [rule('.', 1)], { active: false }),
      group('Snow', [rule('.', 2)], { isOptional: true }),
      group('Plain', [rule('.', 3, { active: false }), rule('.', 4)]),
    ];
    const file = project([intGrid(groups)]);
    expect([picture(file, '.'), picture(file, '.', { groups: 'Snow' })]).toEqual([['4'], ['2']]);
    expect(() => themeFromLdtk(file, { groups: ['Snw'] })).toThrow('Did you mean "Snow"?');
  });

  test('a group asks for any or all of its biomes', () => {
    const needing = (tile, requiredBiomeValues, biomeRequirementMode) =>
      group('G', [rule('.', tile, { breakOnMatch: false })], { requiredBiomeValues, biomeRequirementMode });
    const layer = intGrid([needing(1, ['Ice', 'Cave'], 0), needing(2, ['Ice', 'Cave'], 1), needing(3, [], 0)], {
      biomeFieldUid: 5,
    });
    const enums = [{ identifier: 'Biome', values: ['Ice', 'Cave', 'Sand'].map((id) => ({ id })) }];
    const levelFields = [{ uid: 5, __type: 'Array<LocalEnum.Biome>', defaultOverride: { params: ['Sand'] } }];
    const file = project([layer], [], { enums, levelFields });
    const choices = [undefined, 'Sand', 'Cave', ['Cave', 'Ice']];
    expect(choices.map((biomes) => picture(file, '.', { biomes })[0])).toEqual(['3', '3', '3+1', '3+2+1']);
    expect(() => themeFromLdtk(file, { biomes: 'Moon' })).toThrow('Unknown biome "Moon"');
  });
});

describe('terrain', () => {
  const named = (...names: (string | null)[]) => {
    const intGridValues = names.map((identifier, at) => ({ value: at + 1, identifier }));
    return project([intGrid([group('All', [rule('#', 1), rule('~', 2), rule('.', 0)])], { intGridValues })]);
  };

  test.each([
    [['Walls', 'water'], undefined, '1 0 2'],
    [[null], undefined, '1 0 1'],
    [['floor'], undefined, '0 1 0'],
    [['stone', 'sea'], { wall: 'stone', water: 2 }, '1 0 2'],
    [['stone', 'sea'], { wall: 0, floor: 'Terrain.sea' }, '0 2 0'],
    [['walls', 'dirt'], { wall: 'dirt' }, '2 0 2'],
  ])('values %j with the option %j', (names, terrain, row) => {
    expect(picture(named(...names), '#.~', { terrain })).toEqual([row]);
  });

  test('a terrain with no value is drawn as floor or wall, or by the theme that is extended', () => {
    defineTerrain({ name: 'acid', walkable: false });
    const level = levelOf('#,~.');
    level.setTerrain(3, 0, 'acid');
    expect(draw(named('walls'), level).map(({ tile }) => tile)).toEqual(['0', '1', '1', '1']);
    expect(picture(named('walls'), '#.~T', { extends: 'forest' })[0]).toMatch(/^1 0 \./);
  });

  test('default features keep to the terrains that have values', () => {
    expect(themeFromLdtk(named('walls', 'lava')).spec.featureTerrains).toEqual(['wall', 'floor', 'lava']);
  });

  test("where no rule draws, the project's background shows, and a wall still has a tile to collide with", () => {
    const [level, theme] = [levelOf('#.'), themeFromLdtk(rules(rule('~', 1)))];
    const { data } = toPixels(level, theme, { images: { Ruins: ruinsImage() } });
    expect([...data.slice(0, 4), ...data.slice(-4)]).toEqual([16, 32, 48, 255, 16, 32, 48, 255]);
    expect([...new Painter(level, theme).paint(level.bounds)[1].slice(0, 2)].map((tile) => tile >= 0)).toEqual([
      true,
      false,
    ]);
  });
});

describe('a whole project', () => {
  const theme = themeFromLdtk(RUINS, { groups: 'Flowers' });
  const inside =
    ({ x, y, width, height }) =>
    (tile) =>
      tile.x > 16 * (x - 1) && tile.y > 16 * (y - 1) && tile.x < 16 * (x + width) && tile.y < 16 * (y + height);

  test('any part of a streamed level is drawn as it is within a larger part, below 0 too', () => {
    const painter = new Painter(generate({ generator: 'cave', seed: 3, stream: true }), theme);
    const whole = tilesOf(painter, { x: -40, y: -40, width: 80, height: 80 });
    for (const box of [
      { x: -33, y: -5, width: 35, height: 9 },
      { x: 7, y: -30, width: 1, height: 40 },
    ]) {
      expect(tilesOf(painter, box)).toEqual(whole.filter(inside(box)));
    }
    expect(whole.length).toBeGreaterThan(6400);
  });

  test('after an edit a painter draws what a new one does', () => {
    const level = generate({ seed: 3, width: 40, height: 30 });
    const painter = new Painter(level, theme);
    const before = tilesOf(painter);
    level.setTerrain(level.start.x + 1, level.start.y, 'water');
    expect(tilesOf(painter)).not.toEqual(before);
    expect(tilesOf(painter)).toEqual(tilesOf(new Painter(level, theme)));
  });

  test("the level's seed decides what chance picks", () => {
    const file = rules(rule('?', [1, 2, 3]));
    const [first, again, other] = ['a', 'a', 'b'].map((seed) => {
      const level = generate({ generator: 'maze', seed, width: 21, height: 21 });
      return draw(file, level).map(({ tile }) => tile);
    });
    expect(first).toEqual(again);
    expect(first).not.toEqual(other);
  });
});

test('rules that stack hundreds of tiles on every cell are refused as they are drawn', () => {
  const file = rules(...Array(500).fill(rule('?', 1, { breakOnMatch: false })));
  expect(() => draw(file, open(40))).toThrow('more than 64 tiles on the average cell');
});

test.each([
  ['no rules', project([intGrid()]), {}, 'has no auto-layer rules'],
  ['a misspelt option', RUINS, { group: 'Flowers' }, 'Did you mean "groups"?'],
  ['an unknown value', RUINS, { terrain: { wall: 'wals' } }, 'Did you mean "walls"?'],
  ['an unknown terrain', RUINS, { terrain: { wal: 1 } }, 'Unknown terrain "wal"'],
  ['a tile off its image', rules(rule('#', 64)), {}, 'group "All" on layer "Terrain" uses tile 64'],
  ['a far offset', rules(rule('#', 1, { tileXOffset: 9000 })), {}, 'the most is 16'],
  ['a short pattern', rules(rule('#', 1, { size: 3 })), {}, 'rules.0.pattern'],
  ['too many rules', rules(...Array(4001).fill(rule('#', 1))), {}, '4001 rules; the most is 4000'],
  [
    'a tileset with no image',
    { ...RUINS, defs: { ...RUINS.defs, tilesets: [tileset({ relPath: null })] } },
    {},
    'no image file',
  ],
])('it refuses %s', (_, file, options, message) => {
  expect(() => themeFromLdtk(file, options)).toThrow(DungeonError);
  expect(() => themeFromLdtk(file, options)).toThrow(message);
});

test('a layer with parallax is refused by name', () => {
  const file = project([intGrid([group('All', [rule('#', 1)])], { parallaxFactorY: 0.2 })]);
  expect(() => themeFromLdtk(file)).toThrow('Layer "Terrain" has parallax');
});

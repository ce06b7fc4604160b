import { DungeonError, generate, levelFromAscii } from '../../src/core';
import { dungeonTilesetII, NO_TILE, Painter, spriteAtlas, tinyDungeon } from '../../src/themes';
import { configFor } from '../../src/themes/presets';
import { tilesetOf } from '../../src/themes/tilesets';
import { SHEET, themeOf } from '../themes/support';

function lookOf(art) {
  const level = levelFromAscii('.n');
  return new Painter(level, themeOf({}, { entities: { npc: art } })).spriteOf(level.entities[0]);
}

const packed = (x) => ({ frame: { x, y: 4, w: 10, h: 20 }, rotated: false });
const PLACES = { bat_10: 30, bat_2: 20, batty: 90, bat_1: 10 };
const each = (write) => Object.entries(PLACES).map(([name, x]) => write(name, x));

test.each([
  ['rectangles', Object.fromEntries(each((name, x) => [name, { x, y: 4, width: 10, height: 20 }]))],
  ['lines', `\uFEFF# A comment\r\n${each((name, x) => `${name}  ${x} 4 10 20`).join('\r\n')}\r\n\r\n`],
  ['a JSON hash', { frames: Object.fromEntries(each((name, x) => [`${name}.png`, packed(x)])), meta: {} }],
  ['a JSON array as text', JSON.stringify({ frames: each((filename, x) => ({ filename, ...packed(x) })) })],
  ["Phaser's own JSON", { textures: [{ frames: each((filename, x) => ({ filename, ...packed(x) })) }] }],
  [
    'XML',
    `<TextureAtlas>${each((name, x) => `<SubTexture name='${name}.png' x="${x}" y="4" width="10" height="20"/>`)}`,
  ],
])('an atlas is read from %s, and numbered frames loop in order', (_, frames) => {
  const atlas = spriteAtlas(SHEET, frames);
  for (const { sprite } of [atlas, spriteAtlas(SHEET, atlas.json)]) {
    const boxes = (name) => lookOf(sprite(name)).frames.map(({ box }) => box);
    expect(boxes('bat')).toEqual([10, 20, 30].map((x) => ({ x, y: 4, width: 10, height: 20 })));
    expect(boxes(['batty', 'bat_2']).map(({ x }) => x)).toEqual([90, 20]);
  }
});

test("a frame keeps its trim and Aseprite's pace", () => {
  const frame = { ...packed(0), duration: 200, sourceSize: { w: 16, h: 32 }, spriteSourceSize: { x: 3, y: 12 } };
  const xml =
    '<SubTexture name="a &amp; caf&#xe9;" x="0" y="4" width="10" height="20" frameX="-3" frameY="-12" frameWidth="16" frameHeight="32"/>';
  const frames = [{ trim: [16, 32, 3, 12, 10, 20] }];
  expect(lookOf(spriteAtlas(SHEET, { frames: { a: frame } }).sprite('a'))).toMatchObject({ frameRate: 5, frames });
  expect(lookOf(spriteAtlas(SHEET, xml).sprite('a & café'))).toMatchObject({ frames });
});

test.each([
  ['bat 0 0 8 8', 'bta', /Did you mean "bat"|Choose from: bat/],
  ['bat 0 0 8', 'bat', /name x y width height/],
  ['bat 250 0 8 8', 'bat', /"npc" uses .* does not lie on sheet "tiles"/],
  ['bat -1 0 8 8', 'bat', /"frames.bat.x"/],
  ['{ "frames": ', 'bat', /not valid JSON/],
  ['', 'bat', /names no rectangle/],
  [undefined, 'bat', /"atlas"/],
  [{ frames: { bat: { ...packed(0), rotated: true } } }, 'bat', /rotation off/],
  [{ textures: [{}, {}] }, 'bat', /has 2 images/],
  ['a 0 0 1 1\n'.repeat(50_001), 'a', /50000 frames at most/],
  [' '.repeat(8_000_001), 'a', /8000000 characters/],
])('a faulty atlas is refused by name: %#', (frames, name, message) => {
  const use = () => lookOf(spriteAtlas(SHEET, frames).sprite(name));
  expect(use).toThrow(message);
  expect(use).toThrow(DungeonError);
});

describe.each([
  ['Tiny Dungeon', tinyDungeon('pack')],
  ['DungeonTileset II with low walls', dungeonTilesetII({ atlas: 'pack', lowWalls: 'pack walls' })],
  ['DungeonTileset II with high walls', dungeonTilesetII({ atlas: 'pack', highWalls: 'pack walls' })],
])('%s', (_, theme) => {
  test('draws a dungeon wholly in its own sheets, and shows all that blocks or can be used', () => {
    const [keys, unseen] = [new Set(), new Set()];
    const configs = [
      { locks: 2, secrets: 1 },
      ...['halls', 'cave', 'cavern', 'prefab', 'flow', 'maze', 'mixed'].map((generator) => ({ generator })),
    ];
    configs.forEach((config, seed) => {
      const level = generate({ seed, depth: 1 + seed, stairsUp: true, ...configFor(theme), ...config });
      const painter = Object.assign(new Painter(level, theme), { showsSecrets: true });
      for (const { look } of painter.stamps.within(level.bounds)) keys.add(look.sheet.key);
      for (const tile of new Set(painter.paint(level.bounds).flatMap((tiles) => [...tiles]))) {
        if (tile !== NO_TILE && !painter.stamps.isBlank(tile)) keys.add(tilesetOf(painter.tilesets, tile).key);
      }
      for (const entity of level.entities) {
        const look = painter.spriteOf(entity);
        const mayBeLeftOut = entity.mounted || (entity.kind === 'prop' && !entity.solid) || entity.variant === 'secret';
        if (look) keys.add(look.key);
        else if (!mayBeLeftOut) unseen.add(`${entity.kind}.${entity.variant}`);
      }
    });
    expect([[...keys].filter((key) => !key.startsWith('pack')), [...unseen]]).toEqual([[], []]);
  });
});

test("DungeonTileset II's people move, by the pack's names too", () => {
  const theme = dungeonTilesetII({ atlas: 'pack', lowWalls: 'walls' });
  const level = levelFromAscii('..');
  const look = new Painter(level, theme).spriteOf(level.add({ kind: 'monster', variant: 'ogre', x: 1, y: 0 }));
  expect(look.frames.map(({ box }) => box)).toEqual(
    [16, 48, 80, 112].map((x) => ({ x, y: 380, width: 32, height: 36 })),
  );
  expect(() => dungeonTilesetII({ atlas: 'pack' })).toThrow(/lowWalls/);
});

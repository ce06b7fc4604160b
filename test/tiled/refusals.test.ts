import { DungeonError } from '../../src/core';
import { prefabFromTiled } from '../../src/tiled';
import {
  FLOOR,
  from,
  gidsOf,
  objectLayer,
  ONE_LAYER,
  PACKERS,
  tileLayer,
  TILESET,
  tmj,
  tmx,
  tsx,
  WALLS,
} from './support';

describe('a map is refused for', () => {
  const packedWalls = (compression, data) => tmj([{ ...WALLS, encoding: 'base64', compression, data }]);
  const bomb = (compression) => packedWalls(compression, PACKERS[compression](Buffer.alloc(1e7)).toString('base64'));
  const zstd = (hex) => packedWalls('zstd', Buffer.from(`28b52ffd${hex}`, 'hex').toString('base64'));
  const external = tmx(undefined, '<tileset firstgid="1" source="a.tsx"/>');
  const nested = (depth) => (depth ? { type: 'group', layers: [nested(depth - 1)] } : WALLS);

  test.each([
    ['nothing marks walls', () => tmj([ONE_LAYER]), /Call a layer "walls".*"collides".*Its layers: "Room"/],
    ['a misspelt layer', tmj, /Did you mean "Walls"/, { walls: ['Wals'] }],
    ['a misspelt option', tmj, /Did you mean "walls"/, { wall: [] }],
    ['isometric', () => tmj(undefined, { orientation: 'isometric' }), /"isometric"; only orthogonal/],
    ['parallax', () => tmj([{ type: 'group', name: 'Far', parallaxx: 0.5, layers: [WALLS] }]), /"Far" has parallax/],
    ['a blend mode', () => tmj([{ ...WALLS, mode: 'multiply' }]), /"Walls" has the blend mode "multiply"/],
    [
      'an image in the file',
      () => tmx().replace(/<image [^>]*>/, '<image><data>AAAA</data></image>'),
      /"crypt" has its image inside/,
    ],
    [
      'a repeated image of no size',
      () => tmj([WALLS, { type: 'imagelayer', name: 'Fog', image: 'a.png', repeatx: true }]),
      /"Fog" repeats/,
    ],
    [
      'a tile with no image',
      () => tmj(undefined, { tilesets: [{ firstgid: 1, ...TILESET, image: '' }] }),
      /tile 0 of tileset "crypt", which has no image/,
    ],
    [
      'a reference to a slot',
      () =>
        tmj([WALLS, objectLayer([{ id: 4, type: 'slot' }])], {
          properties: [{ name: 'prize', type: 'object', value: 4 }],
        }),
      /names object 4 on layer "Things", but a slot/,
    ],
    [
      'a number that is none',
      () => tmx('<properties><property name="hp" type="int" value="x"/></properties>'),
      /"hp" should be a number/,
    ],
    ['a colour that is none', () => tmx().replace('<image', '<image trans="pink"'), /transparentcolor/],
    ['hexagonal', () => tmx().replace('orthogonal', 'hexagonal'), /"hexagonal"; only orthogonal/],
    ['no readFile', () => external, /tileset "a.tsx". Give a "readFile"/],
    [
      'a missing tileset',
      () => external,
      /Prefab "hall": .*tileset "a.tsx", which is missing/,
      { name: 'hall', ...from({}) },
    ],
    [
      'an unreadable tileset',
      () => external,
      /"a.tsx" could not be read: .*ENOENT/,
      { readFile: require('node:fs').readFileSync },
    ],
    ['a readFile that is not synchronous', () => external, /"a.tsx" must be the text/, { readFile: async () => tsx() }],
    ["a server's error page", () => external, /not a Tiled tileset/, from({ 'a.tsx': '<html></html>' })],
    ['no tileset', () => tmj(undefined, { tilesets: [] }), /tile 1, but has no tileset/],
    [
      'a tile past its sheet',
      () => tmj([FLOOR, tileLayer('Walls', gidsOf('#', 9))]),
      /tile 8 of tileset "crypt", which has 4/,
    ],
    ['a tileset in place of a map', tsx, /not a Tiled map/],
    ['a path in place of text', () => 'room.tmx', /must be the text of a Tiled file/],
    ['bytes in place of text', () => Buffer.from(tmx()), /must be the text/],
    ['cut-off XML', () => tmx().slice(0, 300), /damaged/],
    ['cut-off JSON', () => tmj().slice(0, 300), /damaged/],
    ['an entity that would expand', () => '<!DOCTYPE map [<!ENTITY a "b">]><map>&a;</map>', /damaged/],
    ['an unknown kind of layer', () => tmj([WALLS, { ...FLOOR, type: 'tiles' }]), /"type" cannot be "tiles"/],
    ['an empty map', () => tmj([]), /empty/],
    ['too few tiles', () => tmj([{ ...WALLS, data: [1] }]), /"Walls".* 1 tiles for its 20 cells/],
    ['a word for a tile', () => tmx().replace('2,', 'x,'), /other than a tile's number/],
    ['bad base64', () => packedWalls('', '@@'), /"Walls".*damaged data/],
    ['an unknown compression', () => packedWalls('lz4', ''), /"lz4"/],
    ['zlib that inflates hugely', () => bomb('zlib'), /inflates past/],
    ['gzip that inflates hugely', () => bomb('gzip'), /inflates past/],
    ['zstd that inflates hugely', () => zstd(`0038${'02001000'.repeat(50000)}03001000`), /inflates past/],
    ['zstd that asks for a gigabyte', () => zstd('00a00200100003001000'), /asks for 1073741824 bytes/],
    ['a huge layer', () => tmj([{ ...WALLS, width: 1e5, height: 1e5 }]), /at most 4000000 cells/],
    ['a wide piece', () => tmj([WALLS, { ...FLOOR, offsetx: 16e6 }]), /from 1 to 256/],
    ['a huge object', () => tmj([WALLS, objectLayer([{ type: 'slot', width: 1e9, height: 1e9 }])]), /from 1 to 256/],
    [
      'many large objects',
      () => tmj([objectLayer(Array(9000).fill({ type: 'slot', width: 4000, height: 4000 }))]),
      /at most 400000 cells under objects/,
    ],
    ['a long text', () => ' '.repeat(17e6), /the most is 16000000/],
    ['deep groups', () => tmj([nested(100)]), /nest more than 64/],
    ['millions of empty elements', () => tmx('<a/>'.repeat(3.9e6)), /at most 300000 elements/],
    ['millions of empty objects in JSON', () => `{"layers":[${'{},'.repeat(1e6)}{}]}`, /at most 300000 elements/],
    [
      'a tileset of empty elements',
      () => external,
      /at most 300000 elements/,
      { readFile: () => tsx('<a/>'.repeat(4e5)) },
    ],
    ['a million entities of XML', () => tmx('&amp;'.repeat(1e6)), /at most 500000 attributes/],
    ['millions of line ends', () => tmx('\r'.repeat(2e6)), /at most 1000000 line ends/],
    ['deep elements', () => tmx('<a>'.repeat(1e5) + '</a>'.repeat(1e5)), /nests too deep/],
    [
      'a deep property',
      () => tmj(undefined, { properties: { a: JSON.parse('['.repeat(99) + ']'.repeat(99)) } }),
      /"a" nests more than 32/,
    ],
    ['many layers', () => tmj(Array(1001).fill(objectLayer([]))), /at most 1000 layers/],
    [
      'many tilesets',
      () => tmj(undefined, { tilesets: Array(1001).fill({ firstgid: 1, source: 'a' }) }),
      /at most 1000 tilesets/,
    ],
    [
      'a large template that is used often',
      () => tmj([WALLS, objectLayer(Array(99).fill({ template: 'a' }))]),
      /at most 16000000 characters of properties/,
      { readFile: () => ({ object: { properties: { story: 'x'.repeat(1e6) } } }) },
    ],
  ])('%s', (_fault, text, message, options = {}) => {
    const read = (
      (given) => () =>
        prefabFromTiled(given, options)
    )(text());
    expect(read).toThrow(message);
    expect(read).toThrow(DungeonError);
  });
});

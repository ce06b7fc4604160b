import { levelFromAscii, loadLevel } from '../../src/core';
import { defineTheme } from '../../src/themes';
import { prefabFromTiled, tilesetFromTiled, toPixels, toTiled } from '../../src/tiled';
import { CRYPT_PIXELS, TILESET, tmj, tmx, tsx } from './support';

// The colour of the pixel at (2, 1) of the floor's tile, and of no other.
const keyed = (xml, hex = '100863') => xml.replace('<image', `<image trans="${hex}"`);
const images = { crypt: CRYPT_PIXELS };
const alphasAt = (level, theme, x, y) => {
  const { data, width } = toPixels(level, theme, { images });
  return [2, 3].map((across) => data[((y * 16 + 1) * width + x * 16 + across) * 4 + 3]);
};

test.each([
  ['XML', keyed(tmx())],
  ['XML with a #', keyed(tmx(), '#100863')],
  ['JSON', tmj(undefined, { tilesets: [{ firstgid: 1, ...TILESET, transparentcolor: '#100863' }] })],
])("a painted piece keeps its tileset's transparent colour, from %s, through a save and an export", (_, map) => {
  const level = loadLevel(JSON.stringify(prefabFromTiled(map).toLevel().save()));
  expect(alphasAt(level, undefined, 2, 1)).toEqual([0, 255]);
  expect(toTiled(level).tilesets.find(({ name }) => name === 'crypt').transparentcolor).toBe('#100863');
});

test('a theme takes it from a tileset, and the image is left as it was', () => {
  const floorOf = (xml) =>
    alphasAt(levelFromAscii('.'), defineTheme({ sheet: tilesetFromTiled(xml).sheet, terrain: { floor: 0 } }), 0, 0);
  expect(floorOf(keyed(tsx()))).toEqual([0, 255]);
  expect(floorOf(tsx())).toEqual([255, 255]);
});

test("pixels in a Buffer, as Node's PNG decoders give them, are left as they were", () => {
  const crypt = { ...CRYPT_PIXELS, data: Buffer.from(CRYPT_PIXELS.data) };
  const theme = defineTheme({ sheet: tilesetFromTiled(keyed(tsx())).sheet, terrain: { floor: 0 } });
  const alphaOf = ({ data, width }) => data[(width + 2) * 4 + 3];
  expect(alphaOf(toPixels(levelFromAscii('.'), theme, { images: { crypt } }))).toBe(0);
  expect(alphaOf(crypt)).toBe(255);
});

test('a transparent colour is a number', () => {
  const sheet = { key: 'crypt', transparentColor: '#ff00ff' };
  expect(() => defineTheme({ sheet, terrain: { floor: 0 } })).toThrow(/"transparentColor".*"#ff00ff"/);
});

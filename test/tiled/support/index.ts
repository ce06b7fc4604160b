import { deflateSync, gzipSync } from 'node:zlib';

/** Floor is tile 0 and wall tile 1; 2 is a chest, and 3 is water. */
export const ROOM = [' ####', '##..#', '#...#', '#####'];
export const gidsOf = (glyph, gid, rows = ROOM) => [...rows.join('')].map((each) => (glyph.includes(each) ? gid : 0));

export const TILESET = {
  name: 'crypt',
  image: 'crypt.png',
  imagewidth: 32,
  imageheight: 32,
  tilewidth: 16,
  tileheight: 16,
  columns: 2,
  tilecount: 4,
};

export const tileLayer = (name, data, rest = {}) => ({ type: 'tilelayer', name, width: 5, height: 4, data, ...rest });
export const objectLayer = (objects, rest = {}) => ({ type: 'objectgroup', name: 'Things', objects, ...rest });
export const FLOOR = tileLayer('Floor', gidsOf('.', 1));
export const WALLS = tileLayer('Walls', gidsOf('#', 2));

export const tmj = (layers = [FLOOR, WALLS], rest = {}) =>
  JSON.stringify({
    type: 'map',
    orientation: 'orthogonal',
    width: 5,
    height: 4,
    tilewidth: 16,
    tileheight: 16,
    tilesets: [{ firstgid: 1, ...TILESET }],
    layers,
    ...rest,
  });

export const tsx = (inner = '', attributes = '', image = 'crypt.png') =>
  `<tileset ${attributes} name="crypt" tilewidth="16" tileheight="16" tilecount="4" columns="2">
 <image source="${image}" width="32" height="32"/>${inner}
</tileset>`;

export const csvLayer = (name, gids) =>
  `<layer name="${name}" width="5" height="4">\n<data encoding="csv">\n${gids.join(',\n')}\n</data></layer>`;

export const tmx = (
  layers = csvLayer('Floor', FLOOR.data) + csvLayer('Walls', WALLS.data),
  tileset = tsx('', 'firstgid="1"'),
) =>
  `<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" orientation="orthogonal" width="5" height="4" tilewidth="16" tileheight="16">
${tileset}
${layers}
</map>
`;

/** A zstd frame of one stored block, since Node 20 cannot write zstd. */
function storedZstd(bytes) {
  const blockHeader = Buffer.from(Uint32Array.of((bytes.length << 3) | 1).buffer, 0, 3);
  return Buffer.concat([Buffer.from('28b52ffd0000', 'hex'), blockHeader, bytes]);
}

export const PACKERS = { '': (bytes) => bytes, zlib: deflateSync, gzip: gzipSync, zstd: storedZstd };

export const base64Of = (gids, compression) =>
  PACKERS[compression](Buffer.from(Uint32Array.from(gids).buffer)).toString('base64');

/** A 32 x 32 sheet in which no two pixels are alike, so that any wrong tile or flip shows. */
export const CRYPT_PIXELS = {
  width: 32,
  height: 32,
  data: Uint8ClampedArray.from(
    { length: 32 * 32 * 4 },
    (_, at) => [((at >> 2) % 32) * 8, (at >> 7) * 8, 99, 255][at % 4],
  ),
};

export const from = (files) => ({ readFile: (path) => files[path] });

export const ONE_LAYER = tileLayer(
  'Room',
  FLOOR.data.map((gid, at) => gid + WALLS.data[at]),
);

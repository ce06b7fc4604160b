import { Gunzip, strToU8, Unzlib } from 'fflate';
import { Decompress } from 'fzstd';
import { DungeonError, quote, unknownName } from '../core/base/errors';
import type { LayerFile } from './schema';

type Inflater = new (onData: (bytes: Uint8Array) => void) => { push(bytes: Uint8Array, final: boolean): void };

const INFLATERS: Record<string, Inflater> = { zlib: Unzlib, gzip: Gunzip, zstd: Decompress };

/** Input is fed in slices this long, so that data which inflates hugely is stopped early. */
const SLICE = 1024;
const ZSTD_MAGIC = 0xfd2fb528;
const LARGEST_ZSTD_WINDOW = 1 << 27;

/** The `cells` gids of a layer or of one of its chunks, in any of Tiled's encodings. */
export function decodeGids(data: string | number[], cells: number, layer: LayerFile): ArrayLike<number> {
  const fail = (fault: string): DungeonError => new DungeonError(`Layer ${quote(layer.name)} of the map ${fault}.`);
  if (typeof data === 'string' && layer.encoding === 'base64') {
    const { compression } = layer;
    if (compression && !Object.hasOwn(INFLATERS, compression)) {
      throw unknownName('layer compression', compression, Object.keys(INFLATERS));
    }
    try {
      const packed = strToU8(atob(data), true);
      if (compression === 'zstd') checkZstdWindows(packed);
      const bytes = compression ? inflate(packed, INFLATERS[compression], cells * 4) : packed;
      if (bytes.length !== cells * 4) throw new Error(`it does not hold its ${cells} cells`);
      return new Uint32Array(bytes.buffer, 0, cells);
    } catch (error) {
      throw fail(`has damaged data: ${(error as Error).message}`);
    }
  }
  const [gids, count] = typeof data === 'string' ? readCsv(data, cells) : [data, data.length];
  if (count !== cells) throw fail(`has ${count} tiles for its ${cells} cells`);
  const bad = gids.findIndex((gid) => typeof gid !== 'number' || gid !== gid >>> 0);
  if (bad >= 0) throw fail(`has something other than a tile's number in cell ${bad + 1}`);
  return gids;
}

/** The first numbers of a text, and how many it has in all. */
function readCsv(text: string, wanted: number): [numbers: Float64Array, count: number] {
  const numbers = new Float64Array(wanted);
  const word = /[^\s,]+/g;
  let count = 0;
  for (; count < wanted; count++) {
    const found = word.exec(text);
    if (!found) return [numbers, count];
    numbers[count] = Number(found[0]);
  }
  while (word.test(text)) count++;
  return [numbers, count];
}

function inflate(packed: Uint8Array, Inflater: Inflater, size: number): Uint8Array {
  const bytes = new Uint8Array(size);
  let length = 0;
  const inflater = new Inflater((part) => {
    if (length + part.length > size) throw new Error(`it inflates past the ${size} bytes of its cells`);
    bytes.set(part, length);
    length += part.length;
  });
  for (let at = 0; at < packed.length; at += SLICE) {
    inflater.push(packed.subarray(at, at + SLICE), at + SLICE >= packed.length);
  }
  return bytes.subarray(0, length);
}

/** The decoder allocates whatever a frame's header asks for, up to 2 GB, before it gives any output. */
function checkZstdWindows(packed: Uint8Array): void {
  const view = new DataView(packed.buffer);
  for (let at = 0; at + 13 <= packed.length; at++) {
    if (view.getUint32(at, true) !== ZSTD_MAGIC) continue;
    const flags = packed[at + 4];
    const isOneSegment = (flags & 0x20) !== 0;
    const statedSize = flags >> 7 ? view.getUint32(at + 5 + [0, 1, 2, 4][flags & 3], true) : 0;
    const window = isOneSegment ? statedSize : 2 ** (10 + (packed[at + 5] >> 3));
    if (window > LARGEST_ZSTD_WINDOW) throw new Error(`it asks for ${window} bytes to inflate in`);
  }
}

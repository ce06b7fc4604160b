import { strToU8, zlibSync } from 'fflate';
import type { Pixels } from '../themes/sheet';

const SIGNATURE = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];
const EIGHT_BIT_RGBA = [8, 6, 0, 0, 0];

/** The bytes of a PNG file. Node has no encoder of its own, and servers export maps too. */
export function toPng({ width, height, data }: Pixels): Uint8Array<ArrayBuffer> {
  const rowBytes = width * 4;
  // Each row starts with a 0, which says that it is not filtered.
  const rows = new Uint8Array((rowBytes + 1) * height);
  for (let y = 0; y < height; y++) rows.set(data.subarray(y * rowBytes, (y + 1) * rowBytes), y * (rowBytes + 1) + 1);
  return Uint8Array.from([
    ...SIGNATURE,
    ...chunk('IHDR', [...bigEndian(width), ...bigEndian(height), ...EIGHT_BIT_RGBA]),
    ...chunk('IDAT', [...zlibSync(rows)]),
    ...chunk('IEND', []),
  ]);
}

function chunk(name: string, content: number[]): number[] {
  const body = [...strToU8(name), ...content];
  let check = -1;
  for (const byte of body) {
    check ^= byte;
    for (let bit = 0; bit < 8; bit++) check = (check >>> 1) ^ (check & 1 ? 0xedb88320 : 0);
  }
  return [...bigEndian(content.length), ...body, ...bigEndian(~check)];
}

function bigEndian(value: number): number[] {
  return [24, 16, 8, 0].map((shift) => (value >>> shift) & 255);
}

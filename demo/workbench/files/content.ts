import type { Pixels } from 'phaser-dungeon';

const MOST_BYTES = 32_000_000;
const LONGEST_IMAGE_SIDE = 4096;

/** What a file held when it was dropped: an image or a text. Saving the file again does not change it. */
export interface Content {
  readonly bytes: Uint8Array<ArrayBuffer>;
  readonly pixels?: Pixels;
  readonly text?: string;
}

const EXPORT_IT = 'which a browser cannot draw. Export it as a PNG, and drop that.';

/** Files that people drop by mistake, known by their first bytes or else by their names. */
const UNREADABLE: [start: RegExp | undefined, name: RegExp, cause: string][] = [
  [/^8BPS/, /\.ps[db]$/i, `It is a Photoshop document, ${EXPORT_IT}`],
  [undefined, /\.(ase|aseprite)$/i, `It is an Aseprite document, ${EXPORT_IT}`],
  [/^gimp xcf/, /\.(xcf|kra|ora|pyxel|clip|tiff?|tga)$/i, `It is an image editor's document, ${EXPORT_IT}`],
  [/^(PK\W{2}|Rar!|7z¼)/, /\.(zip|rar|7z|gz|tar)$/i, 'It is an archive. Unpack it, and drop the files in it.'],
];

const IMAGE_START = /^(.PNG|GIF8|ÿØÿ|RIFF....WEBP)/s;
const IMAGE_NAME = /\.(png|gif|jpe?g|webp|bmp|avif)$/i;

/** Throws an error that says what the file is, if it is neither an image nor a text. */
export async function readContent(file: File): Promise<Content> {
  const start = new TextDecoder('latin1').decode(await bytesOf(file.slice(0, 16)));
  const isImage = IMAGE_START.test(start);
  const unreadable = UNREADABLE.find(([bytes, name]) => bytes?.test(start) || (!isImage && name.test(file.name)));
  if (unreadable) throw new Error(unreadable[2]);
  if (file.size === 0) throw new Error('It is empty.');
  if (file.size > MOST_BYTES) throw new Error(`It is past the limit of ${MOST_BYTES / 1e6} MB.`);
  const bytes = await bytesOf(file);
  if (!isImage && !IMAGE_NAME.test(file.name)) return { bytes, text: readText(bytes) };
  // A PNG states its size, and a huge one would take long to unpack.
  const header = new DataView(bytes.buffer);
  if (start.startsWith('PNG', 1) && start.endsWith('IHDR') && bytes.length >= 24)
    checkSize(header.getUint32(16), header.getUint32(20));
  return { bytes, pixels: await readPixels(bytes) };
}

async function bytesOf(blob: Blob): Promise<Uint8Array<ArrayBuffer>> {
  try {
    return new Uint8Array(await blob.arrayBuffer());
  } catch {
    throw new Error('It could not be read: it is a folder, or it was moved or changed as it was dropped.');
  }
}

function checkSize(width: number, height: number): void {
  if (Math.max(width, height) > LONGEST_IMAGE_SIDE)
    throw new Error(`It is ${width} x ${height} pixels, and the limit is ${LONGEST_IMAGE_SIDE} a side.`);
}

async function readPixels(bytes: Content['bytes']): Promise<Pixels> {
  const bitmap = await createImageBitmap(new Blob([bytes])).catch(() => {
    throw new Error('It is not an image that a browser can read. It may be damaged, or only partly saved.');
  });
  const { width, height } = bitmap;
  checkSize(width, height);
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })!;
  context.drawImage(bitmap, 0, 0);
  return { width, height, data: context.getImageData(0, 0, width, height).data };
}

/** Heeds the byte-order mark of a file that was saved as UTF-16. */
function readText(bytes: Uint8Array): string {
  const encoding = { '255,254': 'utf-16le', '254,255': 'utf-16be' }[bytes.subarray(0, 2).join()];
  const text = new TextDecoder(encoding).decode(bytes);
  if (text.includes('\0')) throw new Error('It is not an image, a text room, or a file of Tiled or LDtk.');
  return text;
}

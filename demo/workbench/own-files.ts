import { type Prefab, prefabFromAscii } from 'phaser-dungeon/core';
import { prefabFromTiled, type TiledPrefabOptions, type TiledSheet, tilesetFromTiled } from 'phaser-dungeon/tiled';
import { messageOf } from '../common/dom';
import type { Picture } from './job';

const MOST_BYTES = 32_000_000;
const LONGEST_IMAGE_SIDE = 4096;
const IMAGE = /\.(png|gif|jpe?g|webp|bmp)$/i;
const TILED = /\.(tm[xj]|ts[xj]|t[xj]|xml|json)$/i;

/** What the dropped files come to. */
export interface OwnFiles {
  prefabs: Prefab[];
  /** The images of painted pieces, by their texture keys. */
  images: Record<string, Picture>;
  /** `file` is its Tiled tileset if it has one, and else its image. */
  tileset?: { picture: Picture; tiled?: TiledSheet; file: File };
  /** A line for each file: what it became, or why it could not be used. */
  notes: { text: string; isFault: boolean }[];
}

/** A browser gives no folders, so files find one another by name alone. */
const nameOf = (path: string): string => path.split(/[\\/]/).at(-1)!.toLowerCase();

/** Reads all the files together, so that a map, its tileset and their image may be dropped in any order. */
export async function readOwnFiles(files: readonly File[], walls?: TiledPrefabOptions['walls']): Promise<OwnFiles> {
  const own: OwnFiles = { prefabs: [], images: Object.create(null), notes: [] };
  const [pictures, texts] = [new Map<string, Picture>(), new Map<string, string>()];
  const fault = (file: File, error: unknown): void =>
    void own.notes.push({ text: `${file.name}: ${messageOf(error)}`, isFault: true });
  for (const file of files) {
    try {
      if (file.size > MOST_BYTES) throw new Error(`It is past the limit of ${MOST_BYTES / 1e6} MB.`);
      if (IMAGE.test(file.name)) pictures.set(nameOf(file.name), await readPicture(file));
      else texts.set(nameOf(file.name), await readText(file));
    } catch (error) {
      fault(file, error);
    }
  }
  const pictureAt = (path: string): Picture => {
    const picture = pictures.get(nameOf(path));
    if (!picture) throw new Error(`It needs the image "${path}". Drop that too.`);
    return picture;
  };
  const use = (file: File, text: string): string => {
    const isTiled = TILED.test(file.name);
    if (isTiled && /<template\b|"type"\s*:\s*"template"/.test(text)) return 'a template';
    if (isTiled && !/<map\b|"layers"\s*:/.test(text)) {
      const tiled = tilesetFromTiled(text, 'tiles');
      own.tileset = { picture: pictureAt(tiled.image), tiled, file };
      return 'a tileset';
    }
    const name = file.name.replace(/\.\w+$/, '');
    const readFile = (path: string): string | undefined => texts.get(nameOf(path));
    const prefab = isTiled ? prefabFromTiled(text, { name, readFile, walls }) : prefabFromAscii(text, { name });
    for (const tile of prefab.paint?.flat() ?? []) if (tile) own.images[tile.sheet.name] = pictureAt(tile.sheet.image);
    own.prefabs.push(prefab);
    return `a room of ${prefab.width} x ${prefab.height}`;
  };
  for (const file of files) {
    const [picture, text] = [pictures.get(nameOf(file.name)), texts.get(nameOf(file.name))];
    if (picture && !own.tileset?.tiled) own.tileset = { picture, file };
    if (!picture && text === undefined) continue;
    try {
      own.notes.push({ text: `${file.name}: ${picture ? 'an image' : use(file, text!)}`, isFault: false });
    } catch (error) {
      fault(file, error);
    }
  }
  return own;
}

async function readPicture(file: File): Promise<Picture> {
  const bitmap = await createImageBitmap(file);
  const { width, height } = bitmap;
  if (Math.max(width, height) > LONGEST_IMAGE_SIDE)
    throw new Error(`A side is past the limit of ${LONGEST_IMAGE_SIDE} pixels.`);
  const context = new OffscreenCanvas(width, height).getContext('2d')!;
  context.drawImage(bitmap, 0, 0);
  return { file, width, height, data: context.getImageData(0, 0, width, height).data };
}

/** Unlike `file.text()`, this heeds the byte-order mark of a file that was saved as UTF-16. */
function readText(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
}

import { Source, toCode } from '../code';
import type { Picture, Reading } from '../files/library';
import { roomNameOf, wallsOf } from '../files/readers';
import type { KeptFile } from '../state/work';

/** The files that some rooms or a theme need: as the page has them, and as the lines of `preload` that load them. */
export interface Assets {
  readonly loads: readonly string[];
  /** By their texture keys. */
  readonly images: Readonly<Record<string, Picture>>;
}

export function joinAssets(parts: readonly (Assets | undefined)[]): Assets {
  return {
    loads: [...new Set(parts.flatMap((part) => part?.loads ?? []))],
    images: Object.fromEntries(parts.flatMap((part) => Object.entries(part?.images ?? {}))),
  };
}

/** As code. A file's name may hold characters that mean something in an address. */
export const addressOf = (name: string): string => toCode(`assets/${name.replace(/[%?#]/g, encodeURIComponent)}`);

export const loadText = (name: string): string => `this.load.text(${toCode(name)}, ${addressOf(name)});`;

export const cachedText = (name: string): string => `this.cache.text.get(${toCode(name)})`;

/** The image is loaded under the name of its file. */
export function assetsOfImage(picture: Picture): Assets {
  const { name } = picture;
  return { loads: [`this.load.image(${toCode(name)}, ${addressOf(name)});`], images: { [name]: picture } };
}

export function assetsOfRooms(file: KeptFile, reading: Reading): Assets & { rooms: Source[] } {
  const { kind, rooms = [], images = {} } = reading;
  const name = roomNameOf(file);
  if (kind === 'text room') {
    const code = `prefabFromAscii(${cachedText(file.name)}, ${toCode({ name })})`;
    return { images, loads: [loadText(file.name)], rooms: [new Source(rooms[0], () => code)] };
  }
  const options = file.walls ? `, ${toCode({ walls: wallsOf(file) })}` : '';
  return {
    images,
    loads: [`loadPrefab(this, ${toCode(name)}, ${addressOf(file.name)}${options});`],
    rooms: [new Source(rooms[0], () => `getPrefab(this, ${toCode(name)})`)],
  };
}

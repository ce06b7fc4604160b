import { Source, toCode } from '../code';
import type { Picture, Reading } from '../files/library';
import { roomNameOf, wallsOf } from '../files/rooms';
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
const addressOf = (name: string): string => toCode(`assets/${name.replace(/[%?#]/g, encodeURIComponent)}`);

export const loadText = (name: string): string => `this.load.text(${toCode(name)}, ${addressOf(name)});`;

export const cachedText = (name: string): string => `this.cache.text.get(${toCode(name)})`;

/** The image is loaded under the name of its file. */
export function assetsOfImage(picture: Picture): Assets {
  const { name } = picture;
  return { loads: [`this.load.image(${toCode(name)}, ${addressOf(name)});`], images: { [name]: picture } };
}

export function assetsOfProject({ name, images = {} }: Reading): Assets {
  return { images, loads: [`loadLdtk(this, ${toCode(name)}, ${addressOf(name)});`] };
}

/** A call that reads what `loadLdtk` has loaded. Options that say nothing are left out. */
export function projectCall(getter: string, { name }: Reading, options: Record<string, object | undefined>): string {
  const given = Object.entries(options).filter(([, value]) => Object.keys(value ?? {}).length > 0);
  return `${getter}(this, ${toCode(name)}${given.length > 0 ? `, ${toCode(Object.fromEntries(given))}` : ''})`;
}

export function assetsOfRooms(file: KeptFile, reading: Reading): Assets & { rooms: Source } {
  const { kind, rooms = [], images = {}, project } = reading;
  const name = roomNameOf(file);
  const source = (code: string): Source => new Source(rooms, () => code);
  if (project) {
    const levels = rooms.length < project.levelCount ? rooms.map((room) => room.name) : undefined;
    const code = `...${projectCall('getLdtkPrefabs', reading, { terrain: project.terrain, levels })}`;
    return { ...assetsOfProject(reading), rooms: source(code) };
  }
  if (kind === 'text room') {
    const code = `prefabFromAscii(${cachedText(file.name)}, ${toCode({ name })})`;
    return { images, loads: [loadText(file.name)], rooms: source(code) };
  }
  const options = file.walls ? `, ${toCode({ walls: wallsOf(file) })}` : '';
  const loads = [`loadPrefab(this, ${toCode(name)}, ${addressOf(file.name)}${options});`];
  return { images, loads, rooms: source(`getPrefab(this, ${toCode(name)})`) };
}

import { type Prefab, prefabFromAscii, Random } from 'phaser-dungeon/core';
import { piecesOf } from 'phaser-dungeon/kit';
import { prefabFromTiled, sheetsOf, type TiledPrefabOptions } from 'phaser-dungeon/tiled';
import type { KeptFile } from '../state/work';
import type { Content } from './content';
import type { Library, Reading } from './library';

/** Says what a file comes to, or throws the reason why it cannot be used. */
export type Reader = (file: KeptFile, content: Content, library: Library) => Omit<Reading, 'name'>;

/** The floor that asks the least of a room. A room that does not suit it suits none. */
const EASIEST_FLOOR = {
  width: Infinity,
  height: Infinity,
  passageWidth: 1,
  minWall: { width: 1, height: 1 },
  depth: 1,
};

export const readTextRoom: Reader = (file, { text = '' }, library) => {
  const isProse = text.replace(/\P{L}/gu, '').length > text.replace(/\s/g, '').length / 2;
  if (isProse) throw new Error('It is text, but not a drawing of a room, in which # is wall and . is floor.');
  return asRoom(prefabFromAscii(text, { name: roomNameOf(file) }), library);
};

export const readMap: Reader = (file, { text }, library) => {
  const readFile = (path: string): string => library.text(path) ?? missing(path);
  return asRoom(prefabFromTiled(text!, { name: roomNameOf(file), walls: wallsOf(file), readFile }), library);
};

export const roomNameOf = ({ name }: KeptFile): string => name.replace(/\.\w+$/, '');

/** A number is the index of a tile, and anything else the name of a layer. */
export function wallsOf({ walls }: KeptFile): TiledPrefabOptions['walls'] {
  return walls?.map((name) => (/^\d+$/.test(name) ? Number(name) : name));
}

/** Whether a file's rooms go into the level. A project with rules is first of all a theme. */
export function usesRooms({ isLeftOut }: KeptFile, { rooms, isTheme }: Reading): boolean {
  return !!rooms && !(isLeftOut ?? isTheme);
}

/** Throws if a floor with these settings could not hold the room. With none, if no floor could. */
export function checkRoom(room: Prefab, settings: object = {}): void {
  piecesOf(room, { ...EASIEST_FLOOR, ...settings, random: new Random('check') });
}

function missing(path: string): never {
  throw new Error(`It needs "${path}". Drop that too.`);
}

function asRoom(room: Prefab, library: Library): ReturnType<Reader> {
  checkRoom(room);
  return { about: `a room of ${room.width} x ${room.height}`, rooms: [room], images: imagesOf(room, library) };
}

function imagesOf(room: Prefab, library: Library): Reading['images'] {
  return Object.fromEntries(
    sheetsOf(room).map(({ name, image, imageWidth: width, imageHeight: height }) => [
      name,
      library.picture(image, { width, height }),
    ]),
  );
}

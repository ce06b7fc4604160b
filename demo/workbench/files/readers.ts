import { tilesetFromTiled } from 'phaser-dungeon/tiled';
import type { Content } from './content';
import { readProject } from './ldtk';
import { type Reader, readMap, readTextRoom } from './rooms';

export type Kind = 'image' | 'text room' | 'map' | 'tileset' | 'project' | 'part';

export function kindOf(name: string, { text }: Content): Kind {
  if (text === undefined) return 'image';
  if (/\.tm[xj]$/i.test(name)) return 'map';
  if (/\.ldtkl$/i.test(name)) return 'part';
  if (/\.ldtk$/i.test(name) || /"app"\s*:\s*"LDtk"/.test(text)) return 'project';
  if (!/\.(ts[xj]|t[xj]|xml|json)$/i.test(name)) return 'text room';
  if (/<map\b|"layers"\s*:/.test(text)) return 'map';
  // Templates and collections of images are read by the maps that use them.
  return /<template\b|"type"\s*:\s*"template"|\bcolumns(="|"\s*:\s*)0\b/.test(text) ? 'part' : 'tileset';
}

export const READERS: Record<Kind, Reader> = {
  image: (_, { pixels }) => ({ about: `an image of ${pixels!.width} x ${pixels!.height}`, isTheme: true }),
  'text room': readTextRoom,
  map: readMap,
  tileset(_, { text }, library) {
    const tileset = tilesetFromTiled(text!);
    return { about: `a tileset of ${library.picture(tileset.image, tileset.sheet.size).name}`, tileset };
  },
  project: readProject,
  part: () => ({ about: 'a part of a map or a project' }),
};

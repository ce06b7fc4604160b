import type { Prefab } from 'phaser-dungeon/core';
import { filesOfLdtk, prefabsFromLdtk, themeFromLdtk } from 'phaser-dungeon/ldtk';
import { faultOf } from './faults';
import type { Library } from './library';
import { checkRoom, type Reader } from './rooms';

/** What can be chosen in an LDtk project. */
export interface Project {
  /** Its IntGrid values. */
  readonly values: readonly string[];
  /** The names of its optional groups of rules. */
  readonly groups: readonly string[];
  readonly hasBiomes: boolean;
  /** The IntGrid value of each terrain, where its name does not say. */
  readonly terrain: Readonly<Record<string, string>>;
  readonly levelCount: number;
}

interface Definitions {
  tilesets?: { identifier: string; pxWid: number; pxHei: number }[];
  layers?: { biomeFieldUid?: number | null; autoRuleGroups?: { name: string; isOptional?: boolean }[] }[];
}

/** A project is a theme if it has rules, and each of its levels that has a doorway is a room. */
export const readProject: Reader = (file, { text }, library) => {
  const { levels, images, values } = filesOfLdtk(text!);
  const missing = [...levels, ...images.map(({ image }) => image)].filter((path) => !library.has(path));
  if (missing.length > 0)
    throw new Error(`It needs "${missing.join('", "')}". Drop ${missing.length > 1 ? 'those' : 'that'} too.`);
  const json = JSON.parse(text!);
  const { tilesets = [], layers = [] }: Definitions = json.defs;
  const pictures = images.map(({ name, image }) => {
    const { pxWid: width = 0, pxHei: height = 0 } = tilesets.find(({ identifier }) => identifier === name) ?? {};
    return [name, library.picture(image, { width, height })];
  });
  const groups = layers.flatMap(({ autoRuleGroups = [] }) => autoRuleGroups);
  const isTheme = groups.length > 0;

  const read = (terrain: Project['terrain']): unknown =>
    isTheme ? themeFromLdtk(json, { terrain }) : levelsOf(json, terrain, library);
  // Where no name says what a wall is, the first value is a start that the artist can change.
  const terrain = file.mapping?.values ?? (faultOf(() => read({})) && values[0] ? { wall: values[0] } : {});
  let all: Prefab[] = [];
  const readFault = faultOf(() => (all = levelsOf(json, terrain, library)));
  const faults = all.map((room) => faultOf(() => checkRoom(room)));
  const rooms = all.filter((_, at) => !faults[at]);
  const fault = readFault ?? faults.find(Boolean);
  const count = readFault ? 'Its levels cannot be rooms.' : `${rooms.length} of ${all.length} levels can be rooms.`;
  return {
    about: `an LDtk project${isTheme ? ' with rules' : ''}. ${count} ${fault ?? ''}`.trim(),
    isFaulty: !isTheme && rooms.length === 0,
    isTheme,
    rooms: rooms.length > 0 ? rooms : undefined,
    images: Object.fromEntries(pictures),
    project: {
      values,
      groups: [...new Set(groups.flatMap(({ name, isOptional }) => (isOptional ? name : [])))],
      hasBiomes: layers.some(({ biomeFieldUid }) => typeof biomeFieldUid === 'number'),
      terrain,
      levelCount: all.length,
    },
  };
};

function levelsOf(json: object, terrain: Project['terrain'], library: Library): Prefab[] {
  return prefabsFromLdtk(json, { terrain, readFile: (path) => library.text(path) });
}

import { DungeonError, quote } from '../core/base/errors';
import { checkPieceSize } from '../core/kit/prefab/prefab';
import type { PaintSheet } from '../core/model/paint';
import type { NamedImage } from '../files/loading';
import { checkFile, type ReadFile, readReferred, resolvePath } from '../files/reading';
import { checkCount } from './limits';
import {
  type LevelFile,
  levelSchema,
  levelSizeSchema,
  type ProjectFile,
  projectSchema,
  type TilesetDef,
} from './schema';

/** A level as its project lists it, with its layers or the path of the file that has them. */
export type LevelEntry = ProjectFile['levels'][number];

/** The files and values that a project refers to. Paths are relative to its folder. */
export interface LdtkFiles {
  /** The paths of its level files, if the project saves its levels separately. */
  readonly levels: readonly string[];
  /** Each tileset's image, and the key that its texture must have. */
  readonly images: readonly NamedImage[];
  /** What `terrain` may name: each IntGrid value as `'Layer.value'`. */
  readonly values: readonly string[];
}

/** A `.ldtk` file. */
export class Project {
  readonly defs: ProjectFile['defs'];
  /** The default background colour, as `0xrrggbb`. */
  readonly background: number;
  /** The levels of all its worlds. */
  readonly levels: readonly LevelEntry[];
  private readonly sheets = new Map<TilesetDef, PaintSheet>();

  constructor(given: string | object) {
    const content = parseJson(given, 'project');
    if (!('defs' in content)) {
      const hint = 'layerInstances' in content ? 'This is one level: give the .ldtk file' : 'It has no "defs"';
      throw new DungeonError(`The file is not an LDtk project. ${hint}.`);
    }
    const { defs, levels, worlds, defaultLevelBgColor } = checkFile(projectSchema, content, 'project', 'LDtk');
    this.defs = defs;
    this.background = defaultLevelBgColor;
    const ofWorlds = worlds.flatMap(({ identifier: world, levels }) =>
      // Each world numbers its levels from 0, so their names need the world's name to be unique.
      levels.map((level) => (worlds.length > 1 ? { ...level, identifier: `${world}.${level.identifier}` } : level)),
    );
    this.levels = [...levels, ...ofWorlds];
    const rules = defs.layers.flatMap((layer) => layer.autoRuleGroups.flatMap((group) => group.rules));
    checkCount(this.levels.length, 'levels');
    checkCount(defs.layers.flatMap((layer) => layer.intGridValues).length, 'IntGrid values');
    checkCount(defs.entities.length, 'kinds of entity');
    checkCount(rules.length, 'rules');
    const tiles = rules.reduce((sum, rule) => sum + (rule.tileIds ?? rule.tileRectsIds.flat()).length, 0);
    checkCount(tiles, 'tiles in its rules');
  }

  get files(): LdtkFiles {
    return {
      levels: this.levels.flatMap((level) => pathOf(level) ?? []),
      images: [
        ...this.defs.tilesets.flatMap(({ identifier, relPath }) => (relPath ? imageOf(relPath, identifier) : [])),
        ...[...new Set(this.levels.map(({ bgRelPath }) => bgRelPath))].flatMap((path) => (path ? imageOf(path) : [])),
      ],
      values: this.defs.layers.flatMap((layer) =>
        layer.intGridValues.map(({ identifier, value }) => `${layer.identifier}.${identifier || value}`),
      ),
    };
  }

  /** The values of the enums that its layers take their biomes from. */
  get biomes(): string[] {
    const { layers, levelFields, enums, externalEnums } = this.defs;
    const fields = levelFields.filter(({ uid }) => layers.some((layer) => layer.biomeFieldUid === uid));
    const names = new Set(fields.map(({ __type }) => /Enum\.(\w+)/.exec(__type)?.[1]));
    const used = [...enums, ...externalEnums].filter(({ identifier }) => names.has(identifier));
    return used.flatMap(({ values }) => values.map(({ id }) => id));
  }

  readLevel(entry: LevelEntry, gridSize: number, readFile?: ReadFile): LevelFile {
    const path = pathOf(entry);
    const name = path === undefined ? 'level' : `level file "${path}"`;
    const content = path === undefined ? entry : parseJson(readReferred(readFile, path, name, 'project'), name);
    const { pxWid, pxHei } = checkFile(levelSizeSchema, content, name, 'LDtk');
    const size = { width: Math.ceil(pxWid / gridSize), height: Math.ceil(pxHei / gridSize) };
    checkPieceSize(size);
    return { ...size, ...checkFile(levelSchema, content, name, 'LDtk') };
  }

  tileset(uid: number | undefined): TilesetDef | undefined {
    return this.defs.tilesets.find((tileset) => tileset.uid === uid);
  }

  /** The sheet of a tileset that `user`, such as `Layer "Walls"`, draws from. One tileset always gives the same object. */
  sheetOf(tileset: TilesetDef, user: string): PaintSheet {
    const { identifier: name, relPath, pxWid, pxHei, tileGridSize, padding, spacing } = tileset;
    if (!relPath) {
      throw new DungeonError(
        `${user} draws from tileset ${quote(name)}, which has no image file. Give it one in LDtk.`,
      );
    }
    const sheet = this.sheets.get(tileset) ?? {
      ...imageOf(relPath, name),
      imageWidth: pxWid,
      imageHeight: pxHei,
      tileWidth: tileGridSize,
      tileHeight: tileGridSize,
      margin: padding,
      spacing,
    };
    this.sheets.set(tileset, sheet);
    return sheet;
  }
}

/** The level files and images that a project needs, for a program that loads them itself. */
export function filesOfLdtk(text: string | object): LdtkFiles {
  return new Project(text).files;
}

/** An image with no name of its own, such as a level's background, is named after its path. */
export function imageOf(path: string, name = path): NamedImage {
  return { name, image: resolvePath('', path) };
}

function pathOf({ layerInstances, externalRelPath }: LevelEntry): string | undefined {
  return !layerInstances && externalRelPath ? resolvePath('', externalRelPath) : undefined;
}

function parseJson(given: unknown, name: string): object {
  const refuse = (got: string): DungeonError =>
    new DungeonError(`The ${name} must be the text of an LDtk file, JSON in UTF-8, but got ${got}.`);
  if (typeof given !== 'string') {
    // Promises and lists are objects too.
    if (Object.prototype.toString.call(given) === '[object Object]') return given as object;
    throw refuse(ArrayBuffer.isView(given) ? 'bytes' : quote(given));
  }
  checkCount(given.length, 'characters', `The ${name}`);
  // This also drops a byte-order mark.
  const text = given.trim();
  if (!text.startsWith('{')) throw refuse(quote(text));
  checkCount(countOf('{', text) + countOf('[', text), 'objects and lists', `The ${name}`);
  checkCount(countOf(',', text), 'values', `The ${name}`);
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw new DungeonError(`The ${name} is damaged: ${(cause as Error).message.split('\n')[0]}`, { cause });
  }
}

function countOf(letter: string, text: string): number {
  let count = 0;
  for (let at = text.indexOf(letter); at >= 0; at = text.indexOf(letter, at + 1)) count++;
  return count;
}

import { parseRecord, refuse } from '../core/base/check';
import { DungeonError, unknownName } from '../core/base/errors';
import { findTerrain, knownTerrains, type TerrainName } from '../core/model/terrain';
import type { Project } from './project';
import type { LayerDef } from './schema';

const WALL_NAMES = /^(wall|collision|solid)s?$/i;

/**
 * An IntGrid value by its name or number, or as `'Layer.value'`. 0 is an empty cell. A layer's name stands for every
 * value on it.
 */
export type LdtkValue = string | number;

export interface TerrainOption {
  /**
   * For each terrain, the IntGrid values that stand for it. A value that is named after a terrain, such as `walls` or
   * `water`, need not be listed.
   */
  terrain?: { readonly [name in TerrainName]?: LdtkValue | readonly LdtkValue[] };
}

/** A value of a layer. On a layer of tiles, a cell with a tile has the value 1. */
interface Mark {
  readonly layer: LayerDef;
  readonly value: number;
  readonly name: string;
}

/** Says which terrain each IntGrid value stands for, and the other way round. */
export class Legend {
  /** The terrain of a cell with no value. */
  readonly empty: string = 'floor';
  /** The layer whose grid becomes the level's grid. */
  readonly main: LayerDef;
  /** The values of each terrain. Those given in the options come first. */
  private readonly marks = new Map<string, Mark[]>();

  constructor(project: Project, { terrain = {} }: TerrainOption) {
    const all = project.defs.layers.flatMap(marksOf);
    for (const [name, given] of Object.entries(parseRecord(terrain, 'terrain'))) {
      if (given === undefined) continue;
      findTerrain(name);
      const values = [given].flat();
      if (values.includes(0) && ![...this.marks.keys()].includes(this.empty)) this.empty = name;
      this.marks.set(
        name,
        values.flatMap((value) => (value === 0 ? [] : find(value, all, project, `terrain.${name}`))),
      );
    }
    const taken = [...this.marks.values()].flat();
    const spare = all.filter((mark) => mark.layer.type === 'IntGrid' && !taken.includes(mark));
    const known = knownTerrains().map(({ name }) => name);
    const meant = new Map(spare.map((mark) => [mark, terrainNamedBy(mark, known)]));
    for (const name of known) {
      const marks = spare.filter((mark) => meant.get(mark) === name);
      if (marks.length > 0) this.marks.set(name, [...(this.marks.get(name) ?? []), ...marks]);
    }
    if (!this.marks.has('wall')) {
      // Some artists draw the floor, and leave the walls empty.
      if (this.marks.get('floor')?.length && this.empty === 'floor') this.empty = 'wall';
      else if (spare.length !== 1 || meant.get(spare[0])) throw noWalls(project);
      this.marks.set('wall', this.empty === 'wall' ? [] : spare);
    }
    const [first] = ['wall', 'floor', ...this.marks.keys()].flatMap((name) => this.marks.get(name) ?? []);
    if (!first) throw noWalls(project);
    this.main = first.layer;
  }

  /** The terrains that have a value of their own. */
  get terrains(): string[] {
    return [...new Set(['wall', 'floor', ...this.marks.keys()])];
  }

  /** The terrain of each value of a layer that stands for one. */
  terrainsOn(layer: LayerDef): Map<number, string> {
    const pairs = [...this.marks].flatMap(([name, marks]) =>
      marks.filter((mark) => mark.layer === layer).map(({ value }) => [value, name] as const),
    );
    return new Map(pairs.reverse());
  }

  /**
   * The value of a terrain on a layer. A terrain with no value of its own gets that of floor, or of wall if it blocks.
   */
  valueOn(layer: LayerDef, name: string, walkable: boolean): number {
    const marks = this.marks.get(name) ?? this.marks.get(walkable ? 'floor' : 'wall');
    return marks?.find((mark) => mark.layer === layer)?.value ?? 0;
  }
}

function marksOf(layer: LayerDef): Mark[] {
  if (layer.type === 'Tiles') return [{ layer, value: 1, name: '' }];
  return layer.type === 'IntGrid'
    ? layer.intGridValues.map(({ value, identifier }) => ({ layer, value, name: identifier }))
    : [];
}

function find(given: unknown, all: readonly Mark[], project: Project, option: string): Mark[] {
  if (typeof given !== 'string' && typeof given !== 'number')
    throw refuse(option, 'the name or number of an IntGrid value', given);
  const isGiven = (text: string): boolean => text !== '' && text.toLowerCase() === String(given).toLowerCase();
  const found = [
    all.filter(({ name }) => isGiven(name)),
    all.filter(({ layer, value }) => layer.type === 'IntGrid' && isGiven(`${value}`)).slice(0, 1),
    all.filter(({ layer, value, name }) => [name, value].some((end) => isGiven(`${layer.identifier}.${end}`))),
    all.filter(({ layer }) => isGiven(layer.identifier)),
  ].find((marks) => marks.length > 0);
  if (found) return found;
  const names = all.flatMap(({ name }) => name || []);
  throw unknownName('IntGrid value', given, [...new Set([...names, ...project.files.values])]);
}

function terrainNamedBy({ layer, name }: Mark, terrains: readonly string[]): string | undefined {
  const named = (text: string): string | undefined =>
    terrains.find((terrain) => [terrain, `${terrain}s`].some((form) => form.toLowerCase() === text.toLowerCase())) ??
    (WALL_NAMES.test(text) ? 'wall' : undefined);
  return named(name || layer.identifier);
}

function noWalls({ files: { values } }: Project): DungeonError {
  return new DungeonError(
    'Nothing in the project says what a wall is. Call an IntGrid value "walls", or name a value or a layer in the ' +
      `"terrain" option, as in { wall: 1 }. Its values: ${values.join(', ') || 'none'}.`,
  );
}

import { parseBoolean, parseRecord } from '../core/base/check';
import { aboutPiece, Prefab, PREFAB_OPTIONS, type PrefabOptions } from '../core/kit/prefab/prefab';
import type { ReadFile } from '../files/reading';
import { hasPoints, valuesOf } from './fields';
import { Legend, type TerrainOption } from './legend';
import { LevelPaint } from './level-paint';
import { groundOf } from './level-terrain';
import { withThings } from './level-things';
import { checkCount } from './limits';
import { namesAmong, type OverheadOption, overheadTest } from './options';
import { Project } from './project';

/** The options that a level may set with fields of the same names. */
const FIELD_OPTIONS = ['weight', 'tags', 'count', 'depth', 'rotate', 'mirror'];

export interface LdtkPrefabOptions extends Omit<PrefabOptions, 'name'>, TerrainOption, OverheadOption {
  /** Gives the text of a separate level file, by its path from the project's folder. */
  readFile?: ReadFile;
  /** The identifiers of the levels to read, in the order wanted. All by default. */
  levels?: string | readonly string[];
  /**
   * Whether to keep the artist's tiles: true by default. Without them the theme draws each prefab, and it may be
   * rotated.
   */
  paint?: boolean;
}

/** A prefab for each level of a project, named after it. Give the text of a `.ldtk` file, or its parsed JSON. */
export function prefabsFromLdtk(text: string | object, options: LdtkPrefabOptions = {}): Prefab[] {
  return prefabsOf(new Project(text), options);
}

export function prefabsOf(project: Project, options: LdtkPrefabOptions): Prefab[] {
  const shared = PREFAB_OPTIONS.filter((name) => name !== 'name');
  parseRecord(options, 'prefabsFromLdtk', [...shared, 'terrain', 'overhead', 'readFile', 'levels', 'paint']);
  const given = Object.entries(options).filter(([name, value]) => shared.includes(name) && value !== undefined);
  const isPainted = parseBoolean(options.paint ?? true, 'paint');
  const legend = new Legend(project, options);
  const isOverhead = overheadTest(project, options);
  const { gridSize } = legend.main;
  const names = project.levels.map(({ identifier }) => identifier);
  const wanted = options.levels === undefined ? undefined : namesAmong(options.levels, 'levels', 'level', names);
  const entries = wanted?.flatMap((name) => project.levels.filter(({ identifier }) => identifier === name));
  let cells = 0;

  return (entries ?? project.levels).map((entry) => {
    const { identifier: name } = entry;
    let spec: ConstructorParameters<typeof Prefab>[0];
    try {
      const level = project.readLevel(entry, gridSize, options.readFile);
      checkCount((cells += level.width * level.height), 'cells in all');
      const paint = isPainted ? new LevelPaint(project, level, gridSize) : undefined;
      const data = valuesOf(level.fieldInstances, { x: 0, y: 0 });
      const fields = Object.entries(data).filter(([name, value]) => FIELD_OPTIONS.includes(name) && value !== null);
      const drawing = withThings(level, groundOf(level, project, legend), gridSize, paint);
      spec = {
        ...(hasPoints(level) && { rotate: false, mirror: false }),
        ...(level.fieldInstances.length > 0 && { data }),
        ...Object.fromEntries([...fields, ...given]),
        ...drawing,
        name,
        paint: paint?.of(level, drawing, isOverhead),
      };
    } catch (error) {
      throw aboutPiece(name, error);
    }
    return new Prefab(spec);
  });
}

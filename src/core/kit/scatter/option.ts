import { CellSet } from '../../base/cell-set';
import { beside } from '../../base/cells';
import { parseChoice, parseInteger, parseRecord, refuse } from '../../base/check';
import { DungeonError } from '../../base/errors';
import { type Cell, contains, grow } from '../../base/geometry';
import { isSpecialDoor } from '../../model/door';
import { findTerrain } from '../../model/terrain';
import { type Option, option } from '../option';
import { aboutPiece, placeOf, Prefab } from '../prefab/prefab';
import { builtInPointsOfInterest } from './drawings';

/** A prefab with this side still fits in a chunk, with a path around it. */
const LONGEST_SCATTERED = 20;
const USUAL_SPACING = 40;

/** A prefab, the name of a built-in point of interest, or `'defaults'` for all of those. */
export type ScatteredChoice = Prefab | 'defaults' | 'ruin' | 'camp' | 'shrine' | 'graves' | 'farm' | (string & {});

/** The object form of the option `pointsOfInterest`. */
export interface ScatterOptions {
  readonly prefabs?: readonly ScatteredChoice[];
  /** About how many cells lie between one and the next, from 32 to 256: 40 by default. */
  readonly spacing?: number;
}

export type PointsOfInterest = readonly ScatteredChoice[] | ScatterOptions;

export function pointsOfInterestOption(usual: readonly ScatteredChoice[]): Option<PointsOfInterest> {
  return option.custom({
    about: "Prefabs to scatter over land or a streamed level: a list with `'defaults'`, or `{ prefabs, spacing }`.",
    default: usual,
    parse(value: PointsOfInterest, name): PointsOfInterest {
      if (Array.isArray(value)) return parseChoices(value, name);
      if (typeof value !== 'object' || value instanceof Prefab)
        throw refuse(name, "a list such as ['defaults']", value);
      parseRecord(value, name, ['prefabs', 'spacing']);
      const { prefabs, spacing } = longFormOf(value);
      return {
        prefabs: parseChoices(prefabs, `${name}.prefabs`),
        spacing: parseInteger(spacing, `${name}.spacing`, 32, 256),
      };
    },
  });
}

export function longFormOf(value: PointsOfInterest): Required<ScatterOptions> {
  const { prefabs = ['defaults'], spacing = USUAL_SPACING }: ScatterOptions = Array.isArray(value)
    ? { prefabs: value }
    : (value as ScatterOptions);
  return { prefabs, spacing };
}

function parseChoices(choices: readonly ScatteredChoice[], name: string): ScatteredChoice[] {
  if (!Array.isArray(choices)) throw refuse(name, "a list such as ['defaults', myPrefab]", choices);
  return Array.from(choices, (choice): ScatteredChoice => {
    if (typeof choice === 'string')
      return parseChoice(choice, name, [...new Set(builtInPointsOfInterest().map((each) => each.name)), 'defaults']);
    if (!choice?.terrain) throw refuse(name, 'a list of prefabs from prefabFromAscii or prefabFromTiled', choice);
    const prefab = new Prefab(choice);
    const fault = faultOf(prefab);
    if (fault) throw aboutPiece(prefab.name, new DungeonError(`${fault}, so it cannot be among "${name}".`));
    // Convert it to plain JSON so that saves keep it. An endless level needs it to generate more chunks.
    return JSON.parse(JSON.stringify(prefab));
  });
}

function faultOf({ width, height, terrain, doorways, entities }: Prefab): string | undefined {
  if (Math.max(width, height) > LONGEST_SCATTERED) return `It is more than ${LONGEST_SCATTERED} cells a side`;
  const door = entities.find(isSpecialDoor);
  if (door) return `It has a locked, secret or one-way door at ${placeOf(door)}`;
  const box = { x: 0, y: 0, width, height };
  const isOpen = ({ x, y }: Cell): boolean => {
    const name = contains(box, x, y) ? terrain[y * width + x] : null;
    return name === null || findTerrain(name).walkable || doorways.some((cell) => cell.x === x && cell.y === y);
  };
  const reached = new CellSet();
  const queue: Cell[] = [{ x: -1, y: -1 }];
  for (const cell of queue)
    if (contains(grow(box, 1), cell.x, cell.y) && isOpen(cell) && reached.add(cell.x, cell.y))
      queue.push(...beside(cell));
  const shut = terrain
    .map((name, at) => (name ? { x: at % width, y: Math.floor(at / width) } : undefined))
    .find((cell) => cell && isOpen(cell) && !reached.has(cell.x, cell.y));
  return shut && `No doorway leads to ${placeOf(shut)}`;
}

import { refuse } from '../../base/check';
import { unknownName } from '../../base/errors';
import { DRAWINGS } from './drawings';
import { prefabFromAscii } from './from-ascii';
import { Prefab } from './prefab';

/** Each word is a character and the prop that it stands for. */
const SOLID_PROPS =
  'Aaltar Bbarrel Ccrate Fbrazier Gforge Hshelf Ohearth Ppillar Rrack Sstatue Vanvil bbed hchair ttable -bench';
const FLAT_PROPS = '_rug rrubble xbones';

let pieces: readonly Prefab[] | undefined;

/** The prefabs that come with the package. `prefabs` and `include` also take them by name. */
export function builtInPrefabs(): readonly Prefab[] {
  const props = (words: string, solid: boolean): [string, { kind: string; variant: string; solid: boolean }][] =>
    words.split(' ').map((word) => [word[0], { kind: 'prop', variant: word.slice(1), solid }]);
  return (pieces ??= DRAWINGS.map(([name, tags, weight, drawing]) => {
    const legend = Object.fromEntries([...props(SOLID_PROPS, true), ...props(FLAT_PROPS, false)]);
    return prefabFromAscii(drawing, { name, tags, weight, legend });
  }));
}

/** Checks a prefab, its JSON, or a built-in one's name. A name is kept as it is, so that configs stay small. */
export function parsePrefab(value: unknown, name: string): Prefab | string {
  if (typeof value === 'string' && !value.includes('\n')) return prefabOf(value).name;
  if (value instanceof Prefab) return value;
  if (typeof value === 'object' && value !== null && 'terrain' in value) return new Prefab(value as Prefab);
  throw refuse(name, 'a prefab from prefabFromAscii or prefabFromTiled', value);
}

export function prefabOf(choice: Prefab | string): Prefab {
  if (typeof choice !== 'string') return choice;
  const found = builtInPrefabs().find(({ name }) => name === choice);
  if (found) return found;
  throw unknownName(
    'prefab',
    choice,
    DRAWINGS.map(([name]) => name),
  );
}

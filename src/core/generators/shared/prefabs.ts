import { check, parsePrefab, type Prefab } from '../../kit';

/** Checks a list of prefabs, in which `'defaults'` stands for the built-in ones. */
export function parsePrefabs(given: readonly (Prefab | string)[], name: string): readonly (Prefab | string)[] {
  if (!Array.isArray(given) || given.length === 0) throw check.refusal(name, 'a list of one or more prefabs', given);
  return Array.from(given, (piece, index) => (piece === 'defaults' ? piece : parsePrefab(piece, `${name}[${index}]`)));
}

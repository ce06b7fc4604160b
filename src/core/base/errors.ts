/** What this package throws for a request that it cannot meet. The message names the cause and what would work. */
export class DungeonError extends Error {
  override readonly name = 'DungeonError';
}

const LONGEST_QUOTE = 60;
const MOST_SLIPS = 2;

/** A user's value as it should read inside an error message. */
export function quote(value: unknown): string {
  if (typeof value === 'string')
    return `"${value.length > LONGEST_QUOTE ? `${value.slice(0, LONGEST_QUOTE)}…` : value}"`;
  if (typeof value === 'function') return 'a function';
  if (typeof value !== 'object' || value === null) return String(value);
  if (!Array.isArray(value)) return 'an object';
  return value.length <= 4 && !value.some(Array.isArray)
    ? `[${value.map(quote).join(', ')}]`
    : `a list of ${value.length}`;
}

/**
 * The error for a name that is not among the known ones. If it looks like a typo, the message suggests the right name.
 */
export function unknownName(what: string, name: unknown, known: readonly string[], owner?: string): DungeonError {
  const slips = known.map((candidate) => (typeof name === 'string' ? countSlips(name, candidate) : Infinity));
  const fewest = slips.reduce((least, count) => Math.min(least, count), MOST_SLIPS);
  const near: string | undefined = known[slips.indexOf(fewest)];
  const hint = near === undefined ? '' : ` Did you mean "${near}"?`;
  return new DungeonError(
    `Unknown ${what} ${quote(name)}${owner ? ` of "${owner}"` : ''}.${hint} Choose from: ${known.join(', ')}.`,
  );
}

/** The error for something that a game with the lean entry asks for, but did not give to `createPlugin`. */
export function leftOut(what: string, name: string, list: 'generators' | 'themes' | 'parts'): DungeonError {
  return new DungeonError(
    `${what} was left out. Add import { ${name} } from 'phaser-dungeon/lean', and list it in the "${list}" of createPlugin.`,
  );
}

/**
 * How many letters differ between the words' common start and common end, ignoring case. It is `Infinity` for words
 * that have almost nothing in common.
 */
function countSlips(typed: string, meant: string): number {
  const [a, b] = [typed.toLowerCase(), meant.toLowerCase()];
  const shortest = Math.min(a.length, b.length);
  let shared = 0;
  while (shared < shortest && a[shared] === b[shared]) shared++;
  for (let back = 1; shared < shortest && a.at(-back) === b.at(-back); back++) shared++;
  return shared > 1 ? Math.max(a.length, b.length) - shared : Infinity;
}

/** What this package throws for a request that it cannot meet. The message names the cause and what would work. */
export class DungeonError extends Error {
  override readonly name = 'DungeonError';
}

const LONGEST_QUOTE = 60;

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

/** The error for a name that is not among the known ones, pointing at the likeliest slip of the keyboard. */
export function unknownName(what: string, name: unknown, known: readonly string[]): DungeonError {
  const near = typeof name === 'string' ? known.find((candidate) => isTypoOf(name, candidate)) : undefined;
  const hint = near === undefined ? '' : ` Did you mean "${near}"?`;
  return new DungeonError(`Unknown ${what} ${quote(name)}.${hint} Choose from: ${known.join(', ')}.`);
}

/** True when the words differ in at most two neighbouring letters, case aside. */
function isTypoOf(typed: string, meant: string): boolean {
  const [a, b] = [typed.toLowerCase(), meant.toLowerCase()];
  const shortest = Math.min(a.length, b.length);
  let shared = 0;
  while (shared < shortest && a[shared] === b[shared]) shared++;
  for (let back = 1; shared < shortest && a.at(-back) === b.at(-back); back++) shared++;
  return shared > 1 && Math.max(a.length, b.length) - shared <= 2;
}

import { type Cell, cellKey } from './geometry';

/** Enough chunks for a window of 512 x 512 cells. */
export const CAPACITY = 320;

/** Caches what `make` returns for the most recently used chunks, so that memory does not grow on an endless level. */
export function keepRecent<Value>(
  make: (chunk: Cell) => Value,
  onDrop?: (value: Value) => void,
): {
  (chunk: Cell, made?: Value): Value;
  has(chunk: Cell): boolean;
} {
  const entries = new Map<number, { value: Value; usedAt: number }>();
  let uses = 0;
  // Reads far outnumber new chunks, so a read only notes its time, and the oldest is searched for when one must go.
  const dropOldest = (): void => {
    let [oldest, least] = [0, Infinity];
    entries.forEach(({ usedAt }, key) => {
      if (usedAt < least) [oldest, least] = [key, usedAt];
    });
    onDrop?.(entries.get(oldest)!.value);
    entries.delete(oldest);
  };
  const get = (chunk: Cell, made?: Value): Value => {
    const key = cellKey(chunk.x, chunk.y);
    let entry = entries.get(key);
    if (!entry) entries.set(key, (entry = { value: made ?? make(chunk), usedAt: 0 }));
    entry.usedAt = ++uses;
    if (entries.size > CAPACITY) dropOldest();
    return entry.value;
  };
  return Object.assign(get, { has: ({ x, y }: Cell) => entries.has(cellKey(x, y)) });
}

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
  // A Map keeps its keys in the order that they were set, so the first is the least recently used.
  const values = new Map<number, Value>();
  const get = (chunk: Cell, made?: Value): Value => {
    const key = cellKey(chunk.x, chunk.y);
    const value = values.get(key) ?? made ?? make(chunk);
    values.delete(key);
    values.set(key, value);
    if (values.size > CAPACITY) {
      const [[oldestKey, oldest]] = values;
      onDrop?.(oldest);
      values.delete(oldestKey);
    }
    return value;
  };
  return Object.assign(get, { has: ({ x, y }: Cell) => values.has(cellKey(x, y)) });
}

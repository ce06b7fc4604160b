import { cellKey } from '../../space/geometry';

/** Keeps the latest `most` results of a pure function of two whole numbers. */
export function remembering<Value>(
  most: number,
  make: (x: number, y: number) => Value,
): (x: number, y: number) => Value {
  const kept = new Map<number, Value>();
  return (x, y) => {
    let value = kept.get(cellKey(x, y));
    if (value === undefined) {
      kept.set(cellKey(x, y), (value = make(x, y)));
      if (kept.size > most) kept.delete(kept.keys().next().value as number);
    }
    return value;
  };
}

import { Random } from 'phaser-dungeon/core';

/** A name that a sample declares, and the last word of its type. */
export type Need = { name: string; type?: string };

export const fixtureFor = ({ name, type }: Need, fixtures) =>
  [name, type].filter((key) => Object.hasOwn(fixtures, key)).map((key) => fixtures[key])[0];

/** Makes a global of each name that a sample declares. */
export async function supply(needs: Need[], fixtures, scene?) {
  for (const need of needs) {
    const make = fixtureFor(need, fixtures);
    if (!make) throw new Error(`The sample declares "${need.name}". Add it to test/docs/runner/fixtures.ts.`);
    Object.defineProperty(globalThis, need.name, { value: await make(scene), writable: true });
  }
}

/** A sample that names no seed then gets the same one at each run. */
export function seedMathRandom() {
  const random = new Random('samples');
  Math.random = () => random.next();
}

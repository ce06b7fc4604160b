import { levelFromAscii, Random } from '../../../src/core';

/** A level of scattered glyphs, large enough to span several of a search's pages. */
export function randomLevel(seed, glyphs) {
  const random = new Random(String(seed));
  const [width, height] = [random.int(3, 50), random.int(3, 40)];
  const share = random.next() * 0.4;
  const rows = Array.from({ length: height }, () =>
    Array.from({ length: width }, () => (random.chance(share) ? random.pick(glyphs) : '.')).join(''),
  );
  rows[0] = `.${rows[0].slice(1)}`;
  const pickCell = () => ({ x: random.int(0, width - 1), y: random.int(0, height - 1) });
  return { level: levelFromAscii(rows.join('\n')), rows, pickCell };
}

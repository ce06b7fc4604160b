import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { ROOT } from '../browser/support/bundle';
import { PICTURES } from './pictures';
import { SCREENSHOTS } from './screenshots';

const FOLDER = join(ROOT, 'docs/images');

const EXACT = { side: 1, leeway: 0 };
/** Machines smooth the edges of letters differently, so a screenshot is compared by the mean colours of small squares. */
const BLURRED = { side: 8, leeway: 24 };

/** Where two PNG files first differ, if they do. */
function differenceOf(files, { side, leeway }) {
  const [old, fresh] = files.map((bytes) => PNG.sync.read(Buffer.from(bytes)));
  const { width, height } = fresh;
  if (old.width !== width || old.height !== height) return `it should be ${width} x ${height}`;
  const columns = Math.ceil(width / side);
  const sums = new Int32Array(4 * columns * Math.ceil(height / side));
  for (let at = 0; at < fresh.data.length; at++) {
    const square = Math.floor((at >> 2) / width / side) * columns + Math.floor(((at >> 2) % width) / side);
    sums[4 * square + (at & 3)] += fresh.data[at] - old.data[at];
  }
  const square = sums.findIndex((sum) => Math.abs(sum) > leeway * side * side) >> 2;
  if (square >= 0) return `it differs at ${side * (square % columns)}, ${side * Math.floor(square / columns)}`;
}

test('docs/images holds just the pictures that npm run docs:pictures makes', () => {
  expect(readdirSync(FOLDER).sort()).toEqual(Object.keys({ ...PICTURES, ...SCREENSHOTS }).sort());
});

test.each([
  ...Object.entries(PICTURES).map((picture) => [...picture, EXACT]),
  ...Object.entries(SCREENSHOTS).map((picture) => [...picture, BLURRED]),
])('%s has the pixels of one made afresh', async (name, make, closeness) => {
  const difference = differenceOf([readFileSync(join(FOLDER, name)), await make()], closeness);
  if (difference) throw new Error(`docs/images/${name} is stale: ${difference}. Remake it with npm run docs:pictures.`);
});

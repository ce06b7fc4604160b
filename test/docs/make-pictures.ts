import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../browser/support/bundle';
import { PICTURES } from './pictures';
import { SCREENSHOTS } from './screenshots';

async function makePictures() {
  const folder = join(ROOT, 'docs/images');
  mkdirSync(folder, { recursive: true });
  for (const [name, make] of Object.entries({ ...PICTURES, ...SCREENSHOTS })) {
    writeFileSync(join(folder, name), await make());
    console.log(`docs/images/${name}`);
  }
}

void makePictures();

import { join } from 'node:path';
import { ROOT } from '../browser/support/bundle';
import { PATIENCE_MS, run, scratchFolder } from './project';
import { tour } from './tour';
import { visitFiles } from './visit';

jest.setTimeout(PATIENCE_MS);

const scratch = scratchFolder();

test('npm run build:site makes static files that work from any folder', async () => {
  await run(ROOT, 'npm', 'run', 'build:site', '--', '--output-path', join(scratch, 'some/folder'));
  await visitFiles(scratch, tour, 'some/folder/workbench.html');
});

import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { createProject, expectExampleToRun } from './first-example';
import { copySource, install, PATIENCE_MS, run, scratchFolder } from './project';

jest.setTimeout(PATIENCE_MS);

const scratch = scratchFolder();
const [repository, project] = ['repository', 'game'].map((name) => join(scratch, name));

beforeAll(async () => {
  await copySource(repository);
  await run(repository, 'git', 'init');
  await run(repository, 'git', 'add', '.');
  const settings = ['user.name=test', 'user.email=test@example.invalid', 'commit.gpgsign=false'];
  await run(repository, 'git', ...settings.flatMap((setting) => ['-c', setting]), 'commit', '-m', 'Snapshot');
  createProject(project);
  await install(project, `git+${pathToFileURL(repository)}`);
});

test.each([
  [3, 'vite dev'],
  [3, 'webpack'],
  [4, 'vite build'],
])('installed from a git URL, the first example runs on Phaser %i under %s', (major, setup) =>
  expectExampleToRun(project, major, setup),
);

import { execFile } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { ROOT } from '../browser/support/bundle';

/** Installing and bundling take long on a slow machine. */
export const PATIENCE_MS = 600_000;

/** Runs a program and gives its output. A failure carries all that it printed. */
export async function run(folder: string, program: string, ...args: string[]) {
  // What npm told this test run about its own project must not reach the commands run in another.
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^npm_(package|lifecycle)/.test(name)),
  );
  try {
    return (await promisify(execFile)(program, args, { cwd: folder, env, maxBuffer: 1 << 26 })).stdout;
  } catch (error) {
    throw new Error(`${program} ${args.join(' ')} failed:\n${error.stdout}\n${error.stderr}`);
  }
}

/** Runs one of this project's development tools in another folder. */
export const runTool = (folder, tool, ...args) => run(folder, join(ROOT, 'node_modules/.bin', tool), ...args);

export const install = (folder, ...packages) =>
  run(folder, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', ...packages);

export function writeFiles(folder: string, files: Record<string, string>) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
}

/** An empty folder outside the project, removed after the tests of the calling file. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'phaser-dungeon-'));
  afterAll(() => rmSync(folder, { recursive: true, force: true }), PATIENCE_MS);
  return folder;
}

/** Copies the project as a clone of it would be, but with the edits that are not committed yet. */
export async function copySource(folder: string) {
  const paths = await run(ROOT, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard');
  for (const path of paths.split('\0')) {
    if (path && existsSync(join(ROOT, path))) cpSync(join(ROOT, path), join(folder, path));
  }
}

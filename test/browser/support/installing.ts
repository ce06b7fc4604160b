import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The path that an environment variable gives, or else the first of `names` on the PATH or of `others` that exists. */
export function findProgram(variable: string, names: string[], others: string[] = []) {
  const { [variable]: given, PATH = '' } = process.env;
  if (given) {
    if (existsSync(given)) return given;
    throw new Error(`${variable} names ${given}, which does not exist.`);
  }
  const onPath = PATH.split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  return [...onPath, ...others].find((path) => existsSync(path));
}

export function runInstaller(command: string, ...args: string[]) {
  execFileSync(command, args, { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });
}

/** Returns false, and does nothing, unless this is root on Debian. */
export function installFromDebian(name: string) {
  if (process.getuid?.() !== 0 || !existsSync('/etc/debian_version')) return false;
  runInstaller('apt-get', 'update', '-qq');
  runInstaller('apt-get', 'install', '-y', '-qq', '--no-install-recommends', name);
  return true;
}

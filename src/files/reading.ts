import * as v from 'valibot';
import { DungeonError, quote } from '../core/base/errors';

/** Gives the text of a file, by its path from the folder of the map or project. */
export type ReadFile = (path: string) => string | object | undefined;

/**
 * Checks a value against a schema, and returns it. For messages, `name` is the file and `editor` is the program that
 * writes such files.
 */
export function checkFile<Schema extends v.GenericSchema>(
  schema: Schema,
  value: unknown,
  name: string,
  editor: string,
): v.InferOutput<Schema> {
  const { success, output, issues } = v.safeParse(schema, value, { abortEarly: true });
  if (success) return output;
  const [issue] = issues;
  const fault = issue.input === undefined ? 'is missing' : `cannot be ${quote(issue.input)}`;
  throw new DungeonError(
    `In the ${name}, "${v.getDotPath(issue) ?? 'the content'}" ${fault}. Save it again from ${editor}.`,
  );
}

/** The content of a file that `owner`, such as "map", refers to. `name` is for messages. */
export function readReferred(
  readFile: ReadFile | undefined,
  path: string,
  name: string,
  owner: string,
): string | object {
  if (!readFile) throw new DungeonError(`The ${owner} needs the ${name}. Give a "readFile" that returns its text.`);
  let text: ReturnType<ReadFile>;
  try {
    text = readFile(path);
  } catch (cause) {
    throw new DungeonError(`The ${name} could not be read: ${(cause as Error)?.message}`, { cause });
  }
  if (text === undefined || text === null) throw new DungeonError(`The ${owner} needs the ${name}, which is missing.`);
  return text;
}

/** Resolves a path that the file at `from` refers to. The result is relative to the same folder as `from` is. */
export function resolvePath(from: string, path: string): string {
  const target = path.replaceAll('\\', '/');
  if (/^(\/|[a-z][a-z\d+.-]*:)/i.test(target)) return target;
  const folders = from.split('/').slice(0, -1);
  for (const part of target.split('/')) {
    if (part === '..' && folders.length > 0 && !/^\.*$/.test(folders.at(-1)!)) folders.pop();
    else if (part !== '.') folders.push(part);
  }
  return folders.join('/');
}

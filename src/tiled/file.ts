import * as v from 'valibot';
import { DungeonError, quote } from '../core/base/errors';
import { jsonOfXml } from './xml';

const LONGEST_TEXT = 16_000_000;

/** The content of a Tiled file in either of its formats. `name` is for messages, such as `tileset "cave.tsx"`. */
export function parseFile(given: string | object, kind: 'map' | 'tileset' | 'template', name: string = kind): unknown {
  const content = typeof given === 'string' ? parseText(given, name) : given;
  if (ArrayBuffer.isView(content))
    throw new DungeonError(`The ${name} must be the text of a Tiled file, but got bytes. Read it as UTF-8.`);
  // Promises and lists are objects too.
  if (Object.prototype.toString.call(content) !== '[object Object]') {
    throw new DungeonError(`The ${name} must be the text of a Tiled file, but got ${quote(content)}.`);
  }
  const { type = kind } = content as { type?: unknown };
  if (type !== kind) throw new DungeonError(`The ${name} is not a Tiled ${kind}: the file holds ${quote(type)}.`);
  return content;
}

export function check<Schema extends v.GenericSchema>(
  schema: Schema,
  value: unknown,
  name: string,
): v.InferOutput<Schema> {
  const { success, output, issues } = v.safeParse(schema, value, { abortEarly: true });
  if (success) return output;
  const [issue] = issues;
  const fault = issue.input === undefined ? 'is missing' : `cannot be ${quote(issue.input)}`;
  throw new DungeonError(
    `In the ${name}, "${v.getDotPath(issue) ?? 'the content'}" ${fault}. Save it again from Tiled.`,
  );
}

/** A path that one file gives, as seen from the folder that `from` is seen from. */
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

function parseText(given: string, name: string): unknown {
  if (given.length > LONGEST_TEXT) {
    throw new DungeonError(`The ${name} is ${given.length} characters long; the most is ${LONGEST_TEXT}.`);
  }
  // This also drops a byte-order mark.
  const text = given.trim();
  if (!/^[<{]/.test(text)) {
    throw new DungeonError(
      `The ${name} must be the text of a Tiled file, XML or JSON in UTF-8, but is ${quote(text)}.`,
    );
  }
  try {
    return text.startsWith('<') ? jsonOfXml(text) : JSON.parse(text);
  } catch (error) {
    throw new DungeonError(`The ${name} is damaged: ${(error as Error).message.split('\n')[0]}`, { cause: error });
  }
}

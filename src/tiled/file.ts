import type * as v from 'valibot';
import { DungeonError, quote } from '../core/base/errors';
import { checkFile } from '../files/reading';
import type { Allowance } from './allowance';
import { jsonOfXml } from './xml';

const LONGEST_TEXT = 16_000_000;

/** The content of a Tiled file in either of its formats. `name` is for messages, such as `tileset "cave.tsx"`. */
export function parseFile(
  given: string | object,
  allowance: Allowance,
  kind: 'map' | 'tileset' | 'template',
  name: string = kind,
): unknown {
  const content = typeof given === 'string' ? parseText(given, name, allowance) : given;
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
  return checkFile(schema, value, name, 'Tiled');
}

/** How many times any of some characters is in a text. */
function countOf(characters: string, text: string): number {
  let count = 0;
  for (const character of characters) for (let at = -1; (at = text.indexOf(character, at + 1)) >= 0;) count++;
  return count;
}

function parseText(given: string, name: string, allowance: Allowance): unknown {
  if (given.length > LONGEST_TEXT) {
    throw new DungeonError(`The ${name} is ${given.length} characters long; the most is ${LONGEST_TEXT}.`);
  }
  allowance.spend(given.length, 'characters');
  // This also drops a byte-order mark.
  const text = given.trim();
  if (!/^[<{]/.test(text)) {
    throw new DungeonError(
      `The ${name} must be the text of a Tiled file, XML or JSON in UTF-8, but is ${quote(text)}.`,
    );
  }
  // Parsing a short element takes a hundred times the memory of its text, so elements are counted first.
  const isXml = text.startsWith('<');
  allowance.spend(countOf(isXml ? '<' : '{[', text), 'elements (in JSON, objects and lists)');
  allowance.spend(countOf(isXml ? '=&' : ':', text), 'attributes (in JSON, fields)');
  if (isXml) allowance.spend(countOf('\r\n\t', text), 'line ends and tabs in XML');
  try {
    return isXml ? jsonOfXml(text, allowance) : JSON.parse(text);
  } catch (error) {
    if (error instanceof DungeonError) throw error;
    const fault = error instanceof RangeError ? 'it nests too deep' : (error as Error).message.split('\n')[0];
    throw new DungeonError(`The ${name} is damaged: ${fault}`, { cause: error });
  }
}

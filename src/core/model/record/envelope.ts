import * as v from 'valibot';
import { DungeonError, quote } from '../../base/errors';
import { isObject } from '../entity';

const FORMAT = 'phaser-dungeon';

/** The version of the save format that this release writes. It reads every earlier one too. */
const SAVE_VERSION = 2;

export type SaveKind = 'level' | 'world';

/** The fields that every save begins with. */
export interface SaveHeader<Kind extends SaveKind = SaveKind> {
  format: typeof FORMAT;
  version: number;
  kind: Kind;
}

/** A save that is truncated, malformed or not from this package. */
export class DamagedSave extends DungeonError {}

/** A save from a newer release. It is not damaged, so it must not be replaced by an older save. */
export class NewerSave extends DungeonError {}

const OPENERS: Record<SaveKind, string> = { level: 'loadLevel or resume', world: 'createWorld or play' };

export function headerOf<Kind extends SaveKind>(kind: Kind): SaveHeader<Kind> {
  return { format: FORMAT, version: SAVE_VERSION, kind };
}

/**
 * Takes a save as JSON text or as an object, checks from its header that this release can read it, and returns its
 * fields.
 */
export function openSave(saved: unknown, kind: SaveKind): Record<string, unknown> {
  const parsed = typeof saved === 'string' ? parseSaveText(saved.trim()) : saved;
  const fields = (parsed ?? {}) as Record<string, unknown>;
  if (fields.format !== FORMAT) throw foreign(`got ${quote(parsed)} with no "format": "${FORMAT}"`);
  const { version } = checkSave(v.object({ version: wholeNumber(1) }), fields);
  if (version > SAVE_VERSION) {
    throw new NewerSave(
      `The save is from a newer release: its format is version ${version}, and this one reads up to ${SAVE_VERSION}. Update ${FORMAT}.`,
    );
  }
  const found = checkSave(v.object({ kind: v.picklist(['level', 'world']) }), fields).kind;
  if (found !== kind)
    throw new DungeonError(`The save holds a ${found}, not a ${kind}; open it with ${OPENERS[found]}.`);
  return fields;
}

/** Returns a part of a save if it fits the schema. Otherwise it names the first field that does not, under `path`. */
export function checkSave<Schema extends v.GenericSchema>(
  schema: Schema,
  value: unknown,
  path?: string,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const field = [path, v.getDotPath(issue)].filter(Boolean).join('.');
  throw malformed(`"${field}" ${issue.input === undefined ? 'is missing' : `cannot be ${quote(issue.input)}`}`);
}

export function malformed(fault: string): DungeonError {
  return new DamagedSave(`The save is malformed: ${fault}.`);
}

export function wholeNumber(least: number, most: number = Number.MAX_SAFE_INTEGER): v.GenericSchema<number> {
  return v.custom<number>((value) => Number.isInteger(value) && Number(value) >= least && Number(value) <= most);
}

/** Any object, left just as it is. Valibot's own `record` would drop a key such as `constructor`. */
export function anyObject<Shape>(): v.GenericSchema<Shape> {
  return v.custom<Shape>(isObject);
}

/** `JSON.stringify`, with `owner` named if the value has no JSON form. */
export function toJsonText(value: unknown, owner: string, replace?: (key: string, item: unknown) => unknown): string {
  try {
    return JSON.stringify(value, replace);
  } catch (cause) {
    if (cause instanceof DungeonError) throw cause;
    throw new DungeonError(`${owner} must be plain JSON for a save to hold it.`, { cause });
  }
}

/** A deep copy as JSON would make it. */
export function copyJson<Value>(value: Value, owner: string): Value {
  return JSON.parse(toJsonText(value, owner));
}

function foreign(sign: string): DungeonError {
  return new DamagedSave(`The save is foreign, not one of ${FORMAT}: ${sign}.`);
}

export function parseSaveText(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    if (text !== '' && !text.startsWith('{')) throw foreign(`it begins ${quote(text)}`);
    if (endsTooSoon(text))
      throw new DamagedSave(`The save is truncated: it breaks off after ${text.length} characters.`);
    throw malformed(`it is not valid JSON (${(error as Error).message})`);
  }
}

/** Whether the text stops before its first brace is closed. */
function endsTooSoon(text: string): boolean {
  let depth = 0;
  let isQuoted = false;
  for (let i = 0; i < text.length; i++) {
    if (text[i] === '"') isQuoted = !isQuoted;
    else if (isQuoted) i += Number(text[i] === '\\');
    else if (text[i] === '{') depth++;
    else if (text[i] === '}' && --depth === 0) return false;
  }
  return true;
}

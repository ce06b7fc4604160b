/** A list or an object that is longer than this, with its indent, gets a line for each item. */
const LONGEST_LINE = 76;

/** A value together with the code that makes it. The page and the copied scene are built from one, so they agree. */
export class Source<Value = unknown> {
  constructor(
    readonly value: Value,
    /** Its code, for a line that starts with `indent`. Without an indent, it is one line. */
    readonly write: (indent?: string) => string,
  ) {}
}

/** Calls the one function in `named`, such as `{ patch }`. Its arguments may hold further sources. */
export function call<Value>(named: Record<string, (...args: never[]) => Value>, ...args: unknown[]): Source<Value> {
  const [[name, run]] = Object.entries(named);
  const write = (indent?: string): string => `${name}(${args.map((arg) => toCode(arg, indent)).join(', ')})`;
  return new Source(run(...(valueOf(args) as never[])), write);
}

/** Data with each source in it replaced by its value, and without the fields that are undefined. */
export function valueOf(data: unknown): unknown {
  if (data instanceof Source) return data.value;
  if (Array.isArray(data)) return data.map(valueOf);
  if (typeof data !== 'object' || data === null) return data;
  return Object.fromEntries(fieldsOf(data).map(([name, value]) => [name, valueOf(value)]));
}

/** Data as JavaScript: one line, or with an `indent` as many as read well. Users' text stays inside its quotes. */
export function toCode(data: unknown, indent?: string): string {
  if (data instanceof Source) return data.write(indent);
  if (typeof data === 'string') {
    const escaped = JSON.stringify(data).slice(1, -1).replaceAll('\\"', '"').replaceAll("'", "\\'");
    // The code may be pasted into a script tag, which a closing tag would end.
    return `'${escaped.replaceAll('<', '\\x3c')}'`;
  }
  if (typeof data !== 'object' || data === null) return String(data);
  const items = (inner?: string): string[] =>
    Array.isArray(data)
      ? data.map((item) => toCode(item, inner))
      : fieldsOf(data).map(([name, value]) => toField(name, value, inner));
  const [open, close] = Array.isArray(data) ? '[]' : '{}';
  const inside = items().join(', ');
  const line = Array.isArray(data) || !inside ? open + inside + close : `{ ${inside} }`;
  if (indent === undefined || indent.length + line.length <= LONGEST_LINE) return line;
  const inner = `${indent}  `;
  return [open, ...items(inner).map((item) => `${inner}${item},`), indent + close].join('\n');
}

function toField(name: string, value: unknown, indent?: string): string {
  const code = toCode(value, indent);
  if (value instanceof Source && code === name) return name;
  if (/^([a-z]\w*|[1-9]\d{0,8}|0)$/i.test(name)) return `${name}: ${code}`;
  // A plain key of this name would set the prototype.
  return name === '__proto__' ? `[${toCode(name)}]: ${code}` : `${toCode(name)}: ${code}`;
}

function fieldsOf(data: object): [string, unknown][] {
  return Object.entries(data).filter(([, value]) => value !== undefined);
}

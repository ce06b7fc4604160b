/** JSON data as one line of JavaScript. Text from a URL or a file stays inside its quotes. */
export function toCode(value: unknown): string {
  if (typeof value === 'string') {
    const escaped = JSON.stringify(value).slice(1, -1).replaceAll('\\"', '"').replaceAll("'", "\\'");
    // The call may be pasted into a script tag, which a closing tag would end.
    return `'${escaped.replaceAll('<', '\\x3c')}'`;
  }
  if (Array.isArray(value)) return `[${value.map(toCode).join(', ')}]`;
  if (typeof value !== 'object' || value === null) return String(value);
  return `{ ${toFields(value).join(', ')} }`;
}

/** Each field of an object as `name: value`. */
export function toFields(fields: object): string[] {
  return Object.entries(fields).map(
    ([name, value]) => `${/^[a-z]\w*$/i.test(name) ? name : `[${toCode(name)}]`}: ${toCode(value)}`,
  );
}

import { DungeonError, quote } from '../base/errors';

/**
 * The rows of a map drawn as text, all of one length. Line ends, a byte-order mark, blank lines around the drawing,
 * shared indentation and trailing spaces make no difference.
 */
export function readDrawing(text: string, longestSide: number): string[] {
  if (typeof text !== 'string') throw new DungeonError(`A drawing must be text, but got ${quote(text)}.`);
  const lines = text
    .replace(/^\uFEFF/, '')
    .split(/\r\n?|\n/)
    .map((line) => line.trimEnd());
  const first = lines.findIndex(Boolean);
  if (first < 0) throw new DungeonError('The drawing is empty.');
  while (!lines.at(-1)) lines.pop();
  const drawn = lines.slice(first);
  const indent = drawn.reduce((least, line) => (line ? Math.min(least, line.search(/\S/)) : least), Infinity);
  const width = drawn.reduce((most, line) => Math.max(most, line.length - indent), 0);
  if (width > longestSide || drawn.length > longestSide) {
    throw new DungeonError(`The drawing is ${width} x ${drawn.length} cells; the most is ${longestSide} a side.`);
  }
  const margin = drawn[0].slice(0, indent);
  return drawn.map((line, y) => {
    // How far a tab reaches depends on the editor, so the columns after it would be a guess.
    if (line.includes('\t', indent) || (line && line.slice(0, indent).includes('\t') !== margin.includes('\t'))) {
      throw new DungeonError(`Row ${y + 1} of the drawing is lined up with tabs that other rows lack; use spaces.`);
    }
    return line.slice(indent).replace(/\s/g, ' ').padEnd(width);
  });
}

import type { Cell } from '../base/geometry';

/** What a placeholder in a line of dialogue asks for, as in `{name of smith}` and `{way to crypt}`. */
export type Question = 'name of' | 'way to';

const BLANK = /\{(name of|way to) ([^{}]+)\}/g;
/** The tangent of half the angle between two points of the compass. */
const HALF_A_POINT = 0.414;

/**
 * Fills the placeholders of a line for which `answer` returns text. Any other text, in braces or not, stays as it is.
 */
export function fillBlanks(line: string, answer: (question: Question, subject: string) => string | undefined): string {
  return line.replace(BLANK, (blank, question: Question, subject: string, at: number) => {
    const text = answer(question, subject) ?? blank;
    return /(^|[.!?] )$/.test(line.slice(0, at)) ? text.charAt(0).toUpperCase() + text.slice(1) : text;
  });
}

export function hasBlanks(line: string): boolean {
  return line.search(BLANK) >= 0;
}

/** Which of the eight points of the compass leads from one cell to another. */
export function compassPoint(from: Cell, to: Cell): string {
  const [x, y] = [to.x - from.x, to.y - from.y];
  const down = Math.abs(y) >= HALF_A_POINT * Math.abs(x) ? [y > 0 ? 'south' : 'north'] : [];
  const across = Math.abs(x) > HALF_A_POINT * Math.abs(y) ? [x > 0 ? 'east' : 'west'] : [];
  return [...down, ...across].join('-');
}

/** Where a cell lies in a town of this size, such as "in the north of town". */
export function quarterOf({ width, height }: { width: number; height: number }, cell: Cell): string {
  const [x, y] = [cell.x / width - 0.5, cell.y / height - 0.5];
  return `in the ${Math.max(Math.abs(x), Math.abs(y)) < 0.13 ? 'middle' : compassPoint({ x: 0, y: 0 }, { x, y })} of town`;
}

/** What a signpost says: a line for each place. */
export function signpostText(ways: readonly { name: string; direction: string }[]): string {
  return ways.map(({ name, direction }) => `${name}: ${direction}`).join('\n');
}

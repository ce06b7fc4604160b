import { malformed } from './envelope';

const LETTERS = 26;
const LOWER_A = 97;
const UPPER_A = 65;

/**
 * Run-length encodes cells as text. Each run is a letter for the value, `a` being 0, then the length unless it is 1. So
 * `a3ba2` is 0 0 0 1 0 0. A capital before the letter adds 26 for `B`, 52 for `C` and so on.
 */
export function writeRuns(cells: Uint8Array): string {
  const runs: string[] = [];
  for (let from = 0, to = 1; from < cells.length; from = to++) {
    const value = cells[from];
    while (to < cells.length && cells[to] === value) to++;
    runs.push(writeRun(value, to - from));
  }
  return runs.join('');
}

export function writeRun(value: number, length: number): string {
  const capital = value < LETTERS ? '' : String.fromCharCode(UPPER_A + Math.floor(value / LETTERS));
  return capital + String.fromCharCode(LOWER_A + (value % LETTERS)) + (length > 1 ? length : '');
}

/** What runs must decode to: `length` cells, each with a value below `values`. `field` names them in an error. */
export interface RunsShape {
  field: string;
  length: number;
  values: number;
}

/** Checks runs without allocating anything for their cells. */
export function checkRuns(text: string, { field, length, values }: RunsShape): void {
  const total = visitRuns(text, (value) => {
    if (value >= values) throw malformed(`"${field}" has the value ${value}, which stands for nothing`);
  });
  if (total !== length) throw malformed(`"${field}" does not hold ${length} cells`);
}

/** The cells of runs that have been checked. */
export function readRuns(text: string, length: number): Uint8Array {
  const cells = new Uint8Array(length);
  visitRuns(text, (value, from, to) => cells.fill(value, from, to));
  return cells;
}

/** Returns the number of cells, or NaN if the text is not all runs. */
function visitRuns(text: string, visit: (value: number, from: number, to: number) => void): number {
  const run = /([B-J]?)([a-z])(\d{0,8})/y;
  let total = 0;
  while (run.lastIndex < text.length) {
    const match = run.exec(text);
    if (!match) return NaN;
    const [, capital, letter, length] = match;
    const value = letter.charCodeAt(0) - LOWER_A + (capital ? LETTERS * (capital.charCodeAt(0) - UPPER_A) : 0);
    visit(value, total, (total += Number(length || 1)));
  }
  return total;
}

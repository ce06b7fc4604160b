import type { Box } from '../core/base/geometry';
import type { Stamp } from '../themes/stamps/stamp';
import type { AutoRule, Mirroring } from './rule';
import type { ValueBits } from './value-bits';

/** Receives a tile for a cell, with its random offset in pixels. */
export type PutTile = (x: number, y: number, stamp: Stamp, dx: number, dy: number) => void;

/**
 * The cells where a rule applies. Each number is the index of the cell's bit, times 4, plus an index into `mirrorings`.
 */
type Matches = number[];

/** The rules of a layer that apply to a box, each with its cells. */
export class LayerMatch {
  /** The most tiles that it may put. */
  tileCount = 0;
  private readonly found: Matches[] = [];

  /** `bits` must reach as far past the box as the rules look. It stops once it has more than `mostTiles`. */
  constructor(
    private readonly rules: readonly AutoRule[],
    private readonly bits: ValueBits,
    box: Box,
    private readonly seed: number,
    mostTiles: number,
  ) {
    const open = bits.within(box);
    for (const rule of rules) {
      if (this.tileCount > mostTiles) return;
      const matches = findMatches(rule, bits, open, seed);
      this.found.push(matches);
      this.tileCount += matches.length * rule.largestStamp;
    }
  }

  /** Puts the tiles from the bottom up. The first rule has the highest priority, and is drawn on top. */
  putTiles(put: PutTile): void {
    const { rules, found, bits, seed } = this;
    for (let at = found.length - 1; at >= 0; at--) putMatches(rules[at], found[at], bits, seed, put);
  }
}

/** Finds where a rule applies, and removes from `open` the cells where it stops later rules. */
function findMatches(rule: AutoRule, bits: ValueBits, open: Int32Array, seed: number): Matches {
  const { mirrorings, isChoosy } = rule;
  const { breakOnMatch } = rule.def;
  const { left, top, stride } = bits;
  const boards = mirrorings[0].tests.map(({ demand }) => bits.meeting(demand));
  const fitting = new Int32Array(mirrorings.length);
  const matches: Matches = [];
  for (let word = 0; word < open.length; word++) {
    if (open[word] === 0) continue;
    let any = 0;
    for (let way = 0; way < mirrorings.length; way++) {
      any |= fitting[way] = fit(
        mirrorings[way].tests,
        boards,
        word,
        stride,
        breakOnMatch ? open[word] & ~any : open[word],
      );
    }
    const y = top + (((word - 1) / stride) | 0);
    const firstX = left + 32 * ((word - 1) % stride);
    for (; any !== 0; any &= any - 1) {
      const bit = 31 - Math.clz32(any & -any);
      if (isChoosy && !rule.allows(seed, firstX + bit, y)) continue;
      for (let way = 0; way < mirrorings.length; way++) {
        if (((fitting[way] >>> bit) & 1) === 0) continue;
        matches.push(((word - 1) * 32 + bit) * 4 + way);
        if (breakOnMatch || rule.hidesLater(rule.choose(seed, firstX + bit, y, mirrorings[way].flips))) {
          open[word] &= ~(1 << bit);
        }
      }
    }
  }
  return matches;
}

/** Returns the bits of `cells` that pass every test. */
function fit(
  tests: Mirroring['tests'],
  boards: readonly Int32Array[],
  word: number,
  stride: number,
  cells: number,
): number {
  for (let test = 0; test < tests.length && cells !== 0; test++) {
    const { x, y } = tests[test];
    const board = boards[test];
    const at = word + y * stride;
    if (x === 0) cells &= board[at];
    else if (x > 0) cells &= (board[at] >>> x) | (board[at + 1] << (32 - x));
    else cells &= (board[at] << -x) | (board[at - 1] >>> (32 + x));
  }
  return cells;
}

function putMatches(rule: AutoRule, matches: Matches, bits: ValueBits, seed: number, put: PutTile): void {
  const across = 32 * bits.stride;
  for (let at = 0; at < matches.length; at++) {
    const { flips, stamps } = rule.mirrorings[matches[at] & 3];
    const place = matches[at] >> 2;
    const row = (place / across) | 0;
    const x = bits.left + place - row * across;
    const y = bits.top + row;
    const dx = rule.jitterX(seed, x, y, flips);
    const dy = rule.jitterY(seed, x, y, flips);
    const stamp = stamps[rule.choose(seed, x, y, flips)];
    for (let part = 0; part < stamp.length; part++) put(x, y, stamp[part], dx, dy);
  }
}

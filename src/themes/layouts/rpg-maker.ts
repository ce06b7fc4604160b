import { parseChoice, parseFields, parseInteger } from '../../core/base/check';
import { DungeonError } from '../../core/base/errors';
import type { Cell } from '../../core/base/geometry';
import type { FullSheet, MeasuredSheet, Sheet } from '../sheet';
import type { Spot } from '../spot';
import type { Pen, Stamp } from '../stamps/stamp';
import type { Stamps } from '../stamps/stamps';
import type { Layout } from './layout';
import { stampingLayout } from './stamping';

/** The autotile sheets of RPG Maker MV and MZ. */
export type RpgMakerSheet = 'A1' | 'A2' | 'A3' | 'A4';

export interface RpgMakerOptions {
  /**
   * For a wall top on A4 or a roof on A3: how many of its lowest cells are drawn as a wall face, up to 2. The face is
   * the autotile below it on the sheet.
   */
  readonly face?: number;
}

/** Where an autotile lies on its sheet, in tiles, and how it is cut. */
interface Autotile {
  /** A floor is 2 x 3 tiles and has inner corners. A wall is 2 x 2, and a waterfall 2 x 1. */
  readonly cut: 'floor' | 'wall' | 'fall';
  /** One for each frame. */
  readonly corners: readonly Cell[];
}

type Joins = (dx: number, dy: number) => boolean;

const KINDS = { A1: 16, A2: 32, A3: 32, A4: 48 };
/** RPG Maker's own animation speed. */
const FRAME_RATE = 2;

/**
 * An autotile of RPG Maker MV or MZ, put together from quarter tiles. `kind` counts from 0 in reading order, eight to a
 * row, as the editor's palette shows them. A wall's top on A4 comes with its face.
 */
export function rpgMaker(sheet: RpgMakerSheet, kind = 0, options: RpgMakerOptions = {}): Layout {
  parseChoice(sheet, 'sheet', Object.keys(KINDS));
  parseInteger(kind, `${sheet} kind`, 0, KINDS[sheet] - 1);
  const hasFace = (sheet === 'A3' || sheet === 'A4') && kind % 16 < 8;
  const checks = { face: (value: unknown, name: string) => parseInteger(value, name, 0, hasFace ? 2 : 0) };
  const { face = +(hasFace && sheet === 'A4') } = parseFields(options, 'rpgMaker', checks);
  const autotiles = [kind, ...(face ? [kind + 8] : [])].map((each) => autotileOf(sheet, each));
  const [top, front] = autotiles.map(quarterer);
  const draw = (spot: Spot, pen: Pen): void => {
    // A cell is a face if the wall ends just below it.
    const depthAt = (dx: number, dy: number): number => {
      let depth = 0;
      while (depth <= face && spot.joins(dx, dy + depth)) depth++;
      return depth;
    };
    const depth = depthAt(0, 0);
    const isFace = (dx: number, dy: number): boolean => spot.joins(dx, dy) && depthAt(dx, dy) <= face;
    if (depth > face) top(pen, (dx, dy) => depthAt(dx, dy) > face);
    else front(pen, (dx, dy) => (dy ? isFace(0, dy) : spot.joins(dx, 0)));
  };
  const layout = stampingLayout(draw, (stamps, full) => checkFits(stamps, full, autotiles, `${sheet} kind ${kind}`));
  return { ...layout, minWall: { width: 1, height: 1 + face } };
}

function autotileOf(sheet: RpgMakerSheet, kind: number): Autotile {
  const [x, row] = [(kind % 8) * 2, kind >> 3];
  if (sheet === 'A2') return { cut: 'floor', corners: [{ x, y: row * 3 }] };
  if (sheet === 'A3') return { cut: 'wall', corners: [{ x, y: row * 2 }] };
  if (sheet === 'A4') return { cut: row % 2 ? 'wall' : 'floor', corners: [{ x, y: Math.ceil(row * 2.5) }] };
  // A1 is laid out in blocks of three frames of water and then a waterfall. The first two blocks have static tiles
  // instead of waterfalls.
  const [left, y] = kind < 4 ? [0, (kind % 2) * 3] : [(kind & 4) * 2, row * 6 + (kind & 2) * 1.5];
  if (kind === 2 || kind === 3) return { cut: 'floor', corners: [{ x: 6, y }] };
  if (kind > 4 && kind % 2) return { cut: 'fall', corners: [0, 1, 2].map((frame) => ({ x: left + 6, y: y + frame })) };
  return { cut: 'floor', corners: [0, 1, 2, 1].map((frame) => ({ x: left + 2 * frame, y })) };
}

function checkFits(stamps: Stamps, sheet: FullSheet, autotiles: readonly Autotile[], name: string): void {
  const { key, columns, count, tileWidth, tileHeight, margin, spacing } = stamps.measure(sheet);
  if (tileWidth % 2 || tileHeight % 2 || margin || spacing) {
    throw new DungeonError(`RPG Maker's sheet "${key}" needs an even "tileSize", and no "margin" or "spacing".`);
  }
  const fits = ({ cut, corners }: Autotile): boolean =>
    corners.every(({ x, y }) => x + 2 <= columns && y + { floor: 3, wall: 2, fall: 1 }[cut] <= count / columns);
  if (autotiles.every(fits)) return;
  throw new DungeonError(`Sheet "${key}" is too small for ${name} in tiles of ${tileWidth} x ${tileHeight} pixels.`);
}

const quarterSheets = new WeakMap<MeasuredSheet, Sheet>();

function quartersOf(sheet: MeasuredSheet): Sheet {
  if (!quarterSheets.has(sheet)) {
    const { key, width, height, transparentColor, pixels } = sheet;
    const tileSize = { width: sheet.tileWidth / 2, height: sheet.tileHeight / 2 };
    quarterSheets.set(sheet, {
      key,
      tileSize,
      transparentColor,
      size: { width, height },
      draw: pixels && (() => pixels),
    });
  }
  return quarterSheets.get(sheet)!;
}

/**
 * Returns a function that draws the four quarters of a cell. Each quarter is chosen by the two sides and the corner
 * that it touches.
 */
function quarterer({ cut, corners }: Autotile): (pen: Pen, joins: Joins) => void {
  const made = new WeakMap<MeasuredSheet, Stamp[]>();
  return (pen, joins) => {
    const { sheet, tileSize } = pen;
    if (!made.has(sheet)) made.set(sheet, []);
    const stamps = made.get(sheet)!;
    for (let quarter = 0; quarter < 4; quarter++) {
      const [right, lower] = [quarter & 1, quarter >> 1];
      const [dx, dy] = [2 * right - 1, 2 * lower - 1];
      const [isAcross, isDown] = [joins(dx, 0), joins(0, dy)];
      // Of an autotile's four columns or rows of quarters, the outer two are edges. A joined quarter uses the inner one
      // that is on the same side of its tile.
      let column = isAcross ? 2 - right : 3 * right;
      let row = cut === 'fall' ? lower : (isDown ? 2 - lower : 3 * lower) + (cut === 'floor' ? 2 : 0);
      if (cut === 'floor' && isAcross && isDown && !joins(dx, dy)) [column, row] = [2 + right, lower];
      const place = row * 4 + column;
      if (!stamps[place]) {
        const across = Math.floor((2 * sheet.width) / sheet.tileWidth);
        const frames = corners.map(({ x, y }) => (2 * y + row) * across + 2 * x + column);
        const [width, height] = [tileSize.width / 2, tileSize.height / 2];
        const box = { x: right * width, y: lower * height, width, height };
        stamps[place] = { sheet: quartersOf(sheet), frames, frameRate: FRAME_RATE, ...box };
      }
      pen.put(stamps[place]);
    }
  };
}

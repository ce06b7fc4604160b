import { type Check, checkThat, parseChoice, parseFields, parseInteger, parseNumber } from '../../core/base/check';
import type { Size } from '../../core/base/geometry';
import { checkBox, checkIndex, type MeasuredSheet, tileBox } from '../sheet';
import { FLIP_DIAGONAL, FLIP_X, FLIP_Y, INDEX_BITS } from '../tile';
import { type Stamp, STAMP_LAYERS, type StampFrame, type StampLayer, type StampLook } from './stamp';
import type { Stamps } from './stamps';

export const NO_TINT = 0xffffff;

const finite: Check = /* @__PURE__ */ checkThat(Number.isFinite, 'a number');
const positive: Check = (value, name) => parseNumber(value, name, Number.MIN_VALUE, 1e6);
const anObject: Check = /* @__PURE__ */ checkThat((value) => typeof value === 'object' && value !== null, 'an object');

export const STAMP_CHECKS: Record<keyof Stamp, Check> = {
  sheet: anObject,
  tile: (value, name) => parseInteger(value, name, 0, 0x7fffffff),
  box: anObject,
  frames: /* @__PURE__ */ checkThat((value) => Array.isArray(value) && value.length > 0, 'a list of frames'),
  frameRate: positive,
  x: finite,
  y: finite,
  width: positive,
  height: positive,
  angle: finite,
  opacity: (value, name) => parseNumber(value, name, 0, 1),
  tint: (value, name) => parseInteger(value, name, 0, NO_TINT),
  layer: (value, name) => parseChoice(value, name, STAMP_LAYERS),
  order: finite,
  foot: finite,
};

/** Checks a stamp against its sheet, and fills in its defaults. */
export function lookOf(
  stamp: Stamp,
  sheet: MeasuredSheet,
  usualLayer: StampLayer,
  cell: Size,
  stamps: Pick<Stamps, 'measure'>,
): StampLook {
  parseFields(stamp, 'stamp', STAMP_CHECKS);
  const { tile = 0, x = 0, y = 0, angle = 0, opacity = 1, tint = NO_TINT, order = 0, frameRate = 4 } = stamp;
  const frames = (stamp.frames ?? [stamp.box ?? tile & INDEX_BITS]).map((frame) => frameOf(sheet, frame, stamps));
  const { box, index } = frames[0];
  const flips = tile & (FLIP_X | FLIP_Y | FLIP_DIAGONAL);
  const [across, down] = flips & FLIP_DIAGONAL ? [box.height, box.width] : [box.width, box.height];
  const { width = across, height = down, layer = usualLayer, foot = cell.height } = stamp;
  // prettier-ignore
  return { stamp, sheet, box, index, frames, frameRate, flips, x, y, width, height, angle, opacity, tint, layer, order, foot };
}

function frameOf(
  sheet: MeasuredSheet,
  frame: NonNullable<Stamp['frames']>[number],
  stamps: Pick<Stamps, 'measure'>,
): StampFrame {
  if (typeof frame !== 'number' && frame.sheet) {
    const own = stamps.measure(frame.sheet);
    return { box: checkBox(own, frame, 'stamp'), sheet: own };
  }
  if (typeof frame !== 'number') return { box: checkBox(sheet, frame, 'stamp') };
  checkIndex(sheet, frame, 'stamp');
  return { box: tileBox(sheet, frame), index: frame };
}

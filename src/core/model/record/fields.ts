import * as v from 'valibot';
import { FARTHEST } from '../../base/geometry';
import { LONGEST_SIDE } from '../limits';
import { wholeNumber } from './envelope';

export const text = v.string();
export const flag = v.boolean();
export const count = wholeNumber(0);
export const position = wholeNumber(-2 * FARTHEST, 2 * FARTHEST);
export const side = wholeNumber(0, LONGEST_SIDE);
export const box = v.tuple([position, position, side, side]);

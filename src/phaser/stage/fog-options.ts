import { type Check, parseFields } from '../../core/base/check';
import { checkKinds, flagOr, type FogOptions, wholeNumber } from '../options';

const CHECKS: Record<keyof FogOptions, Check> = { radius: wholeNumber(1, 128), remember: checkKinds };

export const checkFog = flagOr((value, name) => parseFields(value, name, CHECKS));

import { acrossFrames, generateAndEnter } from '../across-frames';

/** The part behind `generateAsync`. */
export const slices = { name: 'slices', acrossFrames, generateAndEnter };

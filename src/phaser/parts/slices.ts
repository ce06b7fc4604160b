import { generateAsync } from '../across-frames';

/** The part behind `generateAsync`. */
export const slices = { name: 'slices', generateAsync };

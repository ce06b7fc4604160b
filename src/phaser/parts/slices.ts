import { generateAsync } from '../across-frames';

/** The part that `generateAsync` needs. */
export const slices = { name: 'slices', generateAsync };

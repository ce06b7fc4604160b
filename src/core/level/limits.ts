/** The longest side of a finite level, in cells. */
export const LONGEST_SIDE = 4096;

/** The sum of a colour channel at a spot that is fully lit by one light of intensity 1. */
const FULL = 255 * 255;

const GAIN = 2.4;

/** How much of the darkness a sum of light takes away. It nears 1 gently, so that lights blend and never clip. */
export function exposureOf(sum: number): number {
  return 1 - Math.exp((-GAIN * sum) / FULL);
}

/** The red, green and blue of `0xrrggbb`. */
export function channelsOf(colour: number): [number, number, number] {
  return [(colour >> 16) & 255, (colour >> 8) & 255, colour & 255];
}

/** The colour that lies a share of the way from one to another. */
export function mix(from: number, to: number, share: number): number {
  const ends = channelsOf(to);
  return channelsOf(from).reduce((all, start, at) => (all << 8) | Math.round(start + (ends[at] - start) * share), 0);
}

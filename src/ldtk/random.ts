import { hashAt } from '../core/base/noise';

/**
 * A random whole number below `sides`, fixed by the seed and the cell. It must be the same number as LDtk's, so the
 * products must stay doubles: `Math.imul` would give different results.
 */
export function rollAt(seed: number, x: number, y: number, sides: number): number {
  const sum = (seed + x * 374761393 + y * 668265263) | 0;
  const mixed = ((sum ^ (sum >> 13)) * 1274126177) | 0;
  return (mixed ^ (mixed >> 16)) % sides;
}

/** Perlin noise around 0, with features about one unit across. Each octave is half as large and half as strong. */
export function perlinAt(seed: number, x: number, y: number, octaves: number): number {
  let sum = 0;
  for (let octave = 0, scale = 1; octave < octaves; octave++, scale *= 2) {
    sum += octaveAt(seed + octave, x * scale, y * scale) / scale;
  }
  return sum;
}

function octaveAt(seed: number, x: number, y: number): number {
  const left = Math.floor(x);
  const top = Math.floor(y);
  let sum = 0;
  for (let corner = 0; corner < 4; corner++) {
    const dx = x - left - (corner & 1);
    const dy = y - top - (corner >> 1);
    const slopes = hashAt(seed, left + (corner & 1), top + (corner >> 1)) * 0x10000;
    sum += (((slopes & 0xff) - 127.5) * dx + ((slopes >> 8) - 127.5) * dy) * pullAt(dx) * pullAt(dy);
  }
  return sum;
}

/** From 1 at a corner to 0 a whole unit away. */
function pullAt(distance: number): number {
  const near = 1 - Math.abs(distance);
  return near * near * near * (near * (near * 6 - 15) + 10);
}

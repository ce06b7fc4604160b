/** One character that names a colour of the palette. */
export type Ink = string;

/** The colour of each ink, as 0xRRGGBB. */
export type Colours = Readonly<Record<Ink, number>>;

/** Every colour of the built-in art, as 0xRRGGBB. A capital is mostly the darker shade of its small letter. */
export const PALETTE: Record<Ink, number> = {
  // Shadow and firelight
  _: 0x3a1c48,
  '*': 0xffb050,
  // Outline, stone and steel
  k: 0x2a1c33,
  d: 0x4b466b,
  s: 0x767ba3,
  S: 0x8f98ba,
  l: 0xb4bfd6,
  w: 0xf4f1ea,
  // Wood and skin
  b: 0x633838,
  n: 0x9c5b3e,
  t: 0xd39155,
  F: 0xeb9a82,
  f: 0xfad0a5,
  // Accents
  y: 0xffd65a,
  o: 0xf28c38,
  r: 0xd9484b,
  R: 0x932f49,
  e: 0xb8e070,
  g: 0x5cab4d,
  G: 0x347a4e,
  E: 0x245248,
  c: 0x9fe8e6,
  C: 0x2fb5a8,
  u: 0x4687d6,
  U: 0x35519e,
  p: 0xa868d4,
  P: 0x66428f,
  // Flagstones and sand
  i: 0xe8c99e,
  a: 0xdcb78b,
  B: 0xd3ac83,
  A: 0xc49b77,
  // Cobbles
  L: 0xdad0bb,
  D: 0xcbbfab,
  J: 0xb5a79c,
  // Earth
  j: 0xc39a6e,
  m: 0xb38862,
  N: 0xa97e5d,
  M: 0x9c7257,
  // Natural rock
  z: 0xc9a5a0,
  V: 0xa37d87,
  v: 0x7a566f,
  q: 0x533a58,
  // The dark inside a mass of wall
  X: 0x43324f,
  x: 0x362843,
  // Grass and water
  h: 0x8fc45f,
  I: 0x83bb5a,
  H: 0x6dab52,
  W: 0x52a5e0,
  Y: 0x72c2ea,
};

export const SHADOW: Ink = '_';

/** The inks that are translucent. */
export const SHEER = '_*';

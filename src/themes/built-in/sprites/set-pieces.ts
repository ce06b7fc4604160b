/** The iron plate of a spike trap, with the tips just showing. */
export const HOLES = `
  .dddddd|
  dSSSSSS|
  dSkwkSs|
  dSkkkSs|
  dSlllSs|
  dSSSSSs|
  dssssss|
  dSSSSSs|
  dSkwkSs|
  dSkkkSs|
  dSlllSs|
  dssssss|
  .dddddd|`;

export const SPIKES = `
  ...k...|
  ..krk..|
  ..kwk..|
  .kwlsk.|
  .kwlsk.|
  .kkkkk.|
  ...k...|
  ..krk..|
  ..kwk..|
  .kwlsk.|
  .kwlsk.|
  .kkkkk.|`;

/** The nozzle of a fire trap, with embers under it. */
export const VENT = `
  .dddddd|
  dlSSSSS|
  dSSSdkk|
  dSSkkRR|
  dSdkRro|
  dSkRroy|
  dSkRoyw|
  dSkRroy|
  dSdkRro|
  dSSkkRR|
  dSSSlkk|
  dssssss|
  .dddddd|`;

export const FLAMES = [
  `
  .....r....
  ....rr....
  .r..ror...
  .rr.roor..
  .rorooor.r
  rrooyyorrr
  rooyyyyoor
  royywwyyor
  royywwwyor
  .roywwyor.
  ..rooyor..`,
  `
  ..........
  .....r..r.
  ....ror.r.
  r..rooorr.
  rrrooyoorr
  roooyyyoor
  rooyywyyor
  royywwyyor
  roywwwwyor
  .roywwyor.
  ..royoor..`,
];

/** A pressure plate before and after it is trodden on. */
export const PLATES = [
  `
  kkkkkk|
  kwllll|
  klSSSS|
  klSSSr|
  klSSrr|
  klSSSR|
  klSSSS|
  kSssss|
  kddddd|
  kkkkkk|
  ......|`,
  `
  kkkkkk|
  kxxxxx|
  kdssss|
  kdssss|
  kdsssG|
  kdssGG|
  kdsssE|
  kdssss|
  kdssss|
  kkkkkk|
  ......|`,
];

/** Its inks are 1 for the glaze, 2 for its light and 3 for its shade. */
export const URN = `
  ..222211..
  ..2kkkk1..
  ..111133..
  ...1133...
  .22111113.
  2w21111133
  2211111133
  kykykykyk3
  1111111333
  .11111333.
  ..113333..`;

/** They lie over the theme's own wall, so they have both a dark and a light edge. */
export const CRACKS = `
  ........k.......
  .......kl.......
  ..k....kl....k..
  ..lk...kkl..kl..
  ...lk.kkkl.kl...
  ....lkkkkkkl....
  .....kkkkkl.....
  kk..kkkkkkk..kk.
  llkkklkkkkkkkllk
  ..lll.kkkklll..l
  .....kklkkl.....
  ....kkl.lkk.....
  ...kl....lkk....
  ..kkkk...kkkk.k.
  .kllSkk.kllSkklk
  .kSssdk.kSsdkksk`;

export const CAGE_BARS = `
  kkkk
  llll
  ssss
  kkkk
  kld.
  kld.
  kld.
  kld.
  kld.
  kld.
  kld.
  kld.
  kkkk
  SSSS
  dddd
  kkkk`;

export const PRISONER = `
  ...lll|
  ..llll|
  .lllff|
  .llfff|
  .lfkff|
  .lffff|
  ..wwwF|
  .Jwwww|
  JDDwww|
  fsDDww|
  .sJDJD|
  ..f.J.|`;

export const CHEST = `
  .yorrrr|
  yyRrrrr|
  yyRRRRR|
  ooRRRyy|
  ooooyww|
  kkkkkyk|
  yyRRRoy|
  yyRRRRR|
  yybbbbb|
  ooooooo|`;

/** Inked as a lock is: 1 for its colour and 2 for the shade. */
export const KEY = `
  .w11.........
  w1.11........
  1...1111111w1
  11.1222212212
  .222....1..1.
  ........2..2.
  .............
  .............`;

export const AMULET = `
  ..yoy|
  .o...|
  y....|
  o....|
  .y...|
  ..oyy|
  ..ywc|
  .ywcc|
  .yccC|
  ..oCC|
  ...oo|
  .....|`;

/** A sack with a question mark, for a kind that the art does not know. */
export const UNKNOWN = `
  ...tt.tt....
  ....tttn....
  ....rrrR....
  ..tffttttn..
  .tfftwwwttn.
  tfttwtttwtnn
  ttttttwwttnn
  ttttttttttnn
  ntttttwttnnn
  .nnnnnnnnnn.`;

/** Exits fill their tile, and bring their own outline. */
export const EXITS = {
  down: `
    kkkkkkkk|
    kwllllll|
    klkkkkkk|
    klkkkkkk|
    klkkxxxx|
    klkkkkkk|
    klkxdddd|
    klkxxxxx|
    klkdssss|
    klkddddd|
    klkSllll|
    klksssss|
    klklwwww|
    klkSllll|
    kskSSSSS|
    kkkkkkkk|`,
  up: `
    ..kkkkkk|
    .klkyyww|
    .klkwwww|
    .klkSSSS|
    kklkwwww|
    klkwwwww|
    klksssss|
    klklllll|
    klklllll|
    klksssss|
    kskSllll|
    kskddddd|
    kdkSSSSS|
    kdkSSSSS|
    kkkddddd|
    __kkkkkk|`,
  town: `
    ......kk|
    .....krr|
    .k..krrr|
    kuk.kRRR|
    uuukkfff|
    UUUkkffk|
    kkkkkkkk|
    wlwkwkwk|
    lllkllll|
    SkSkSSSS|
    SkSkSSkk|
    SSSkSkbn|
    SsSkskbn|
    sssdskbn|
    kkkkkkkk|
    ________|`,
  dungeon: `
    ....kkkk|
    ..kkllww|
    .kllSwww|
    .kSSdkkw|
    klSSdwww|
    kSddSSwk|
    kllSskkk|
    kSSskkkk|
    kddkkkkk|
    klSkkkrk|
    kSskkkkk|
    kddkkkkk|
    klSkkxxx|
    kSskxddd|
    kkkkdsss|
    ___kkkkk|`,
};

/** An arrow on the road, pointing down. It is turned to point out of the town. */
export const GATE_ARROW = `
  ...ww|
  ...wy|
  ...wy|
  ...wy|
  wwwwy|
  .wyyy|
  ..oyy|
  ...oy|
  ....o|
  .....|
  .....|`;

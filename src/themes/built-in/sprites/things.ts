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

/** Stairs fill their tile, and bring their own outline. */
export const STAIRS = {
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
    ..........kkkkkk
    ..........kwwwwk
    ..........kwwwwk
    .......kkkkllllk
    .......kwwwllllk
    .......kwwwSSSSk
    ....kkkklllssssk
    ....kwwwlllSdSSk
    ....kwwwSSSSdSSk
    .kkkklllsssssssk
    .kwwwlllSdSSSdSk
    .kwwwSSSSdSSSdSk
    .klllssssssssssk
    .kSSSSdSSSdSSSdk
    .kkkkkkkkkkkkkkk
    ________________`,
};

/** Places on the overworld are larger than their cell, to be seen from afar. */
export const LANDMARKS = {
  town: `
    ............y|
    ............u|
    ...........Wu|
    ..........WuU|
    .........WuuU|
    ..r......UUUU|
    .rrr......fff|
    .FrR...r..ffb|
    FrrRR.FrR.ffb|
    RRRRRFrrrRiii|
    .lll.RRRRRkkk|
    .lkS..fbf.www|
    .lkSw.wkwkwll|
    .llSwwwwwwlyr|
    .lSsllllllSyr|
    .lSsdddddsSkk|
    .SssSSdSSskbb|
    .lSsdddddskbn|
    .SssSdSSSskbn|
    .sddssdsdskby|
    .sdddddddskbn|`,
  dungeon: `
    ..........LLL|
    .......gLLLww|
    .....ggLLDwww|
    ....gLGDDJkkw|
    ...LLDDJDJwwk|
    ..LLDDDVJVVww|
    ..LDDJVVlSkkk|
    .LDJJVLlSkkkk|
    .rJVVLDSkkkkk|
    royLVDJskkkkk|
    oywDJVlSkkkrk|
    .kkDJVSskkkkk|
    LbnJJVlSkkkkk|
    DJnVVvSskkxxx|
    JJVvgVlSkxddd|
    VVvGGvsdkssss|`,
};

/** The town's gate, a raised portcullis with an arrow, as it stands in the south wall. */
export const GATE = `
  ......kk|
  .....kww|
  .....kwy|
  ...kkkwy|
  ...kwwwy|
  ....kyyy|
  .....koy|
  ......ko|
  .......k|
  .kk..kk.|
  kllkkllk|
  kSskkSsk|
  tttttttt|
  nlnnnnln|
  bbbbbbbb|
  kkkkkkkk|`;

/** A lever before and after it is pulled. */
export const LEVERS = [
  `
  .Fr.........
  FrrR........
  rrRR........
  .RRt........
  ...nt.......
  ....nt......
  ....lnts....
  ..llwkkSss..
  .lSSSSSSSsd.
  .ssssssssdd.`,
  `
  .........eg.
  ........eggG
  ........ggGG
  ........tGG.
  .......tn...
  ......tn....
  ....ltns....
  ..llwkkSss..
  .lSSSSSSSsd.
  .ssssssssdd.`,
];

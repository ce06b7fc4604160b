/** What hangs on the face of a wall. */
export const FIXTURES = {
  banner: `
    yyyyy|
    .Rrrr|
    .Rrry|
    .Rryy|
    .Rrry|
    .Rrrr|
    .Rrrr|
    .Rrr.|
    .yy..|`,
  shield: `
    w.....|
    .wllll|
    ..luuw|
    ..luuw|
    ..lwww|
    ..luuw|
    .y.luw|
    n...ll|`,
  painting: `
    yyyyyyyyyyyy
    yYYYYYYwYYYo
    yYYlYYYYYYYo
    yYlssYYYggYo
    ygsssgggGggo
    yGggggGGGGGo
    yooooooooooo`,
  portrait: `
    yyyy|
    yUUn|
    yUnf|
    yUnf|
    yUUf|
    yUrr|
    yrrw|
    oooo|`,
  chart: `
    nffffffffffn
    .fggffffnff.
    .fgggfnnfff.
    .ffgfnfffrf.
    .fffnffggff.
    .ffffffffff.
    nttttttttttn`,
  window: `
    ...l|
    ..ly|
    .lru|
    lurw|
    lgwy|
    lurw|
    lpug|
    lupr|
    wwww|`,
  pans: `
    nnnnnnnnnnnn
    ..s...s...s.
    ..s...s...l.
    .ooo..s...l.
    oFoot.l..lwl
    oooon.ll.lll
    .nnn..ll....`,
  hams: `
    nnnnnnnnnnnn
    ..w...f...w.
    ..r...w...r.
    .rFr.www..R.
    .rFR..f...r.
    .rrR.www..R.
    ..R...w...r.`,
  antlers: `
    f.f....|
    fff.f..|
    .ffff..|
    ...ffnn|
    ....ntt|
    ....nkt|
    .....tt|
    .....nb|`,
  tools: `
    nnnnnnnnnnnn
    .t...s.s..t.
    .t...s.s..t.
    .t....l...t.
    .t...l.l..l.
    wlls.l.l..l.
    llss......w.`,
  chains: `
    .ll....ll.
    .ss....ss.
    ..l....l..
    ..s....s..
    ..l....l..
    .lwl..lwl.
    .l.l..l.l.
    .sss..sss.`,
  niche: `
    ..llll|
    .lxxxx|
    lxxxww|
    lxxwww|
    lxxwkw|
    lxxxww|
    lxwlwl|
    llllll|`,
  skull: `
    f.....|
    ft....|
    .ttwww|
    ..wwww|
    ..wrrw|
    ...www|
    ....wl|
    ....lk|`,
  spout: `
    .lwww|
    llkll|
    sllll|
    .slkk|
    ..sYw|
    ...Yc|
    ...cY|
    ...Yw|
    ..cYc|`,
  vines: `
    GgeGggGgegGg
    gGgrgGegGggG
    .g.GgG.gGwg.
    eg..g..Gg.g.
    .G..ge..g.Ge
    .g..G..eG.g.
    .r..g...g...
    ........G...`,
  cobweb: `
    llllllllllll
    l.l..l..l..l
    .llllllllll.
    ..l..l..l...
    ...lllll....
    .....l......
    ....xdx.....
    ...x.r.x....`,
};

/** The inks 1 to 3 are the flame's, from its tip inward. */
export const TORCH = `
  ...***|
  ..***1|
  .***12|
  .**123|
  ***ryw|
  ***oyw|
  ***kkk|
  .***kt|
  .***kn|
  ..**kn|
  ...**k|`;

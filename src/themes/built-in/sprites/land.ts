export const LAND_PROPS = {
  signpost: `
    .....nb.....
    .ffffffttt..
    .tbbtbbbttt.
    .nnnnnnnnn..
    .....bb.....
    ..fffffffff.
    .ttbbbtbbtt.
    ..nnnnnnnnn.
    .....bb.....
    .....nb.....
    .....nb.....
    .....nb.....`,
  log: `
    ..ggnnnnnnff.
    .ngtttnttfnnf
    nnnnnnnnnfnbf
    bnnbbnnbnfnnf
    .bbbbbbbbbff.`,
  barrelCactus: `
    ...Fr...
    ..egggG.
    .egwgGwG
    .geggGgG
    .wegwGgE
    .gGggGwE
    ..GGGEE.`,
  snowyBush: `
    ...wwww...
    .wwwwwwwl.
    wwwlwwwlll
    lGGGlrGGlE
    GrGGGGGEEE
    .GEGGEErE.`,
  iceShard: `
    ....w....
    ...wcY...
    ...wcY..w
    w..wcY.wY
    wY.wcYwcY
    wcYccWccW
    cYWcYWcYW`,
  driftwood: `
    ........L...
    .L.....LJ...
    ..LLLLLDLLL.
    LLDDJDDDDJJJ
    .JJJ..JJJ...`,
  brokenPillar: `
    .lw.......
    .lwlw.....
    .lwlwl.ss.
    .lwlwlsls.
    .gwlwlsls.
    .Ggwwlsls.
    wwGwwwllll
    llllllllls
    ssssssssss`,
  ruinedWall: `
    .wwww.........
    .lllSwwww..ww.
    wlllslllSwwllS
    lgSSsSSSsllllS
    sGsdssssdssssd
    SSSsSSSSsSSSSs
    SSSsSSgSsSSSSs
    sdssssGdssssdd
    SsSSSSSsSSgSsd
    dddddddddGGddd`,
  standingStone: `
    ...lll..
    ..llSSs.
    .llSSSs.
    .lSScSsd
    .lScScsd
    .lSScSsd
    llSScSsd
    lSSSSssd
    lSSSsssd
    gSSSssdd
    Ggsssddd`,
};

export const CAMPFIRE = [
  '....r..... ....or.... ...roor.r. ..rooyor.. ..royyoor. .sroywyors lsnbnnbnsl .slsllsls.',
  '......r... .r...ro... ...rooor.. ..royoor.. ..royyyor. .sroywyors lsnbnnbnsl .slsllsls.',
];

/** They lie flat, and have no outline. */
export const FLAT_LAND_PROPS = {
  tallGrass: '..e....e.. e.g..e.g.e g.g.eg.g.g .gG.gGgG.G .GGgGGGGG. .......... ..........',
  fern: '.e..e..e. ..e.g.g.. eg.ggg.ge ..gGgGg.. .gG.G.Gg. ....E.... .........',
  dryGrass: '.n..t..n. ..n.n.t.. t.tntn..n .nnbnbnn. ......... .........',
  snowdrift: '....wwww.... ..wwwwwwwl.. .wwwwwwllll. lllllllllSSl ............',
  cattails: '..b....... ..b....b.. b.n....b.. b.g..b.n.. n.g..b.g.e g.g.en.g.g g.Gg.g.Gg. .gGG.GgG.. .EGEEGEE..',
  shells: '.......r.. .wFw..rrr. wFwFw..r.r .AAA...... .......... ..........',
  cabbages:
    '.eeg....eeg. egegG..egegG GggGG..GggGG MMMMMMMMMMMM ............ .eeg....eeg. egegG..egegG GggGG..GggGG MMMMMMMMMMMM ............',
  corn: `${'.y...y...y...y.. yt..yt..yt..yt.. yty.yty.yty.yty. .ty..ty..ty..ty. .t...t...t...t.. .n...n...n...n.. MMMMMMMMMMMMMMMM '.repeat(2)}`,
  railFence: `
    ......kkk.......
    .....kftnk......
    kkkkkkttnkkkkkkk
    ttttttttnttttttt
    bbbbbbtnnbbbbbbb
    .....ktnnk......
    kkkkkktnnkkkkkkk
    nnnnnntnbnnnnnnn
    bbbbbbnnbbbbbbbb
    _____knbbk______
    ......___.......`,
  fencePost: `${'.ktk. '.repeat(4)} kkkkk kftnk kttnk ktnnk ktnbk knbbk ${'.ktk. '.repeat(5)}`,
};

/** These are drawn across two tiles each way. */
export const LARGE_LAND_PROPS = {
  tent: `
    ..........n|
    .........LL|
    ........LLr|
    .......LLrr|
    ......LLrrL|
    .....LLrrLL|
    ....LLrrLLk|
    ....LrrLLDk|
    ...LrrLLDkk|
    ..LrrLLLDkk|
    ..rrLLLDkkx|
    .rrLLLDJkxx|
    nRRDDDJJkxx|`,
  cottage: `
    ...sS.........|
    ...ss.tttttttt|
    ....tyyyyyyyyy|
    ...tyyfyyytyyy|
    ..tyyyyytyyyfy|
    ..yytyyyyyyyyy|
    .tyyyyfyytyyty|
    .yytyyyyyyyyyy|
    tyyyytyytyytyy|
    tttttttttttttt|
    nnbnnnbnnnbnnn|
    .bDDDDDDDDbDDD|
    .nLbbbbbLLnbbb|
    .nLbcYcbLLnbnn|
    .nLbYWYbLLnbnn|
    .nLbbbbbLLnbnn|
    .nLLLLLLLLnbny|
    .nDDDDDDDDnbnn|
    .sSsSSsSSssbnn|`,
};

export const CREATURES = {
  boar: `
    ...bbbbb.b....
    ..bnnnnnbnb...
    .bntttnnnnnb..
    bnnnnnnnnrnnw.
    .nnnnnnnnnnwFF
    .bnnnnnbnnwwFF
    .bbbbbbbbbb...
    ..bb.b..bb.b..`,
  scorpion: `
    ..ooo.........
    .oR.ow........
    oR...w........
    oR........ooo.
    oR..ooo..oR...
    .oooyyoooRRoo.
    .RooookokR....
    ..RRRRRRRoooo.
    .R.R.R.R..RR..`,
  snake: `
    ......CCCC..
    .....CcCkCC.
    .....CCCCCCr
    .....CyE...r
    ..CCCCyCC...
    .CcECCyECC..
    .ECCCCCCCE.C
    CCcECCcECCCE
    .EEEEEEEEEE.`,
  yeti: `
    ..S.www|
    ..Swwww|
    ...wuuu|
    ..wwkuu|
    .wwwuuu|
    wwwwuwk|
    wwlwwuu|
    wwlwwww|
    wl.wwww|
    uu.lwww|
    ...lll.|
    ..uuu..|`,
  frog: `
    .yy...|
    ykye..|
    eyyeee|
    geeeee|
    gRRRRR|
    .gffff|
    gGgfff|
    GgGgff|
    gg.gg.|`,
  wisp: `
    ....c...
    ...cc..c
    .c.ccc..
    ..ccwcc.
    .ccwwwcc
    .cwkwkwc
    .cwwwwwc
    .CcwwwcC
    ..CcccC.
    ........
    ........`,
  crab: `
    r.r....|
    rrr..w.|
    rR...k.|
    .r.rrrr|
    .RrrFrr|
    ..rrrrr|
    .R.RRRR|
    R.R....|`,
};

/** The icon of a town of each style but `walled`, which is the usual one. */
export const TOWN_ICONS = {
  hamlet: `
    ..........tttttttt........
    .........tyyfyyyyyt.......
    ........tyyyyytyyyyt..gg..
    ........nnnnnnnnnnnn.geggG
    ...s.....LbcbLLbnbL..gggGG
    ..tsttttttbbbLLbnbL...GGG.
    .tyyfyyyyytDDDDbnbD....b..
    tyyyyytyyyyt..............
    yytyyyyyytyy....rrrrrrrr..
    nnnnnnnnnnnn...rFrrrrrrrR.
    .DDDDDDDDDD...rrrrrRrrrrRR
    .LbcbLLbnbL...RRRRRRRRRRRR
    .LbbbLLbnbL....LbnbLLbcbL.
    .DDDDDDbnbD....LbnbLLbbbL.
    ...............DbnbDDDDDD.`,
  port: `
    ..rr......................
    .rrRR..............nrr....
    .yywy..............nr.....
    .dddd..............n......
    .wwwl............wwnw.....
    .rrrR...uuuuu...wwwnww....
    .rrrR..uWuuuuU..wwwnwwl...
    .wwwl.uWuuuuuUUwwwwnwwl...
    .wkwl.UUUUUUUUUwwwlnwwll..
    .rrrR..LbcbLLD.llllnllll..
    rrrrRR.LbbbLLD.....n......
    wwwwll.LLLbnbDttttttttttt.
    wwbbll.DDDbnbD.nnnnnnnnb..
    ttttttttttttttYcbbbbbbbcY.
    nbnnnbnnnbnnnbWWYccYYccYWW
    WbWYWbWWYbWWWbWWWWWWWWWWW.`,
  city: `
    ..............r|
    ..............n|
    .............yy|
    ............yyo|
    ......u....yyoo|
    .....WuU...oooo|
    ....WuuUU..wwww|
    ....UUUUU..wwlk|
    .....wwl.w.wwlk|
    .u...wkl.wwwwww|
    WuU..wwlrrrllll|
    UUU..wwrFrrRlyl|
    wwl.rrrRRRRRlkl|
    wklrFrrRfbf.uuu|
    wwlRRRRRfffuWuu|
    wwl.fbf.fffUUUU|
    wwlw.w.w.w.wkwk|
    llSwwwwwwwwwwww|
    lkSllllllllSyrr|
    llSSsSSsSSsSlkk|
    lSsSSSsSSSsSkbb|
    lSssSSSSsSSSkbn|
    SssSSsSSSSsSkby|
    sdddddddddddkbn|`,
};

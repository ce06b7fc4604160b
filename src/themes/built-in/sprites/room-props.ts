/** The furniture of the room themes. */
export const ROOM_PROPS = {
  bookcase: `
    tttttttttttttttt
    nnnnnnnnnnnnnnnn
    nkkkkkkkkkkkkkkn
    nrukgykRukkprykn
    nrupgywRugkpryun
    nrupgywRugCpryun
    tttttttttttttttt
    nkkkkkkkkkkkkkkn
    nykGrkkuwkyRkgpn
    nyuGrpkuwryRugpn
    nyuGrpouwryRugpn
    tttttttttttttttt
    nbbbbbbbbbbbbbbn
    nnnnnnnnnnnnnnnn`,
  desk: `
    ............y.
    ............o.
    tttttttttttfwt
    twwwlwwwttttwt
    twddlwddtttyyy
    twwwlwwwtUtttt
    tRRRRRRRtttttt
    nnnnnnnnnnnnnn
    nbbbn....nbbbn
    nbybn....nbybn
    nnnnn....nnnnn`,
  globe: `
    ...WWgg.y.
    ..WcWggg.y
    .WWWWgWuuy
    .ggWWWuuuy
    .gggWuGuUy
    ..gWuuGU.y
    ...uuUU.y.
    ....yyyy..
    ....nb....
    ....nb....
    ..tnnnnb..`,
  stool: `
    .ttt|
    tfff|
    tttt|
    nnnn|
    .b..|
    .b..|`,
  feast: `
    tttttttttttttttt
    ttwwwtttttttyytt
    twnonwtrgtttooyt
    twnnnwtrrrttootn
    ttwwwttlllttnttt
    tttttttttttttttt
    nnnnnnnnnnnnnnnn
    bbbbbbbbbbbbbbbb
    ..nb........nb..
    ..nb........nb..`,
  worktop: `
    ffffffffffffffff
    ffgefffffrrFffff
    ffoofffwrrrrflwf
    fofofffffRRfflnf
    ffffffffffffffbf
    tttttttttttttttt
    nbbbbbbnnbbbbbbn
    nbnnnnynnynnnnbn
    nbnnnnnnnnnnnnbn
    nnnnnnnnnnnnnnnn`,
  sack: `
    ...f.ff...
    ....ff....
    ...nnnn...
    ..ffffft..
    .fffffftt.
    fffnnffttt
    fffnnffttt
    ffffffttnt
    .tfttttnn.`,
  wardrobe: `
    tttttt|
    nnnnnn|
    nbbbbb|
    nbtttb|
    nbtnnb|
    nbtnnb|
    nbtnyb|
    nbtnnb|
    nbtnnb|
    nbbbbb|
    nnnnnn|
    nbbbby|
    nnnnnn|
    b.....|`,
  cask: `
    ...nnnn|
    ..sllll|
    .nnnnnn|
    .slbbbb|
    nlbtttt|
    nlttntt|
    nlttntt|
    nlttnty|
    nlttnto|
    .slbttt|
    .bsssss|
    bbb....|`,
  bottles: `
    tttttttttttttt
    nkkknkkkknkkkn
    nkgenkRrknkegn
    nkGgnkRRknkgGn
    tttttttttttttt
    nkkknkkkknkkkn
    nkRrnkgeknkkkn
    nkRRnkGgknkRrn
    tttttttttttttt
    nkgenkkkknkegn
    nkGgnkRrknkgGn
    nnnnnnnnnnnnnn`,
  topiary: `
    ...eegg...
    ..eeeggG..
    .eegggggG.
    .eggegggG.
    .ggggggGG.
    ..GgGGGG..
    ...GGGG...
    ....nb....
    ..FFFFFr..
    ..RRRRRR..
    ...Frrr...
    ...FrrR...`,
  planter: `
    .e...e..g.
    .ge.eg.gg.
    ..geggggG.
    eg.ggGG.gg
    .GgggGGGG.
    ...GGGG...
    ..wwwwll..
    ..uuuuUU..
    ...wwll...
    ...llss...`,
  trough: `
    tttttttttttt
    tUUUUUUUUUUt
    tuuYYuuuuuut
    tuuuuuuYYuut
    tttttttttttt
    nsnnnnnnnnsn
    nsnnnnnnnnsn
    bdbbbbbbbbdb`,
  coal: `
    .....sd.....
    ...dsddxd...
    ..sddxdsdx..
    .dddxsddxdd.
    sdxddddoxsdx
    dxxdxxdxxdxx`,
  armour: `
    .....rr.....
    ....lwwl...w
    ....lwll...w
    ....kkkk...l
    ....slls...n
    .lwlssssll.n
    .lslwwllsl.n
    .s.lwlls.sln
    .l.yyyyo...n
    ...ll.ls...n
    ...ll.ls...n
    ..sls.lss..n
    .dddddddddd.`,
  flasks: `
    ..w.......w...
    ..l...w...l...
    .wep..l..wrr..
    .ppp..c..rrr..
    tPPPtcCCtRRRtt
    ttttcCCCCtttwt
    tttttCCCttttet
    tttttttttttttt
    nnnnnnnnnnnnnn
    .nb........nb.
    .nb........nb.`,
  vat: `
    ...yyyy...
    .yyyyyooo.
    .cwccccCC.
    .cweeeegC.
    .cweGGegC.
    .ceGwkGgC.
    .ceeGGegC.
    .ceeeGggC.
    .ceweeggC.
    .yyyyyooo.
    sllllllssd
    ssssssssdd`,
  cage: `
    ..sllllllss.
    .slllllllssd
    .lkxlkxlkxsd
    .lxxlxxlxxsd
    .lxxlxxlxxsd
    .lxxlxxlxxsd
    .llllllyylsd
    .lxxlxxyoxsd
    .lxxlxxlxxsd
    .lAalaAlAasd
    .slllllllssd
    .ddddddddddd`,
  gibbet: `
    ..sllllllss.
    .slllllllssd
    .lkxlkxlkxsd
    .lxwwwwlxxsd
    .lxwkwklxxsd
    .lxxwwwlxxsd
    .llllllyylsd
    .lxwlwwyoxsd
    .lwxlwxlwxsd
    .lAwlwAlAasd
    .slllllllssd
    .ddddddddddd`,
  stocks: `
    ttttttt|
    nnknnkk|
    bbkbbkk|
    ttttttk|
    nnnnnnn|
    .nb....|
    .nb....|
    .nb....|
    tttttt.|`,
  dummy: `
    ....fff.....
    ...fkfkf....
    ...fffft....
    ....nnn.....
    ynnfffffnny.
    y..frrrt..y.
    ...frwrt....
    ...frrrt....
    ....ttt.....
    .....n......
    .....n......
    ...nnnnb....`,
  target: `
    ...www|
    ..wrrr|
    .wrrww|
    .wrwwr|
    .wrwry|
    .wrwwr|
    .wrrww|
    ..wrrr|
    ..nwww|
    ..n...|
    .nb...|`,
  barricade: `
    .f...f...f...f..
    .tn..tn..tn..tn.
    .tn..tn..tn..tn.
    tttttttttttttttt
    nsnnnsnnnsnnnsnn
    .tn..tn..tn..tn.
    .tn..tn..tn..tn.
    nnnnnnnnnnnnnnnn
    .nb..nb..nb..nb.`,
  throne: `
    .y...y|
    .y..yy|
    .yyyyc|
    .yoRRR|
    .yRrrr|
    .yRrrr|
    .yRrrr|
    yyRrrr|
    yoRRRR|
    yorrrr|
    yorrrr|
    yyyyyy|
    oo..oo|
    oo....|`,
  vase: `
    ...wwww...
    ....uU....
    ..wwwwll..
    .wuwuwulU.
    .wwuwuwll.
    ..wwwlll..
    ...uuUU...
    .wwwwwwll.
    ..llllss..
    ..llllss..
    .llllllss.`,
  bust: `
    ...www....
    ..wwwwl...
    ..wswsl...
    ..wwwll...
    ...wll....
    .wwwwwll..
    ..wwlll...
    .VVVVVVv..
    ..VVVvv...
    ..VyyVv...
    ..VVVvv...
    .VVVVVvv..`,
  gold: `
    ......wy......
    .....yyyo.....
    ....ywyyoo....
    ...yyycCyoo...
    ..ywyoyyyyoo..
    .yyyyyyoywyoo.
    yyrRywyyyyouoo
    oyyoyyooyoyooo
    .oooooonooonn.`,
  sarcophagus: `
    ..wwww|
    .wllll|
    wlllww|
    wllwss|
    wlllww|
    wllwll|
    .wlwsy|
    .wlwly|
    .wllwl|
    .wllwl|
    ..wlll|
    ..ssss|
    ..dddd|`,
  gravestone: `
    ...wwwl...
    ..wlllls..
    .wlllllls.
    .wldddlls.
    .wlllllls.
    .wlddddls.
    .wlllllls.
    .glllllls.
    .Ggllllgs.
    ssssssssdd`,
  cross: `
    ....wl....
    ....ws....
    .wwwwllll.
    .lssllsss.
    ....ws....
    ....ws....
    ....ws....
    ...gws....
    ..wllllg..
    .sssssssd.`,
  urn: `
    ...tt...
    .tttnnn.
    ..bbbb..
    .tFtnnn.
    tFttnnnb
    tyytyyob
    tttnnnbb
    .tnnnbb.
    ..nnbb..
    .tnnnbb.`,
  column: `
    .w........
    .wwl...l..
    .lwwlwlls.
    .lwlwlsls.
    .lwlglsls.
    .gwlGlsls.
    .GwlGlsgs.
    wGwwwwlGll
    llllllllls
    ssssssssss`,
  eggs: `
    .....wwl....
    ....wwwel...
    ....wewll...
    .wwl.wlls...
    wwewl.sswwl.
    wwwllwwlwewl
    lwllwewllwll
    .lsswwlls.ss
    ..l..lss..l.`,
  cocoon: `
    ...ww...
    ..wwwl..
    .wlllwl.
    .wwkwkl.
    .llwwws.
    wwwllwls
    wllwwlls
    wwwwllws
    .llwwls.
    .wwllls.
    l.wwls.l`,
  obelisk: `
    ...sd...
    ..ssdx..
    ..ssdx..
    ..spdx..
    .sspPdx.
    .spsdpx.
    .sspPdx.
    .sssddx.
    .sspPdx.
    .sssddx.
    .sspddx.
    slllssdd
    ssssdddx`,
};

/** Those that flicker, bubble or splash. In the second frame the inks 1 and 2 change places. */
export const LIVELY_PROPS: Record<string, [drawing: string, inks: string]> = {
  candelabra: [
    `
    ....1....
    1...2...1
    2...w...2
    w...w...w
    w...y...w
    y...y...y
    .yyyyyoo.
    ....y....
    ....y....
    ...yyo...
    ....y....
    ..yyyoo..`,
    'yo',
  ],
  cookpot: [
    `
    ..ssssssss..
    .stttFtgtts.
    .sntttttnns.
    .dssssssssd.
    ddsddddddxdd
    .dsddddddxx.
    .ddddddddxx.
    ..1dd2xx1x..
    .r21r12r21r.
    .nbnbnnbnbn.`,
    'yo',
  ],
  cauldron: [
    `
    ...1....2...
    ......1.....
    ..ssssssss..
    .sg1ggg2ggs.
    .sGgg2gg1Gs.
    .dssssssssd.
    ddsddddddxdd
    .dsddddddxx.
    .ddddddddxx.
    ..ddddxxxx..
    .dd......xx.`,
    'eg',
  ],
  fountain: [
    `
    ......1|
    ....122|
    ...2..1|
    ...1.wl|
    ..w2wwl|
    .wU1UUl|
    wuuYuul|
    wuYuuls|
    wuuuYuu|
    lwwwwww|
    sllllll|
    .ssssss|`,
    'wY',
  ],
};

/** Flat props have no outline, so that they do not look like obstacles. */
export const FLAT_ROOM_PROPS = {
  books: `
    .......uuuu.
    .......uyuuw
    .......UUUUw
    wwwlwww.....
    wsslssw.....
    wwwlwww.....
    RRRRRRR..ww.
    .........wl.
    ............`,
  straw: `
    ...y...f....
    .f..yfy..y..
    ..yytyyfy...
    yfytyfyty.f.
    .tyyfytyyy..
    y..tyyt..t..
    ..t...y.....
    ............`,
  spill: `
    ...RRR......
    .RRrRRRR....
    .RRRRRRRR.R.
    ...RRRRR....
    R....RR.....
    ............
    ............`,
  ooze: `
    ....ggg.....
    ..ggeeggg..g
    .gggggggGg..
    ..GgggGGG...
    e...GG......
    ............
    ............`,
  cinders: `
    ..dd.....o..
    .dxxd.......
    ..xo...dd...
    .......xxd..
    o..dx...r...
    ............
    ............`,
  coins: `
    ..wy........
    ..yo....yy..
    .....wy.oo..
    .....yo.....
    yy.......wy.
    oo..yy...yo.
    ....oo......
    ............`,
  candles: `
    ...*y*......
    ...*o*..*y*.
    ....w...*o*.
    *y*.w....w..
    *o*.w....w..
    .w.wwl..wwl.
    .w..........
    wwl.........`,
  web: `
    l.....l.....l.
    .l..lllll..l..
    ..ll..l..ll...
    ..ll..l..ll...
    .l..lllll..l..
    .l..ll.ll..l..
    llllll.lllllll
    .l..lllll..l..
    ..ll..l..ll...
    ..ll..l..ll...
    .l..lllll..l..
    l.....l.....l.`,
  lilies: `
    ..ggg.......
    .gegg.g.....
    .ggg.gg..F..
    ..GGGG..FwF.
    .......ggFgg
    ...eg...GGG.
    ...GG.......
    ............`,
  reeds: `
    ..n.....n...
    ..n..n..n...
    ..g..n..g..e
    e.g..g..g.g.
    .gg..g.eg.g.
    .gG.gG..Gg..
    ..G.GG..GG..
    .ccc.cc.ccc.`,
};

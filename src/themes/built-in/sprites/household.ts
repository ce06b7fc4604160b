/** The furniture that only the buildings of a town have. */
export const HOUSEHOLD = {
  dresser: `
    ttttttt|
    nbbbbbb|
    nbwwbuw|
    nwuuwwu|
    ntttttt|
    nbwbybb|
    nbwbobr|
    ttttttt|
    nnnnnnn|
    nbbbbbn|
    nbtytbn|
    nbbbbbn|
    nnnnnnn|
    b......|`,
  nightstand: `
    ....y....
    ....o....
    ....w....
    tttywyttt
    ttttttttt
    nnnnnnnnn
    nbbbybbbn
    nnnnnnnnn
    nb.....bn`,
  spinningWheel: `
    ..tttt.......
    .t.n..t...ww.
    t..n...t.wwlw
    tnnynnnt..wl.
    t..n...tllln.
    .t.n..t....n.
    ..tttt.....n.
    tttttttttttt.
    nnnnnnnnnnnn.
    .n........n..
    n..........n.`,
  loom: `
    t......|
    ttttttt|
    nnnnnnn|
    n.w.w.w|
    n.w.w.w|
    nbbbbbb|
    nuuyuuy|
    nrrrrrr|
    nuyuuyu|
    ttttttt|
    nnnnnnn|
    n......|`,
  washtub: `
    ..tttt|
    .tWWwc|
    tWcwWW|
    ntWWWW|
    nntttt|
    slllll|
    bntntn|
    .bnbnb|`,
  cradle: `
    .ttt|
    tnnn|
    nwww|
    nwff|
    nccc|
    ncYc|
    tttt|
    nnnn|
    b...|`,
  oven: `
    .....ss|
    .....dk|
    ...LLLL|
    ..LLwLL|
    .LLLLLL|
    LDLLrRr|
    DLLrkkk|
    DDRkkro|
    JDrkroy|
    JJRkttt|
    lllllll|
    ssdssds|
    ddddddd|`,
  loaves: `
    tttttttttttttt
    nbbbbbbbbbbbbn
    nbfttbbftftbbn
    ntttonttotoonn
    tttttttttttttt
    nbbbbbbbbbbbbn
    nbftbbftbbwwbn
    nttonttonwrrwn
    tttttttttttttt
    nbbbbbbbbbbbbn
    nn..........nn`,
  wares: `
    ..w....uuuu...
    .crc...UUUU.y.
    trrrtttrrrrtyo
    tRRRtlltRRRtot
    ttttllsttttggt
    tfftssttyytGGt
    nnnnnnnnnnnnnn
    gGgGgGgGgGgGgG
    .nb........nb.
    .nb........nb.`,
  hay: `
    .yyfyyyyfyyy.
    yyyynyyynyyfy
    yfyynyfynyyyy
    tttybtttbtytt
    ytyynytynyyty
    tyttntytntytt
    yttynttynttyt
    ttntbtntbtntt`,
  cow: `
    .........f...f
    .wwwwkkwwwwww.
    wwwwwkkkwkwwwk
    lkkwwwkwwwkwk.
    lkkkwwwwlwwww.
    kwkwwwkwlFFFF.
    .wwwwkkwwFRFR.
    .llFFllll.....
    .ww....ww.....
    .dd....dd.....`,
  cat: `
    o..o.....
    oooo.....
    kookoto..
    oFoootooo
    wwotootot
    .wwoooott`,
};

export const HERBS = `
  nnnnnnnnnnnn
  .t...t....t.
  .g..pgp...e.
  gGg.pPp..eye
  gGg..p...y.y
  .G..........`;

/** They fill their tile, and bring their own outline. */
export const FLIGHTS = {
  upstairs: `
    ktkxxxxx|
    ktkfffff|
    ktkttttt|
    ktkbbbbb|
    ktkfffff|
    ktkttttt|
    ktkbbbbb|
    ktkfffff|
    ktkttttt|
    ktkbbbbb|
    kfkfffff|
    ktkttttt|
    knkbbbbb|
    knkfffff|
    knkttttt|
    kkkbbbbb|`,
  downstairs: `
    kkkkkkkk|
    kftttttt|
    ktbbbbbb|
    ktkkkkkk|
    ktkkkkkk|
    ktkkxxxx|
    ktkkkkkk|
    ktkxbbbb|
    ktkxxxxx|
    ktkbnnnn|
    ktkbbbbb|
    kfkntttt|
    ktknnnnn|
    knktffff|
    knkttttt|
    kkkbbbbb|`,
};

/** What may stand on a counter. */
export const ON_COUNTERS = ['ww.. yyl. yyl. oo..', 'wwwlwww wddlwdw wwwlwww RRRRRRR', '..y.. .ywy. yyyyo ddddd'];

/** The pictures on signs, by the type of building. The first serves for any other. */
export const EMBLEMS: Readonly<Record<string, string>> = {
  words: 'ff.fff.f ........ fff.ffff ........ .ff.fff.',
  inn: 't......... tww....... twwrrrrrrt tttRRRRRRt tttttttttt t........t',
  tavern: 'wwww.. wwwwll yyyy.l yoyoll yoyo.. oooo..',
  smithy: 'wwwwwwwll .lllllll. ...SSS... ...SSS... .lllllll.',
  shop: '.yy| ywy| yyo| yyo| yyy| .oo|',
  temple: 'y..y| ..yy| .yww| .yww| ..yy| y..y|',
  bakery: '..fffff.. .fwtfwtf. ftwttwttf ttttttttt .ooooooo.',
  apothecary: '..t| ..c| .cc| cee| cgg| .cc|',
  library: 'wwww.| wddwl| wwwwl| wddwl| wwwwl| rrrrr|',
  warehouse: 'fff| fnt| ftn| ftn| fnt| fff|',
  keep: 'y..y| yy.y| yyyy| yryu| oooo|',
  barracks: 'w..| .w.| ..w| .w.| yy.| ty.|',
  manor: 'www| wuy| wyy| wuy| .wu| ..w|',
};

export const SCENERY = {
  statue: `
    ....lw|
    ...lww|
    l..ldl|
    ll.sll|
    sll.ss|
    slllwl|
    .sslsw|
    ..slls|
    ...sls|
    ...sls|
    .wwwww|
    .lllll|
    .dssyy|
    ssssss|`,
  pillar: `
    wwwwwwwwww
    llllllllls
    .dddddddd.
    .lwlwlsls.
    .lwlwlsls.
    .lwlwlsls.
    .lwlwlsls.
    .lwlwlsls.
    .lwlwlsls.
    .lwlwlsls.
    .lwlwlsls.
    wwwwwwllll
    llllllllls
    ssssssssss`,
  brazier: `
    ....r.....
    ....or..r.
    .r.roor...
    ..rooyor..
    .rooyyoor.
    .royywyor.
    lloywwyoll
    slllllllls
    .dssssssd.
    ...dddd...
    ....ss....
    ..ssddss..`,
  stalagmite: `
    .....f......
    .....ft.....
    ....ftn.....
    ....ftn.....
    ....ftnb..f.
    ...fttnb..tn
    .f.fttnb.ftn
    .tnbttnbbtnb
    ftnbtnnnbtnb
    ttnbnnnbbnnb
    nnbbnnbbbnbb`,
  crystal: `
    .....w......
    ....wcu.....
    ....wcu.....
    ....wcu...w.
    w...wcu..wcu
    wc..ccu.wcu.
    ccu.ccuUccu.
    .ccUccuUcuU.
    .cuUcuuUuU..
    .sdUuuUUdss.
    sssddddddssd`,
  stump: `
    ..tttt|
    .tfnnn|
    .tfnff|
    .ntttt|
    .bnnbn|
    .nnbnn|
    nnbbnb|`,
  bush: `
    ....eegg....
    ..egeegggg..
    .eeegggrggG.
    egrgggggggGG
    ggggGgeeggGG
    gegggGggrgGG
    GgggrgGggGGG
    GGggggGGGGGG
    .GGGGGGGGGG.`,
  bones: `
    .wwww.......
    wwwwww......
    wkwwkw....w.
    lwwwwl...wwl
    .wlwl...wl..
    ......wwl...
    .......l....`,
  mushrooms: `
    ..rrr.......
    .rwrrr......
    rrrrwrr.....
    RRRRRRR..oo.
    ..wf....owoo
    ..wf....nnnn
    ..wf.....w..`,
};

/** Flat scenery has no outline, so that it does not look like an obstacle. */
export const FLAT_SCENERY = {
  rubble: `
    ...llS.......
    ..llSSs...lS.
    ..sssss...ss.
    ...___.......
    lS.....llS...
    ss....lSSSs..
    ......sssss..
    .............`,
  flowers: `
    ........r....
    ..w....ryr...
    .wyw...RrR...
    .lwl....G....
    ..G....GG..w.
    .GG..p....wyw
    ....pyp...lwl
    ....PpP....G.
    .....G.....GG
    .....GG......`,
  rug: `
    RRRRRRRR|
    Rttttttt|
    RtRrrrrr|
    Rtrrrrro|
    Rtrrrrot|
    Rtrrroty|
    Rtrrroty|
    Rtrrrrot|
    Rtrrrrro|
    RtRrrrrr|
    Rttttttt|
    RRRRRRRR|
    f.f.f.f.|`,
};

export const MONSTERS = {
  slime: `
    ....gggg....
    ..ggeeeggg..
    .gewweggggg.
    .geweggggggG
    ggegkggkgggG
    ggggkggkgggG
    gggggggggggG
    GggggGGgggGG
    .GGGGGGGGGG.`,
  bat: `
    ....p..|
    .p..pp.|
    ppp.ppp|
    pPppprp|
    PPPPppp|
    PPPPpwk|
    P.P.Ppp|
    .....PP|
    .......|
    .......|
    .......|`,
  skeleton: `
    ..www|
    .wwww|
    wwwww|
    wkkww|
    wkrww|
    lwwwk|
    ..wlw|
    ..kkk|
    .wwww|
    wkkkl|
    w.www|
    ...kl|
    ..w..|
    .ww..|`,
  spider: `
    ....PPP|
    ...Pppp|
    ...Pppy|
    .ssPPpy|
    s..qPPP|
    .ss.kkk|
    s..spPP|
    ..sPrPr|
    .s.PPPP|
    .s..w..|`,
  rat: `
    .......ss..ss.
    F......sFssFs.
    F...sssslllls.
    F..sllllsklks.
    F.sllllllllllF
    .Fsssllsssww..
    ..ssssssss....
    ...FF..FF.....`,
  wolf: `
    .......d...d..
    .......dd.dd..
    s......dsssd..
    sd.....srsrss.
    dd..dddssssllk
    .dddssdslllll.
    ..dsssslwkwk..
    ..ddddddlll...
    ..ddqqqdll....
    ..dq.q.ds.q...
    ..ll.d.ll.d...`,
  ghost: `
    ...www|
    ..wwww|
    .wwwww|
    .wwkww|
    .wwkww|
    .wcwww|
    wwwwwk|
    cwwwwk|
    .cwwww|
    .ccwww|
    .ccccc|
    .c.cc.|
    ......|`,
  goblin: `
    ....ggg|
    g..geee|
    ggggggg|
    .GgkkGg|
    ..gyrgg|
    ..Ggggg|
    ...Gwkk|
    ...bGGG|
    ..gnnnn|
    ..gbbby|
    ....nnn|
    ...GG..|`,
};

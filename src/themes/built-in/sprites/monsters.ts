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
    ....ddd|
    s..dssd|
    s..dsdr|
    .s.dddr|
    ..sdddd|
    ss.kkkk|
    ..sdrds|
    .s.dddd|
    s.s.w..|
    s.s....|`,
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
    .......s...s..
    .......ss.ss..
    l......sllls..
    ls.....lylyll.
    ss..sssllllwwk
    .sssllslwwwww.
    ..slllllwwrr..
    ..sssssswww...
    ..ssdddsww....
    ..sd.d.sl.d...
    ..ww.s.ww.s...`,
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

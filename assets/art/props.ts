/** Things that stand on the ground or float on the sea. They are outlined when drawn. */
export const props = {
  oak: `
    .......hhhhg........
    .....hhllhhhgg......
    ....hllllhhhggg.....
    ...hhlllhhhgghhhg...
    ..ghhhlhhhgghllhgg..
    ..gghhhhgggGhlhhggG.
    .hhhgggggGGghhhgggG.
    hllhhgGGGghggggggGG.
    hlhhhggghllhgGGGGGGF
    ghhhggGghlhhggGggGGF
    gggggGGghhhgggGgGGFF
    GgggGGGgggggGGGGGGFF
    .GGGGFGGgggGGFGGGFF.
    ..FGFFFGGGGGFFFFFF..
    ....FFFFFFFFFFFF....
    ........BbBB........
    ........tbbB........
    ........tbbB........
    .......tbbbBB.......`,
  pine: `
    ......g......
    .....hgG.....
    .....hgG.....
    ....hggGG....
    ...hggGGGF...
    ....GGGFF....
    ...hgggGGG...
    ..hhggGGGGF..
    .gggGgGGFGFF.
    ...GFGGFFF...
    ..hggggGGGG..
    .hhgggGGGGGF.
    gggGggGGFGGFF
    .GGFFGGFFFFF.
    .....BBB.....
    .....tbB.....`,
  bush: `
    ..hhhg....
    .hllhghhg.
    hhlhrghlgG
    ghhgggggrG
    GgrgGGgGGF
    .GGGGFGFF.`,
  rock: `
    ..4443...
    .44w4332.
    344433322
    333332221
    .2222211.`,
  sheep: `
    ..ww.www....
    .wwwwwwww.ww
    wwwwwwww4111
    wwwwwwww41w1
    4ww4www44111
    .44444444.1.
    ..1.1..1....`,
  haystack: `
    .....yy.....
    ...ySSyyY...
    ..ySSyyyyY..
    .ySyyyYyyYY.
    .yyyYyyyYYt.
    yySyyyYyYYYt
    yYyyYyYYYtYt
    YYYtYYYtYttt`,
  sacks: `
    ..S.S......
    ...t...S.S.
    ..wSS...t..
    .wwSSs.wSS.
    .wSSSswwSSs
    .SSSsswSSSs
    ..sss.SSSss`,
  fence: `
    .s.......s......
    stssssssstssssss
    btbbbbbbbtbbbbbb
    stssssssstssssss
    .b.......b......`,
  boat: `
    ........brr.......
    ........b.........
    .......wbw........
    ......wwbww.......
    .....wwwbwww......
    ....rrrrbwwwS.....
    ....wwwSbrrrrR....
    ...wwwwSbwwwwS....
    ..rrrrrRbwwwwSS...
    ..SSSSSSbSSSSSS...
    ........b.........
    ssssssssssssssssss
    .tttttttttttttttb.
    ..bbbbbbbbbbbbbB..`,
  tower: `
    .......rR.......
    ......orrR......
    ......orrR......
    .....oorrRR.....
    ....oorrrrRR....
    ....RrRrRrRR....
    ...oorrrrrrRR...
    ..oorrrrrrrRRR..
    ..RrrRrrRrrRRR..
    .oorrrrrrrrrRRR.
    oorrrrrrrrrrrRRR
    RrrRrrRrrRrrRRRR
    .RRRRRRRRRRRRRR.
    .22211111111111.
    .34433333332221.
    .344444nn433221.
    .34334nyyn33121.
    .34444nyon33221.
    .23333344322211.
    .34443444323221.
    .34443444323221.
    .23333333222211.
    .2G34443333221G.
    ..GG2222221GG1..`,
};

export const millParts = {
  door: `
    ...3443...
    .34BBBB43.
    .4BtbtbB3.
    3BbtbtbtB2
    4BbtbtbtB3
    3B11btbtB2
    4BbtbtbyB3
    3BbtbtbtB2
    4B11btbtB3
    3BbtbtbtB2`,
  window: `
    .bbbb.
    bySyyb
    byyyob
    bbbbbb
    byoyob
    brprGb`,
  hub: `
    .kkkk.
    kyyyYk
    kywyYk
    kyyYYk
    kYYYtk
    .kkkk.`,
  smallHub: `
    yy
    yY`,
  smallTower: `
    ......rR......
    .....orrR.....
    ....oorrRR....
    ...oorrrrRR...
    ..oorrrrrRRR..
    ..RRRRRRRRRR..
    ...ssssssst...
    ...SSSSSsst...
    ...SSSSSsst...
    ..SSSSSSssst..
    ..SSSSSSssst..
    ..SSSSSSssst..
    ..SSSSSSssst..
    .SSSSSBBsssst.
    .SSSSBbtBssst.
    .4443BbtB3322.
    44344BbtB32322
    33333BbtB22221`,
};

// What a map's actors can look like, beside those borrowed from the other games. Lists are the frames of an
// animation. Side views face right, and what turns points up. All but the tiles are outlined when drawn.

export const frog = [
  `
    ..ww......ww..
    .wkkw....wkkw.
    .lwwllllllwwG.
    ..llhhhhhhhG..
    h.lhhhhhhhhG.G
    hhlhhGhhGhhGGG
    ..lhhhhhhhhG..
    .llhhhhGhhhGG.
    lhhGhGhhhhGhhG
    lhGGhhhhhhGGhG
    .hG.GGGGGG.hG.
    hhhG......hhhG`,
  `
    ..ww......ww..
    .wkkw....wkkw.
    hlwwllllllwwGG
    h.llhhhhhhhG.G
    hhlhhhhhhhhGGG
    ..lhhGhhGhhG..
    ..lhhhhhhhhG..
    ..lhhhhGhhhG..
    ..lGhGhhhhGG..
    .lhGhhhhhhGhG.
    .hG.GGGGGG.hG.
    .hG........hG.
    hhG........hhG`,
];

export const bird = [
  `
    ..ffA.........
    ..fAAa...fAA..
    ...fAAa.fAwkA.
    A..fAAaAAAAAyy
    AAAAAaAAAAAaY.
    .aAAAAAAwwwa..
    ..aaAAwwww4...
    ....aa4444....
    ......Y.Y.....`,
  `
    ..............
    .........fAA..
    ........fAwkA.
    A..ffffAAAAAyy
    AAAfAAaAAAAaY.
    .aafAAaAwwwa..
    ..fAAawwww4...
    ..Aaaa4444....
    ..aa..Y.Y.....`,
];

export const cart = `
  ...pppwwpppww...
  ..prrrwwrrrwwr..
  .prrrww4rrrw4rR.
  .prrrww4rrrw4rR.
  .prrrww4rrrw4rR.
  .RRRR444RRR44RR.
  ssssssssssssssss
  tttttttttttttttb
  bbbbbbbbbbbbbbbb`;

export const wheel = [
  `
    .BBB.
    B.s.B
    BsysB
    B.s.B
    .BBB.`,
  `
    .BBB.
    Bs.sB
    B.y.B
    Bs.sB
    .BBB.`,
];

export const barrel = `
  ..ssssssss..
  .sBBBBBBBBb.
  .ssttttttbb.
  .4433333221.
  sstbsttbttbb
  sstbsttbttbb
  sstbsttbttbb
  sstbsttbttbb
  sstbsttbttbb
  .4433333221.
  .stbsttbtbb.
  ..bbbbbbbb..`;

export const boulder = `
  ....444443....
  ..4444444333..
  .444w44433332.
  .44w444333332.
  44444433233322
  44443333323322
  44333333323322
  43332333333222
  33323333333222
  33322333332221
  .333322222221.
  .233222222211.
  ..2222222111..
  ....111111....`;

export const basket = `
  ....SSSSSSss....
  ...Ss......st...
  ..Ss........st..
  ..S..........t..
  ..SBBBBBBBBBBt..
  SSSSSSSSSSSSSSss
  sssssssssssssstt
  .SstSstSstSstst.
  .tSstSstSstSstt.
  .SstSstSstSsttt.
  ..tSstSstSsttt..
  ...tttttttttt...`;

export const heart = `
  .ppr...ppr.
  pwwrr.prrrR
  pwrrrrrrrrR
  prrrrrrrrrR
  rrrrrrrrrRR
  .rrrrrrrRR.
  ..rrrrrRR..
  ...rrrRR...
  ....rRR....
  .....R.....`;

export const star = `
  ......S......
  .....SSy.....
  .....Swy.....
  ....SSyyY....
  SSSSSyyyyyyyY
  .SyyySwyyyyY.
  ..yyyySyyyY..
  ...yyyyyyY...
  ...SyyyyyY...
  ..SyyyYyyyY..
  ..yyYY.YYyY..
  .yYY.....YYY.`;

export const arrow = `
  ..w..
  .ww3.
  ww432
  ..s..
  ..s..
  ..s..
  ..s..
  ..t..
  .ptr.
  prtrR
  prtrR
  r...R`;

export const bomb = `
  .......ss...
  ......s.....
  ....3433....
  ...222211...
  .222111111n.
  .2ww111111n.
  22w111111nnn
  211r1111r1nn
  2111r11r11nn
  111111111nnn
  .1111111nnn.
  .n1111nnnnn.
  ...nnnnnn...`;

export const flag = [
  `
    y...........
    tppp....ppp.
    trrrpppprrr.
    trrwwrrrrr..
    trrwwrrrr...
    trrrrrrrrr..
    tRRRrrrrRRR.
    t...RRRR....`,
  `
    y...........
    t...pppp....
    tppprrrrppp.
    trrrrrrrrr..
    trrwwrrrr...
    trrwwrrrrr..
    trrrRRRRrrr.
    tRRR....RRR.`,
];

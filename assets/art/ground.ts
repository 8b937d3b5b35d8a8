// Flat things, drawn as they are, without an outline.

export const tufts = [
  `
    .l..l
    .gl.g
    g.g.g`,
  `
    l.l
    g.g
    .g.`,
  `
    ..l...
    l.g.l.
    g.g.g.
    .G.G..`,
  `
    .ll.
    l..l`,
];

export const flowers = [
  `
    .w.....
    wyw..w.
    .w..wyw
    .G...w.
    .....G.`,
  `
    ....p.
    .p.pwp
    pwp.p.
    .p..G.
    .G....`,
  `
    y...y
    G.y.G
    ..G..`,
  `
    rr....
    rR..rr
    .G..rR
    .G..G.`,
  `
    .f..f
    .a..a
    fG..G
    a.G..`,
  `
    .rrr...
    rwrrR..
    .SS..rR
    .SsG.S.`,
];

export const beachFinds = [
  `
    ..o..
    ooooo
    .ooo.
    .o.o.`,
  `
    .ww.
    wpwp
    .ss.`,
  `
    .43.
    4332
    .sss`,
];

export const pondLife = {
  lily: `
    .hhp.
    hlpwp
    gh.pG
    .g.G.`,
  reeds: `
    .b...
    .B.b.
    .G.B.
    lG.Gl
    .GFG.`,
};

/** Hung on the south face of a rampart. */
export const hangings = [
  `
    BBBBBB
    .rrrR.
    .ryyR.
    .ryyR.
    .rrrR.
    .r..R.`,
  `
    BBBBBB
    .aaaD.
    .awwD.
    .aawD.
    .aaaD.
    ..aD..`,
  `
    ..hg.....
    .hgG..hg.
    .gGF.hgG.
    hgGhg.GF.
    gGFgGhgG.
    GFGGFgGFG`,
  `
    .....
    .444.
    .4k3.
    .3k3.
    .3k2.`,
  `
    .......
    ....l..
    ...hg..
    .hg.Gg.
    hgGhgGg
    gGFGGFG`,
];

/** `across` carries a road from west to east, and `down` from north to south. */
export const bridges = {
  wood: {
    across: `
      .BB..............BB.
      BssBBBBBBBBBBBBBBssB
      BtbsssssssssssssstbB
      BtbBBBBBBBBBBBBBBtbB
      .BBbbbBbbbBbbbBbbBB.
      .sstsstbsstbsstbsst.
      .stbsttbsttbsttbstt.
      .stbsttbtttbsttbstt.
      .stbsttbsttbsttbttt.
      .ttbsttbsttbsttbstt.
      .BBbsttbsttbsttbsBB.
      BssBBBBBBBBBBBBBBssB
      BtbsssssssssssssstbB
      BtbBBBBBBBBBBBBBBtbB
      .BB______________BB.
      ....____________....`,
    down: `
      .BB..........BB...
      BssBssssssssBssB..
      BtbBttttttttBtbB..
      .BsBbbbbbbbbBsB_..
      .BsBbsssssssBsB__.
      .BsBbtttttttBsB__.
      .BsBbbbbbbbbBsB__.
      .BsBbssstsssBsB__.
      .BsBbtttttttBsB__.
      .BsBbbbbbbbbBsB__.
      .BsBbsssssssBsB__.
      .BsBbtttttttBsB__.
      .BsBbbbbbbbbBsB__.
      .BsBbsstssssBsB__.
      .BBBbtttttttBBB_..
      BssBbbbbbbbbBssB..
      BtbBssssssssBtbB..
      BtbBttttttttBtbB..
      .BB.bbbbbbbb.BB...`,
  },
  stone: {
    across: `
      ....nnnnnnnnnnnn....
      .nnnw44w444w444wnnn.
      nw442223222322224w4n
      n2221111111111112221
      .3333333233332333333
      .4434443444434443443
      .4434443444434443443
      .3333333333333333333
      .3444344434443444344
      .3443nnnnnnnnnn3444.
      .nnnnw44w444w44nnnn.
      nw444333333333344w4n
      n33232211kk11223233n
      n222221kDDDDk122222n
      .nnnnnnDDDDDDnnnnnn.
      ....____________....`,
    down: `
      .nn..........nn...
      nw4n34443444nw4n..
      n44n34443444n44n..
      n32n33333333n32n..
      nw3n24344434nw3n_.
      n43n24344434n43n__
      n43n23333333n43n__
      n32n24443444n32n__
      nw3n24443444nw3n__
      n43n23333333n43n__
      n43n24344434n43n__
      n32n24344434n32n__
      nw3n23333333nw3n__
      n43n24443444n43n__
      nw4n24443444nw4n_.
      n44n33333333n44n..
      n22n44344434n22n..
      n11n44344434n11n..
      .nn.33333333.nn...`,
  },
};

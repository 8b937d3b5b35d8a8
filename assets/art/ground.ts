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
      .ssssssstsssstssssss
      .SSsSSSsSSSSsSSSsSSs
      .SSsSSSsSSSSsSSSsSSs
      .sssssssssssssssssss
      .sSSSsSSSsSSSsSSSsSS
      .sSSsnnnnnnnnnnsSSS.
      .nnnnw44w444w44nnnn.
      nw444333333333344w4n
      n33232211kk11223233n
      n222221kDDDDk122222n
      .nnnnnnDDDDDDnnnnnn.
      ....____________....`,
    down: `
      .nn..........nn...
      nw4nsSSSsSSSnw4n..
      n44nsSSSsSSSn44n..
      n32nssssssssn32n..
      nw3ntSsSSSsSnw3n_.
      n43ntSsSSSsSn43n__
      n43ntsssssssn43n__
      n32ntSSSsSSSn32n__
      nw3ntSSSsSSSnw3n__
      n43ntsssssssn43n__
      n43ntSsSSSsSn43n__
      n32ntSsSSSsSn32n__
      nw3ntsssssssnw3n__
      n43ntSSSsSSSn43n__
      nw4ntSSSsSSSnw4n_.
      n44nssssssssn44n..
      n22nSSsSSSsSn22n..
      n11nSSsSSSsSn11n..
      .nn.ssssssss.nn...`,
  },
};

// The granary: what its walls are made of, and what lies on its floor.

import type { Colour } from "moulin/game/art";
import type { BonusKind } from "../rules/pace.ts";

interface Material {
  /** The edges that face the light, and those that face away. */
  readonly lit: Colour;
  readonly shade: Colour;
  /** Seen from above, in a wall that runs across. It repeats, and is turned for a wall that runs down. */
  readonly top: string;
  /** Seen from the front: five rows. */
  readonly face: string;
}

/** These join up into walls of any shape. */
export const materials = {
  timber: {
    lit: "s",
    shade: "b",
    top: `
      tttttttttttttttttttttttttttttttt
      tttttttttttttttttttttttttttttttt
      tttttttttttttttttttttttttttttttt
      ttsssstttttttttttttbtBtttttttttt
      tttttttttttttttttttbtttttttssttt
      bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb
      tttbsssttttttttttttttttttttttttt
      tBtbtBtttttttssssstttttttttttttt
      tttbtttttttttttttttttttttttttttt
      tttbtttttttttttttttttttttttttttt
      bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb
      ttttttttttttbssstttttttttttttttt
      ttttttttttBtbttttttttttssssttttt
      ttttttttttttbttttttttttttttttttt
      ttssstttttttbttttttttttttttttttt
      bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb`,
    face: `
      BBBBBBBBBBBBBBBB
      bbbbbbtttBbbbbbb
      bbbbbbt3tBbbbbbb
      bbbbbbtttBbbbbbb
      BBBBBBbbbBBBBBBB`,
  },
  straw: {
    lit: "S",
    shade: "t",
    top: `
      btttttbttttttttb
      tYYYYYbYYYYYYYYt
      tsSSsYbYYYsssYYt
      tYYYYYbYYYYYYYYt
      tYYttYbYsSSsYYYt
      tYYYYYbYYYYYttYt
      tYsssYbYYYYYYYYt
      tYYYYYbYttYYsSst
      tYYYYYbYYYYYYYYt
      tYttYYbYYsssYYYt
      tYYYYYbYYYYYYYYt
      tsSssYbYYYYttYYt
      tYYYYYbYsSsYYYYt
      tYYttYbYYYYYYsst
      tYYYYYbYYttYYYYt
      bttYYYbYYYYYYttb`,
    face: `
      btttttBttttttttb
      btYYttBtttYYYttb
      btttttBttttttttb
      bttbbtBtYYttbbtb
      BbbbbbBbbbbbbbbB`,
  },
  sacks: {
    lit: "s",
    shade: "t",
    top: `
      Bbbttttttttttbbb
      btssSSSSSSsssttb
      tssSssssssssssst
      tsssssRRssssssst
      ttsssssssssssttb
      Bbbttttttttttbbb
      SSsssttbbtssSSSS
      sssssssttssSssss
      sssssssttsssssss
      sssssttbttssssss
      tttttbbBbbtttttt
      btssSSSSSSsssttb
      tssSssssssssssst
      tsssssssssssssst
      tsssssssssssssst
      ttsssssssssssttb`,
    face: `
      Bbbbbbbbbbbbbbbb
      bttsssssssttttbb
      btttttttttttttbb
      bbtttttttttttbbB
      BBbbbbbbbbbbbbBB`,
  },
  stone: {
    lit: "4",
    shade: "2",
    top: `
      2222222222222222
      3333333233333333
      4443333244333333
      3333333233333333
      3333333233333323
      2222222222222222
      3324433333332443
      3323333333332333
      3323333323332333
      3323333333332333
      2222222222222222
      4433332444333332
      3333332333333332
      3333332333333332
      3332332333333332
      3333332333333332`,
    face: `
      1111111111111111
      2221222222212222
      2221222222212222
      1111111111111111
      1111111n1111111n`,
  },
} satisfies Record<string, Material>;

/** These stand one to a tile. */
export const stores = {
  crates: [
    `
    SSSSSSSSSSSSSs
    Sssssssssssssb
    Sstttttttttssb
    Sssssssssssssb
    Sstttttttttssb
    Sssssssssssssb
    SSSSSSSSSSSSsb
    tttttttttttttb
    tbttbbbbbbbBtb
    tbbbttbbbbbBtb
    tbbbbbttbbbBtb
    tbbbbbbbttbBtb
    tBBBBBBBBBtttb
    tttttttttttttb`,
    `
    SSSSSSSSSSSSSs
    Sssstssstssssb
    Sssstssstssssb
    Sssstssstssssb
    Sssstssstssssb
    Sssstssstssssb
    SSSSSSSSSSSSsb
    tttttttttttttb
    tbbbbbbbbbbBtb
    tBBBBBBBBBBBtb
    tbbbbbbbbbbBtb
    tbbbbbbbbbbBtb
    tBBBBBBBBBBBtb
    tttttttttttttb`,
  ],
  barrels: [
    `
    ...ssssssss...
    .ssttttttttss.
    sttsssssssstts
    stssttttttssts
    sttsssssssstts
    tssttttttttssb
    3ttssssssssbb1
    t33ttbttbtb22b
    ttt33333222bbb
    tsttbttbttbbbb
    3sttbttbttbbb1
    t33tbttbttb22b
    .tt33333222bb.
    ..bbbbbbbbBB..`,
  ],
} satisfies Record<string, readonly string[]>;

export type Stuff = keyof typeof materials | keyof typeof stores;

export interface Room {
  /** Dark, so that grain and pieces stand out. */
  readonly floor: readonly [plank: Colour, seam: Colour, grain: Colour];
  readonly outerWall: Stuff;
  /** Each block of wall inside is made of one of these. */
  readonly blocks: readonly Stuff[];
}

/** Levels take these looks in turn. */
export const rooms: readonly Room[] = [
  { floor: ["n", "k", "1"], outerWall: "timber", blocks: ["timber", "straw", "crates", "sacks"] },
  { floor: ["F", "k", "G"], outerWall: "timber", blocks: ["crates", "timber", "barrels"] },
  { floor: ["B", "k", "b"], outerWall: "stone", blocks: ["stone", "sacks", "stone"] },
  { floor: ["n", "k", "1"], outerWall: "stone", blocks: ["barrels", "stone", "timber"] },
  { floor: ["F", "k", "G"], outerWall: "sacks", blocks: ["timber", "sacks", "crates"] },
  { floor: ["n", "k", "1"], outerWall: "straw", blocks: ["timber", "straw", "crates"] },
];

export const grain = `
  ..wy
  .wyy
  yyyY
  yYY.`;

export const lantern = [
  `
    ...333...
    ..3...2..
    ..33322..
    .3333222.
    .oyyyyyo.
    .oyywyyo.
    .oywwwyo.
    .oywwwyo.
    .oyywyyo.
    .ooyyyoo.
    333332222`,
  `
    ...333...
    ..3...2..
    ..33322..
    .3333222.
    .oyyywyo.
    .oyywwyo.
    .oywwwyo.
    .oywwwyo.
    .oywwwyo.
    .ooyyyoo.
    333332222`,
];

export const treats: Readonly<Record<BonusKind, string>> = {
  cheese: `
    ........SS..
    .....SSSSSS.
    ..SSSSSSySSS
    SSSSSSSSSSSS
    yyyyyyyyyyyY
    yYYyyyyYYyyY
    yYYyyyyYYyyY
    yyyyyYyyyyyY
    YYYYYYYYYYYY`,
  crust: `
    ...ssssss...
    .ssSssSssSs.
    ssSssSssSsst
    sSssSssSssst
    sssssssssstt
    tsssssssttt.
    .tttttttttb.`,
  apple: `
    .....b.ll.
    ....blh...
    .rrrbrrrR.
    rpwrrrrrRR
    rprrrrrrRR
    rrrrrrrrRR
    rrrrrrrrRR
    .rrrrrrRR.
    ..RRR.RR..`,
  walnut: `
    ....st....
    ..sSsbtt..
    .sSstbstt.
    sStssbtstb
    sssstbsttb
    stsssbttbb
    sssttbsttb
    .stssbttb.
    ..tttbbb..`,
  honey: `
    ..yyyyyy..
    .Ayywyyya.
    ..yyayYD..
    .AyaayaaD.
    AfyaaaaaDD
    AawwwwwwDD
    aawYYYYwDD
    .aaaaaaDD.
    ..DDDDDD..`,
  sausage: `
    S..........S
    .pr......rR.
    rprr....rrRR
    rrprrrrrrrRR
    rrrpprwrrRRR
    .rrrrrrrRRR.
    ..RRRRRRRR..`,
};

/** One stands on each side of a tunnel's mouth. */
export const doorpost = `
  SSSs
  Ssst
  sttt
  tbbB
  tbbB
  tbbB`;

/** Grows in the dark outside. */
export const tuft = `
  ..F...F
  F.F..F.
  .F.F.F.
  .F.FF..`;

export const heart = `
  .rr.rr.
  rprrrrR
  rrrrrrR
  .rrrrR.
  ..rrR..
  ...R...`;

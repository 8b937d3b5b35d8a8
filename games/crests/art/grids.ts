import type { Colour } from "moulin/game/art";

export interface Tincture {
  readonly field: Colour;
  readonly lit: Colour;
  readonly shade: Colour;
  /** Repeats across the field. It is how heralds show a colour without colour. */
  readonly hatching: string;
}

/** In the order of the game's colours. */
export const tinctures: readonly Tincture[] = [
  { field: "r", lit: "p", shade: "R", hatching: "..R. \n ..R." },
  { field: "a", lit: "A", shade: "D", hatching: ". \n . \n D \n ." },
  { field: "g", lit: "l", shade: "G", hatching: "G... \n .G.. \n ..G. \n ...G" },
  { field: "y", lit: "w", shade: "Y", hatching: "t... \n .... \n ..t. \n ...." },
  { field: "v", lit: "p", shade: "V", hatching: "...V \n ..V. \n .V.. \n V..." },
  { field: "p", lit: "w", shade: "P", hatching: "p \n p" },
];

/** In the order of the game's symbols. */
export const charges = {
  tower: `
    ww4.www.ww4
    ww4.www.ww4
    wwwwwwwwww4
    .333333333.
    ..wwwwww4..
    ..wwwkww4..
    ..wwwkww4..
    ..wwwwww4..
    ..wwwwww4..
    ..wwkkkw4..
    .wwwkkkww4.
    .444kkk444.`,
  crown: `
    ......w......
    w....www....w
    ww...www...w4
    www..www..ww4
    wwwwwwwwwwww4
    wwwwwwwwwwww4
    .wwwwwwwwww4.
    .33333333333.
    .wwwwwwwwww4.
    .44444444444.`,
  star: `
    ......w......
    ......w......
    .....www.....
    .....www.....
    wwwwwwwwwwww4
    .wwwwwwwwww4.
    ..wwwwwwww4..
    ...wwwwww4...
    ...wwwwww4...
    ..wwww4www4..
    ..www4.4ww4..
    .ww4.....4w4.
    .44.......44.`,
  moon: `
    ....wwww....
    ..wwww4.....
    .wwww4......
    .www4.......
    wwww4.......
    wwww4.......
    wwww4.......
    wwwww.......
    wwwwww.....w
    .wwwwwww.ww4
    .4wwwwwwww4.
    ..44wwww44..
    ....4444....`,
  sword: `
    ..........www
    .........www4
    ........www44
    .......www44.
    ..w...www44..
    ..ww.www44...
    ...wwww44....
    ...4ww44.....
    ...www4w.....
    ..ww444ww....
    www4...444...
    ww4..........
    444..........`,
  fish: `
    ....www.......
    ..wwwwwww...ww
    .wwwwwwwww.ww4
    wwkww3wwwwwww4
    wwwww3wwwwww4.
    wwwww3www44ww4
    .4ww3ww444.4w4
    ..4444444...44
    .....44.......`,
};

/** For each pair of opposite sides: its enamel, and the sign that is set into it. */
export const sidePairs = [
  {
    enamel: "F",
    edge: "e",
    sign: `
      ..eee..
      .eeeee.
      ee...ee
      ee...ee
      ee...ee
      .eeeee.
      ..eee..`,
  },
  {
    enamel: "b",
    edge: "o",
    sign: `
      ...y...
      ...y...
      ..yyy..
      ..yyy..
      .yyyyy.
      .yyyyy.
      yyyyyyy`,
  },
  {
    enamel: "D",
    edge: "A",
    sign: `
      ..fff..
      ..fff..
      fffffff
      fffffff
      fffffff
      ..fff..
      ..fff..`,
  },
] as const;

/** Each seat's stone, from its lit edge to its underside. */
export const stoneInks = [
  { glint: "3", lit: "1", face: "n", shade: "k" },
  { glint: "w", lit: "w", face: "w", shade: "3" },
] as const;

export const flames = [
  `
    ..o..
    ..y..
    .oyo.
    .ywy.
    .ywy.
    ..y..`,
  `
    .....
    .o...
    .oy..
    .ywo.
    .ywy.
    ..y..`,
  `
    ...o.
    ..oy.
    ..yy.
    .owy.
    .ywy.
    ..y..`,
];

export const candle = `
  ......k......
  ....wwwS4....
  ....wwSS4....
  ....wSwS4....
  ....wSwSs....
  ....wSSSs....
  ....SSSSs....
  ....SSSSs....
  ....SSSSs....
  ...yyyyYYt...
  .....yYt.....
  ..yyyyYtYYt..
  yywyyyyYYYYtt
  .YYYYYYYtttt.
  ...ttttttt...`;

export const goblet = `
  ..4444443..
  .4RRRRRRR2.
  4RrrRRRRRR2
  4w4RRRRR322
  4w443333322
  .w44333322.
  .44433e322.
  ..4433322..
  ....432....
  ....432....
  ...44322...
  .44w433222.
  ..3332222..`;

export const supper = `
  ......sSSSs.........
  ....sSSsSSsst.......
  ...sSSsSSsSsst..yy..
  ..4sSsSSsSssstyyyyy.
  .44ssssssssttyyYyyyY
  4w4tsssstttt4YYYYtYY
  4w44ttttttb44YtYYYY3
  .4444333333444333333
  ..33444444444444332.
  ....333333333222....`;

/** Marks of the review and the lesson, which stand over a cell. */
export const badges = {
  keeps: `
    .......ll
    ......lll
    ll...lll.
    lll.lll..
    .lllll...
    ..lll....`,
  throws: `
    rr...rr
    rrr.rrr
    .rrrrr.
    ..rrr..
    .rrrrr.
    rrr.rrr
    rr...rr`,
  pointer: `
    ..wyy..
    ..wyy..
    ..wyy..
    wwwyyyY
    .wyyyY.
    ..yyY..
    ...Y...`,
};

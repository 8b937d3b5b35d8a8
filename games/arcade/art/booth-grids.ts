// Apart from the other grids, because the lobby fetches these for the cover and the portraits.

export const ball = `
  ..4444..
  .4ww443.
  4ww44433
  4w444433
  44444332
  34443332
  .333322.
  ..2222..`;

export const coin = [
  `
    ...SSSy...
    .SSyyyyyY.
    .SyyYYyyY.
    SyyYyySyyY
    SyyYyySyyY
    SyyYyySyyY
    yyyYyySyyY
    .yyySSyyY.
    .YyyyyyYY.
    ...YYYY...`,
  `
    ....Sy....
    ...SyyY...
    ..SyYyyY..
    ..SyYSyY..
    ..SwYSyY..
    ..SwYSyY..
    ..SyYSyY..
    ..yyySyY..
    ...yyyY...
    ....YY....`,
];

/** One corner of the booth's frame. The rest is mirrored from it, and its last row and column repeat. */
export const boothCorner = `
  kkkkkkkk
  kSyyyYks
  kywyyYkt
  kyykYYkt
  kyyYYtkb
  kYYYttkB
  kkkkkkkk
  ksttbBk.`;

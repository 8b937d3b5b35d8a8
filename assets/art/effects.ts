export const pennant = [
  `
    yyyy...
    byyyyYY
    bYYY...
    b......
    b......`,
  `
    yyy..Y.
    byyyyY.
    b.YYY..
    b......
    b......`,
  `
    y.yyy..
    byyyYYY
    bYY....
    b......
    b......`,
];

export const butterfly = [
  `
    ww.ww
    wynyw
    .w.w.`,
  `
    .w.w.
    .yny.
    .....`,
];

export const gull = [
  `
    1w.......w1
    ..ww...ww..
    ....www....
    .....o.....`,
  `
    ...........
    ..www.www..
    1w..www..w1
    .....o.....`,
];

export const dust = [
  `
    .ww.
    wwwS
    wwSS
    .SS.`,
  `
    .w.
    wwS
    .S.`,
  `
    wS
    S.`,
];

export const confetti = [
  `
    XX
    Xx`,
  `
    XX`,
  `
    X
    x`,
];

export const pingFlag = `
  yXXXXXXXX
  tXXXwwXXX
  tXXXwwXX.
  tXXXXXX..
  tXXXwwXX.
  txxxxxxxx
  t........
  t........
  t........
  t........
  b........`;

export const arrow = `
  .....w.....
  ....wwy....
  ...wwyyY...
  ..wwyyyYY..
  .wwyyyyyYY.
  wyyyyyyyYYY`;

/** The south gate is an arch. The east gate, seen from the side, is two of these turrets. */
export const gates = {
  south: `
    ...rR....................rR...
    ..orrR..................orrR..
    .oorrRR.w4.w4.w4.w4.w4.oorrRR.
    oorrrrRR33333333333333oorrrrRR
    RRRRRRRR44444444444444RRRRRRRR
    .2222111rrrrrrrrrrrrrr1222211.
    .4443321rryrrryyrrryrr1444332.
    .4nn3321RrrrRryyrRrrrR14nn332.
    .4yy33213RRR3RRRR3RRR314yy332.
    .3332221432........2341333222.
    .443442142..........241443442.
    .44344213............31443442.
    .3332222..............2333222.
    .4444332..............4444332.
    .4444332..............4444332.
    .3332222..............3332222.
    .4434432..............4434432.
    .2222111..............2222111.`,
  east: `
    .....rR.....
    ...oorrRR...
    .ooorrrrRRR.
    oorrrrrrrrRR
    RRRRRRRRRRRR
    .2222111111.
    .444nn43332.
    .334yy43222.
    .4444443332.
    .2222221111.`,
};

/** The windmill on the map, and on the pointer at the edge of the screen. */
export const millBadge = `
  .ww.......ww.
  wwww..r..wwww
  .wwwborRbwww.
  ...wobrbRw...
  ...oorybRR...
  ...wsbsbtw...
  .wwwbSSsbwww.
  wwwwSSSsswwww
  .ww.SSSss.ww.
  ...SSSSsst...
  ...SSSBsst...
  ...44BbB32...
  ...33BbB22...`;

/** Floats over the player's own piece. */
export const marker = `
  wwwwww4
  .wwww4.
  ..ww4..
  ...w...`;

export const star = `
  .y.
  ywy
  .y.`;

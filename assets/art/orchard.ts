export const apple = `
  ......b.ll..
  .....bblGG..
  ..rrrbGGrr..
  .rwprRRrrrr.
  rwwprrrrrrrR
  rpprrrrrrrrR
  rprrrrrrrrrR
  rrrrrrrrrrRR
  rrrrrrrrrrRR
  .rrrrrrrrRR.
  .RrrrrrRRRR.
  ..RRR.RRRR..`;

export const sparks = [
  `
    ..y..
    ..w..
    ywwwy
    ..w..
    ..y..`,
  `
    y...y
    .ywy.
    .www.
    .ywy.
    y...y`,
];

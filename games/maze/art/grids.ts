// Lists are the frames of an animation.

export const boots = [
  `
    w...ssss...
    ww..tbbb...
    wfw.ttbb...
    .wfwttbb...
    ..wfyYYY...
    ....ttbbb..
    ....tttttb.
    ....ttttttb
    ....BBB.BBB`,
  `
    ....ssss...
    ....tbbb...
    www.ttbb...
    wffwttbb...
    .wwfyYYY...
    ....ttbbb..
    ....tttttb.
    ....ttttttb
    ....BBB.BBB`,
];

export const lantern = [
  `
    ..333..
    ..3.3..
    .RrrrR.
    RrrrrrR
    .YySyY.
    .YSwSY.
    .YSwSY.
    .YyoyY.
    RrrrrrR
    .RRRRR.`,
  `
    ..333..
    ..3.3..
    .RrrrR.
    RrrrrrR
    .YyyyY.
    .YySyY.
    .YSwSY.
    .YSoSY.
    RrrrrrR
    .RRRRR.`,
];

export const portcullis = [
  `
    sssssssss
    tytttttyt
    .4..4..4.
    343343343
    .4..4..4.
    .4..4..4.
    343343343
    .4..4..4.
    .w..w..w.`,
];

/** A portcullis in its opening, from the front and from the side. The bars slide up behind the beam. */
export const barrier = {
  front: {
    beam: `
      ssssssssssssssss
      tyttttXXXXttttyt
      bbbbbbxXXxbbbbbb`,
    bars: `
      .4n.4n.4n.4n.4n.
      .4n.4n.4n.4n.4n.
      3433433433433433
      1411411411411411
      .4n.4n.4n.4n.4n.
      .4n.4n.4n.4n.4n.
      3433433433433433
      1411411411411411
      .4n.4n.4n.4n.4n.
      .4n.4n.4n.4n.4n.
      .w..w..w..w..w..`,
  },
  side: {
    beam: `
      .ssss.
      .tytb.
      .tttb.
      .tttb.
      .XXXx.
      .XXXx.
      .XXXx.
      .tttb.
      .tttb.
      .tytb.
      .bbbb.`,
    bars: `
      .4n4n.
      343433
      141411
      .4n4n.
      .4n4n.
      343433
      141411
      .4n4n.
      .4n4n.
      .w.w..`,
  },
};

/** Points up. It marks the way under a lantern. */
export const wayMark = `
  ...w...
  ..wyw..
  .wyyyw.
  wyyyyyw
  ..yyy..
  ..yyy..
  ..YYY..`;

export const sparkle = [
  `
    ..w..
    ..w..
    wwyww
    ..w..
    ..w..`,
  `
    .....
    ..w..
    .wyw.
    ..w..
    .....`,
  `
    .....
    .....
    ..y..
    .....
    .....`,
];

// A knight is stacked from a crest, a head, a body and legs, and outlined afterwards.
// X and x are the seat's colour and its shade. Side views face right.
import type { Colour } from "./palette.ts";

export const liveries: readonly (readonly [main: Colour, shade: Colour])[] = [
  ["r", "R"],
  ["a", "D"],
  ["y", "Y"],
  ["v", "V"],
  ["o", "b"],
  ["e", "G"],
  ["p", "P"],
  ["w", "3"],
  ["l", "G"],
  ["P", "R"],
];

/** Steel, gilt and black armour, as replacements for the greys of the grids. */
export const armours: readonly Readonly<Record<string, Colour>>[] = [
  {},
  { "4": "S", "3": "s", "2": "t" },
  { "4": "2", "3": "1", "2": "n" },
];

export const crests = {
  plume: `
    .......XXX....
    ......XwXXX...
    .....XXXXxXx..
    .....XXx...x..
    ......Xx......
    ..............
    ..............`,
  horns: `
    ..............
    .w..........w.
    .X..........X.
    .XX........XX.
    .xXX......XXx.
    ..xX......Xx..
    ..............`,
  crown: `
    ..............
    ..............
    ...w..ww..w...
    ...X..XX..x...
    ...XXXXXXxx...
    ...XXXXXXxx...
    ..............`,
  pennant: `
    ......tXXXXX..
    ......tXwXX...
    ......txxxxx..
    ......t.......
    ......tt......
    ..............
    ..............`,
  fan: `
    ..............
    ....X.XX.X....
    ..X.XXwwXX.x..
    ..XXXXXXXXxx..
    ...xXXXXXxx...
    ..............
    ..............`,
};

export const heads = {
  front: `
    ....444433....
    ...4ww44433...
    ..44w4444332..
    ..XXXXXXXXxx..
    ..4nnwnnwnn2..
    ..4nnwnnwnn2..
    ..44nnnnnn32..
    ...34443332...`,
  back: `
    ....444433....
    ...4ww44433...
    ..44w4444332..
    ..XXXXXXXXxx..
    ..4444Xx4332..
    ..4444Xx4332..
    ..3444433322..
    ...33333222...`,
  side: `
    ....444433....
    ...4ww44443...
    ..44w4444433..
    .xXXXXXXXXXX..
    .x3444nnnwnn..
    ..3444nnnwnn..
    ..33444nnnnn..
    ...233344433..`,
};

export const bodies = {
  front: `
    ...3xxxxxx....
    ..43XXXXXyyyy.
    ..44XXwXXyXXy.
    ..33bbyybyXxy.
    ....XXXXx.yy..`,
  back: `
    ...xxxxxxxx...
    .y3XXXXXXXx3..
    .y3XXXXXXXx3..
    .yXXXxXXxXxx..
    ..xXXxXXxXxx..`,
  side: `
    ...xxxxxxx....
    ..xXXyyyyX4...
    ..xXXyXXyX44..
    .xxXbyXxyb....
    .xx.XXyyXx....`,
  cheering: `
    w.............
    w.............
    w.............
    w.............
    4...........yy
    yy..........Xy
    44..........Xy
    43..........yy
    .43.xxxxxx.33.
    ..43XXXXXx33..
    ....XXwXXx....
    ....bbyybb....
    ....XXXXxx....`,
};

export const legs = {
  standing: `
    ....32..32....
    ....bb..bb....`,
  leftForward: `
    ....32..bb....
    ....32........
    ....bb........`,
  rightForward: `
    ....bb..32....
    ........32....
    ........bb....`,
  sideStanding: `
    .....3232.....
    .....bbbbb....`,
  sideStride: `
    ...332..33.b..
    ..b3.....3bb..
    ..bb..........`,
  sideReach: `
    ....22.332....
    ..bb2....32...
    .........bbb..`,
};

// Spooks are flour sacks. X and x are the cloth and its shade. The eyes are laid on afterwards.
import type { Colour } from "./palette.ts";

interface Spook {
  readonly cloth: readonly [main: Colour, shade: Colour];
  readonly sack: string;
  /** The left edge of each eye, and the top of both. */
  readonly eyes: { readonly columns: readonly number[]; readonly row: number };
}

export const spooks = {
  hunter: {
    cloth: ["P", "R"],
    eyes: { columns: [2, 8], row: 6 },
    sack: `
      ..............
      p............p
      pp..........pX
      .pX........pX.
      .SSppppppppSs.
      .ppXXXXXXXXXX.
      ppXXXXXXXXXXXx
      pXXXXXXXXXXXXx
      pXXXXXXXXXXXXx
      pXXXXXXXXXXXXx
      pXXXXXXXXXXXxx
      pXXkwkwwkwkXxx
      XXXXkkkkkkXxxx
      .XXXXXXXXXxxx.
      XxxxxxxxxxxxxX`,
  },
  ambusher: {
    cloth: ["v", "V"],
    eyes: { columns: [2, 8], row: 7 },
    sack: `
      .......XXXx...
      ......XXx.xx..
      .....XXXx.....
      .....SSSs.....
      ....XXXXXx....
      ...XwXXXXXx...
      ..XXXXXXXXXx..
      .XXXXXXXXXXXx.
      .xxxxxxxxxxxx.
      .xxxxxxxxxxxx.
      .XXXXXXXXXXXx.
      .XXXXXXXXkXxx.
      .XXXXkkkkXXxx.
      .XXXXXXXXXxxx.
      XXxxxxxxxxxxxx`,
  },
  flanker: {
    cloth: ["e", "G"],
    eyes: { columns: [5], row: 6 },
    sack: `
      ..X..XX..X.x..
      ..XXXXXXXXxx..
      ....XXXXxx....
      ....SSSSSs....
      ...XXXXXXXx...
      ..XwXXXXXXXx..
      ..XXXXXXXXXx..
      .XXXXXXXXXXxx.
      .XXXXXXXXXXxx.
      .XXXXXXXXXXxx.
      .SsSXXXXXXXxx.
      .sSsXXkXkXkxx.
      .SsSXkkkkkkkx.
      .XXXXXkXkXkxx.
      XXxxxxxxxxxxxx`,
  },
  shy: {
    cloth: ["l", "G"],
    eyes: { columns: [2, 8], row: 7 },
    sack: `
      ..............
      ...XXx..XXx...
      ...XXXXXXxx...
      .....XXXx.....
      ...SSSSSSs....
      ..SXXXXXXXXx..
      .XwXXXXXXXXXx.
      XXXXXXXXXXXXXx
      XXXXXXXXXXXXXx
      XXXXXXXXXXXXXx
      XXXXXXXXXXXXXx
      XppXXXkkXXXppx
      XXXXXXkkXXXXxx
      .XXXXXXXXXXxx.
      ..xxxxxxxxxx..`,
  },
} satisfies Record<string, Spook>;

export type SpookName = keyof typeof spooks;

/** A hole in the cloth. A spark inside it looks the way the spook is going. */
export const eye = `
  .kk.
  kkkk
  kkkk
  .kk.`;

export const spark = `
  ww
  ww`;

/** In a lantern's light every spook goes limp and pale. It trembles between these. */
export const frightened = [
  `
    ..............
    ..............
    ..XXx.........
    .XXXXxx.......
    .X..SSs......A
    ...XXXXXXx...A
    ..XXXXXXXXXx..
    .XXkXXXXXXkXx.
    .XXXkkXXkkXXx.
    .XXkXXXXXXkxx.
    ..XXXXkkXXXx..
    ..XXXkkkkXxx..
    .XXXXkrrkXXxx.
    XXXXXXXXXXxxxx
    Xx.xxxxxxxx.xx`,
  `
    ..............
    ..............
    .........XXx..
    .......XXXxxx.
    A......SSs..x.
    A...XXXXXXx...
    ..XXXXXXXXXx..
    .XXkXXXXXXkXx.
    .XXXkkXXkkXXx.
    .XXkXXXXXXkxx.
    ..XXXXXXXXXx..
    ..XXXkkkkXxx..
    .XXXXkrrkXXxx.
    XXXXXXXXXXxxxx
    Xx.xxxxxxxx.xx`,
];

/** What is left of a spook that was caught, on its way home. */
export const puff = [
  `
    ....ww....w.
    ..wwwww4....
    .wwwwwwww4..
    .wwwwwwwww4.
    ..4wwwwww44.
    w..444w444..
    ......44....`,
  `
    .w....ww....
    ...wwwwww4..
    ..wwwwwwww4.
    .wwwwwwwww4.
    .4wwwwww44..
    ..44w4444..w
    ....44......`,
];

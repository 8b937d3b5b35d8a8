// Snakes face right, and are seen from above. Heads, apples and the pointer get their outline when drawn.

export const faces = {
  calm: `
    ...XXxwwwx....
    .XXXxwwkkwxX..
    XXXXxwwkkwxXX.
    XXXXXxwwwxXXXX
    XXxXXXxxxXXXxX
    XxXxXXXXXXXXXX
    XxXxXXXXXXXXXX
    XXxXXXxxxXXXxX
    XXXXXxwwwxXXXX
    XXXXxwwkkwxXX.
    .XXXxwwkkwxX..
    ...XXxwwwx....`,
  blinking: `
    ...XXxXXkX....
    .XXXxXXXXkXX..
    XXXXxXXXXkXXX.
    XXXXXxXXkXXXXX
    XXxXXXxxxXXXxX
    XxXxXXXXXXXXXX
    XxXxXXXXXXXXXX
    XXxXXXxxxXXXxX
    XXXXXxXXkXXXXX
    XXXXxXXXXkXXX.
    .XXXxXXXXkXX..
    ...XXxXXkX....`,
  gaping: `
    ..XxwwwxXXXX..
    .XxwwkkwxXXXXX
    XXxwwkkwxXkkwk
    XXXxwwwxXkRRw.
    XXXXxxxXkRRR..
    XxXXXXXXkRpp..
    XxXXXXXXkRpp..
    XXXXxxxXkRRR..
    XXXxwwwxXkRRw.
    XXxwwkkwxXkkwk
    .XxwwkkwxXXXXX
    ..XxwwwxXXXX..`,
  dazed: `
    ...XxwwwwwX...
    .XXXxwkwkwXX..
    XXXXxwwkwwXXX.
    XXXXxwkwkwXXXX
    XXxXXxwwwxXXxX
    XxXxXXXXXXXXXX
    XxXxXXXXXXXXXX
    XXxXXxwwwxXXxX
    XXXXxwkwkwXXXX
    XXXXxwwkwwXXX.
    .XXXxwkwkwXX..
    ...XxwwwwwX...`,
};

export const tongue = `
  ....RR
  rrrr..
  RRRR..
  ....RR`;

/** By seat. Each repeats along the body, and can be told from the others without its colours. */
export const skins = {
  rings: `
    XXXXXXXXXXkSSSkX
    XXxXXXxXXXkSSSkX
    XXXXXXXXXXkSSSkX
    XXXXxXXXXXkSSSkX
    XXxXXXxXXXkSSSkX
    XXXXXXXXXXkSSSkX
    XXXXxXXXXXkSSSkX
    XXxXXXxXXXkSSSkX
    XXXXXXXXXXkSSSkX
    XXXXxXXXXXkSSSkX`,
  stripe: `
    XXXXXXXXXXXXXXXX
    XXXXXXXXXXXXXXXX
    XXXXXXXXXXXXXXXX
    xxxxxxxxxxxxxxxx
    ffffffffffffffAA
    ffffffffffffffAA
    xxxxxxxxxxxxxxxx
    XXXXXXXXXXXXXXXX
    XXXXXXXXXXXXXXXX
    XXXXXXXXXXXXXXXX`,
  diamonds: `
    XXXXXXXXXXXXXXXX
    XXXXXXXBBXXXXXXX
    XXXXXXBBBBXXXXXX
    XXXXBBBooBBBXXXX
    bXXBBBooooBBBXXb
    bXXBBBooooBBBXXb
    XXXXBBBooBBBXXXX
    XXXXXXBBBBXXXXXX
    XXXXXXXBBXXXXXXX
    XXXXXXXXXXXXXXXX`,
  spots: `
    XXXXXXXXXXXXXXXX
    XXwwXXXXXXwwXXXX
    XwwwwXXXXwwwwXXX
    XxwwxXXXXxwwxXXX
    XXxxXXXXXXxxXXXX
    XXXXXXwwXXXXXXww
    wXXXXwwwwXXXXwww
    xXXXXxwwxXXXXxww
    XXXXXXxxXXXXXXxx
    XXXXXXXXXXXXXXXX`,
  tiger: `
    kkkXXkkXXXkkkXXX
    kkkXXkkXXXkkkXXX
    XkkXXXkXXXXkkXXX
    XkXXXXXXXXXkXXXX
    XXXXXXXXXXXXXXXX
    XXXXXXXXXXXXXXXX
    XkXXXXXXXXXkXXXX
    XkkXXXkXXXXkkXXX
    kkkXXkkXXXkkkXXX
    kkkXXkkXXXkkkXXX`,
  chevrons: `
    FFXXXXXXFFXXXXXX
    FFFXXXXXFFFXXXXX
    XFFFXXXXXFFFXXXX
    XXFFFXXXXXFFFXXX
    XXXFFFXXXXXFFFXX
    XXXFFFXXXXXFFFXX
    XXFFFXXXXXFFFXXX
    XFFFXXXXXFFFXXXX
    FFFXXXXXFFFXXXXX
    FFXXXXXXFFXXXXXX`,
  chequers: `
    XXXXxxxxXXXXxxxx
    XXXXxxxxXXXXxxxx
    XXXXxxxxXXXXxxxx
    RRRRXXXXRRRRXXXX
    RRRRXXXXRRRRXXXX
    RRRRXXXXRRRRXXXX
    RRRRXXXXRRRRXXXX
    XXXXxxxxXXXXxxxx
    XXXXxxxxXXXXxxxx
    XXXXxxxxXXXXxxxx`,
  zigzag: `
    XXXXXXXXXXXXXXXX
    XXXnnXXXXXXXXXXX
    XXnnnnXXXXXXXXXX
    XnnnnnnXXXXXXXXX
    nnnXXnnnXXXXXXXn
    nnXXXXnnnXXXXXnn
    nXXXXXXnnnXXnnnn
    XXXXXXXXnnnnnnXX
    XXXXXXXXXnnnnXXX
    XXXXXXXXXXnnXXXX`,
};

/** An apple on a tree. */
export const pip = `
  .r.
  prR
  rRR`;

export const crumbs = [
  `
    SSr
    Srr`,
  `
    Sr`,
];

/** The mouse pointer: a snake that points with its nose. */
export const pointer = `
  lll...........
  lllllh........
  lllllwwhh.....
  .llllwkhhg....
  .lllhhhhhg....
  .hwwhhhhgG....
  ..wkhhhgG.....
  ..hhhhgyyg....
  ..gggGyyhhg...
  ...GG..ghhg...
  .......gyyG...
  .......ghhg..h
  ........ghyyhg
  .........GYYG.`;

/** Jersey's 6 and 9 curl round until they pass for its 8. These have an open stem, on the same grid of 15 rows. */
export const digits = {
  "6": `
    ....wwww..
    ...wwww...
    ...www....
    ..wwww....
    ..www.....
    .wwwwwww..
    .wwwwwwww.
    wwwwwwwwww
    wwww..wwww
    www....www
    www....www
    wwww..wwww
    wwwwwwwwww
    .wwwwwwww.
    ..wwwwww..`,
  "9": `
    ..wwwwww..
    .wwwwwwww.
    wwwwwwwwww
    wwww..wwww
    www....www
    www....www
    wwww..wwww
    wwwwwwwwww
    .wwwwwwww.
    ..wwwwwww.
    .....www..
    ....wwww..
    ....www...
    ...wwww...
    ..wwww....`,
} as const;

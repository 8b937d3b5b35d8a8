const refusals: Readonly<Record<string, string>> = {
  wall: "A wall is in the way.",
  "nothing-to-undo": "There is nothing to undo.",
  "too-many-moves": "This game can hold no more moves. u undoes, r starts over.",
};

const happenings: Readonly<Record<string, (points: number) => string>> = {
  lantern: () => "The lantern is lit: catch the spooks!",
  bonus: (points) => `A treat, for ${points} points!`,
  ghostCaught: (points) => `You caught a spook, for ${points} points!`,
  cleared: () => "Level cleared! Here is the next.",
};

/** What `moulin play` prints. */
export const playText = {
  summary: "Play a turn-based game in the terminal. GAME is chase.",
  notes: [
    "Arrows, WASD or ZQSD move. Space or any other plain key waits, u undoes, r restarts the level,",
    "and Escape or Ctrl+C leaves. Keys can be piped in: each prints a plain board.",
  ].join("\n"),
  flags: {
    level: "Play your own level, in the ESIR or the Berkeley format",
    ghosts: "How the spooks move. The default is cunning",
    seed: "The same seed and keys always give the same game",
    save: "Save after every move, and resume from the file if it exists",
  },
  score: (points: number): string => `Score ${points}`,
  foodLeft: (grains: number): string => `Grain ${grains}`,
  turn: (turn: number): string => `Turn ${turn}`,
  lantern: (turns: number): string => `Lantern ${turns}`,
  level: (number: number, count: number, name: string): string => `Level ${number}/${count}: ${name}`,
  won: "You win: every grain is eaten! r plays again.",
  lost: "Game over. r plays again.",
  caught: "Caught! u undoes, r restarts.",
  refusals,
  happenings,
  keys: [
    ["Arrows/WASD/ZQSD", "move"],
    ["Space", "wait"],
    ["u", "undo"],
    ["r", "restart"],
    ["Esc", "leave"],
  ],
  symbols: [
    ["mouse", "you"],
    ["food", "eat it all"],
    ["lantern", "lantern"],
    ["ghost", "spook"],
    ["frightened", "catch it"],
    ["bonus", "treat"],
  ],
  farewell: (status: string, savePath: string | undefined): string =>
    savePath === undefined ? status : `${status}. Saved in ${savePath}`,
} as const;

export const saveText = {
  leftAlone: (cause: string): string => `${cause} It was left as it is; give --save another name.`,
  clash: (flag: string): string =>
    `This game was saved with another --${flag}. Leave that out to resume it, or give --save another name.`,
  unwritable: (code: string): string =>
    `The game cannot be saved here: ${code === "ENOENT" ? "there is no such folder" : code}.`,
} as const;

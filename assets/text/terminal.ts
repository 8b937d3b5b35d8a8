const SETTINGS = "Settings come from the environment, or from .env in this folder. See .env.example.";

const unreadable: Readonly<Record<string, string>> = {
  ENOENT: "There is no such file.",
  ENOTDIR: "There is no such file.",
  EISDIR: "This is a folder, not a file.",
  EACCES: "You do not have permission to read this file.",
};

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

/** What the `moulin` command prints. Users' text is made printable on its way out. */
export const terminalText = {
  usage: {
    overview: "Usage: moulin [command] [--help] [--version]",
    overviewNotes: `The default is start, and each command has its own --help.\n${SETTINGS}`,
    json: "Print one JSON object",
    command: (words: readonly string[]): string => `Usage: moulin ${words.join(" ")}`,
    noCommand: (name: string): string => `There is no command "${name}".`,
    noFlag: (name: string): string => `There is no option "${name}".`,
    needsValue: (name: string): string => `The option "${name}" needs a value.`,
    takesNoValue: (name: string): string => `The option "${name}" takes no value.`,
    missing: (name: string): string => `${name} is missing.`,
    unexpected: (argument: string): string => `Unexpected argument "${argument}".`,
    notOneOf: (name: string, choices: readonly string[], given: string): string =>
      `${name} must be ${choices.length > 1 ? "one of " : ""}${choices.join(", ")}, not "${given}".`,
    notWhole: (name: string, most: number, given: string): string =>
      `${name} must be a whole number from 0 to ${most}, not "${given}".`,
    notPositive: (name: string, given: string): string => `${name} must be a number above 0, not "${given}".`,
  },
  unstored: "Moulin stopped with changes that it could not store. The log above has the cause.",
  stuck: "Gave up waiting for a clean stop.",
  start: {
    summary: "Run the server, the Activity and the bot; on a plainly local run, the sandbox too.",
    notes: SETTINGS,
    tunnel: "Publish it at a temporary HTTPS address, with cloudflared",
    running: (version: string): string => `Moulin ${version} is running.`,
    sandbox: "Try it in the sandbox",
    install: "Install it in Discord",
    mapping: "URL mapping for /",
    guests: "Play as a guest",
    page: "The Activity's page",
    health: "Health",
    noDiscord: "Discord is not set up. moulin setup does that, and docs/hosting.md shows how.",
    samePorts: (port: number): string => `PORT and SANDBOX_PORT are both ${port}, and must differ.`,
  },
  tunnel: {
    opening: "Opening a tunnel...",
    hasAddress: "PUBLIC_URL is set, and --tunnel would replace it. Unset it, or leave --tunnel out.",
    missing: "--tunnel needs cloudflared on the PATH. docs/hosting.md says where to get it.",
    failed: (lastLine: string): string => `cloudflared opened no tunnel: ${lastLine || "it gave no reason"}`,
    slow: (lastLine: string): string =>
      `cloudflared did not connect in time. A firewall may block its TCP port, 7844. It last said: ${lastLine}`,
    ended: "The tunnel has closed, so nobody outside can reach Moulin. Restart it for a new one",
    remap: "This address is new. In the Developer Portal, put it under Activities > URL Mappings.",
    mapped: "Discord's proxy now reaches this server. Type /play in Discord.",
    unmap: "The tunnel's name is given up. Remove it from Activities > URL Mappings in the Developer Portal.",
  },
  setup: {
    summary: "Ask for the Discord credentials, check them, and write .env.",
    notes: [
      "It asks for the bot token, the client secret, the public address and, with one, an abuse contact.",
      "Answers can be piped in, one a line. No value in .env is replaced without a yes.",
    ].join("\n"),
  },
  doctor: {
    summary: "Check the Discord application, the database and the way in, and name the next thing to fix.",
    notes: `It changes nothing. Run it beside the server. The exit status is 1 if a check fails.\n${SETTINGS}`,
  },
  sandbox: {
    summary: "Run the sandbox alone, and print the settings that point a server at it.",
    notes: SETTINGS,
    greeting: (pageUrl: string, serverUrl: string): string =>
      `# The sandbox is at ${pageUrl} and expects a server at ${serverUrl}, started with:`,
  },
  noDatabase: (file: string): string => `There is no database at ${file}. Check DATA_DIR.`,
  backup: {
    summary: "Copy the SQLite database to FILE. The server may be running.",
    notes: `moulin restore puts it back.\n${SETTINGS}`,
    force: "Replace FILE if it exists",
    postgres: "DATABASE_URL is set, so the data is in PostgreSQL. Back that up with pg_dump.",
    live: "This belongs to a database in use. Give the backup another name.",
    notAFile: "This is not a plain file. Name the file to write.",
    exists: "This file exists. Give another name, or --force to replace it.",
    failed: (source: string, code: string, cause: string): string =>
      `Cannot copy ${source} here: ${code === "ENOENT" ? "there is no such folder" : cause}.`,
    done: (source: string, file: string, bytes: number): string =>
      `Copied ${source} to ${file} (${Math.ceil(bytes / 1024)} KiB).`,
  },
  restore: {
    summary: "Put a backup in place of the SQLite database, and keep the database that was there.",
    notes: `Stop the server first.\n${SETTINGS}`,
    postgres: "DATABASE_URL is set, so the data is in PostgreSQL. Restore that with pg_restore.",
    inPlace: "This is the database itself. Name a backup.",
    sandbox:
      "That is the sandbox's database, since Discord is not set up here. For a real installation, run moulin setup, and restore again.",
    failed: (cause: string): string => `Nothing was restored: ${cause}.`,
    done: (backup: string, file: string, kept: string | null): string[] => [
      `Restored ${backup} to ${file}.`,
      ...(kept === null
        ? []
        : [`The database that was there is kept. To go back to it: moulin restore "${kept}"`]),
    ],
  },
  move: {
    summary: "Copy the SQLite database in DATA_DIR into the empty PostgreSQL database at DATABASE_URL.",
    notes: `Stop the server first. The SQLite database is left as it is.\n${SETTINGS}`,
    noUrl: "Set DATABASE_URL to the PostgreSQL database that the data should move to.",
    inUse: "Moulin is running on the database at DATABASE_URL. Stop it first.",
    hasData: (table: string): string =>
      `The database at DATABASE_URL already has rows in "${table}". Move into an empty one.`,
    failed: (source: string, cause: string): string => `Cannot move ${source}: ${cause}.`,
    table: (name: string, rows: number): string => `${String(rows).padStart(9)}  ${name}`,
    done: (source: string): string =>
      `These rows are now in PostgreSQL, and ${source} is as it was. Start Moulin with DATABASE_URL set.`,
  },
  check: {
    summary: "Check a file for a game, such as a level or a map, and name each problem.",
    notes: "The exit status is 0 for a good file and 1 for a bad one.",
    warning: (problem: string): string => `Warning: ${problem}`,
    good: (file: string, game: string, noun: string, facts: string): string =>
      `${file} is a good ${game} ${noun}: ${facts}`,
  },
  simulate: {
    summary: "Run an arcade map with no screen, and print where everything ends up.",
    notes: "Frames count from 0. KEY is a letter, a digit, space, Return, Up, Down, Left or Right.",
    flags: {
      frames: "Stop after this frame, unless the game ends sooner",
      seed: "Decides where actors spawn. The default is 0",
      press: "Fire a key on this frame, or on every frame of this range",
    },
    badPress: (given: string): string =>
      `--press takes a key and a frame or a rising range, such as w@3 or Left@10-20, not "${given}".`,
    badKey: (key: string): string => `There is no key "${key}".`,
    status: (frame: number, score: number, outcome: string | null): string =>
      `Frame ${frame}, score ${score}: ${outcome ?? "still playing"}`,
    actor: (x: number, y: number, heading: number): string => `  (${x}, ${y}), heading ${heading}`,
    overBudget: (frame: number, cause: string): string => `Stopped on frame ${frame}. ${cause}.`,
  },
  solve: {
    summary: "Analyse a Crests position, and review the moves that led to it.",
    notes: [
      'FILE is JSON: {"layout": [...], "moves": [...]}. The layout has 37 entries, row by row: each is',
      '{"colour": 0-5, "symbol": 0-5}, or null for the black cell. The moves are cells from 0 to 36.',
      "It may also be an exported replay of Crests.",
    ].join("\n"),
    seconds: "Time for all of it. Without this, the position gets 10 seconds and the review 1",
  },
  replay: {
    summary: "Re-run an exported match, and print its result.",
    notes: [
      "FILE comes from Export, in a replay. The status is 1 if a move or an input in it is illegal,",
      "or if it does not lead to the result that it records.",
    ].join("\n"),
  },
  play: {
    summary: "Play a turn-based game in the terminal. GAME is chase.",
    notes: [
      "Arrows, WASD or ZQSD move. Space or any other plain key waits, u undoes, r restarts the level,",
      "and Escape or Ctrl+C leaves. Keys can be piped in: each prints a plain board.",
    ].join("\n"),
    flags: {
      level: "Play your own level, in the ESIR or the Berkeley format",
      ghosts: "cunning (the default), random, aggressive or fleeing",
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
  },
  save: {
    leftAlone: (cause: string): string => `${cause} It was left as it is; give --save another name.`,
    clash: (flag: string): string =>
      `This game was saved with another --${flag}. Leave that out to resume it, or give --save another name.`,
    unwritable: (code: string): string =>
      `The game cannot be saved here: ${code === "ENOENT" ? "there is no such folder" : code}.`,
  },
  file: {
    unreadable: (code: string): string => unreadable[code] ?? `The file cannot be read (${code}).`,
    endless: (limitKib: number): string => `The file is larger than the limit of ${limitKib} KiB.`,
  },
} as const;

const SETTINGS = "Settings come from the environment, or from .env in this folder. See .env.example.";

const unreadable: Readonly<Record<string, string>> = {
  ENOENT: "There is no such file.",
  ENOTDIR: "There is no such file.",
  EISDIR: "This is a folder, not a file.",
  EACCES: "You do not have permission to read this file.",
};

/** What the `moulin` command prints. Users' text is made printable on its way out. */
export const terminalText = {
  overview: `The default command is start.\n${SETTINGS}`,
  json: "Print one JSON object",
  notWhole: (most: number): string => `It must be a whole number from 0 to ${most}.`,
  unstored: "Moulin stopped with changes that it could not store. The log above has the cause.",
  stuck: "Gave up waiting for a clean stop.",
  start: {
    summary: "Run the server, the Activity and the bot; with no Discord settings, the sandbox too.",
    notes: SETTINGS,
    tunnel: "Publish it at a temporary HTTPS address, with cloudflared",
    running: (version: string): string => `Moulin ${version} is running.`,
    sandbox: "Try it in the sandbox",
    install: "Install it in Discord",
    mapping: "URL mapping for /",
    guests: "Play as a guest",
    page: "The Activity's page",
    health: "Health",
    access: "Open to",
    admitted: (servers: number | undefined, hasGuests: boolean): string =>
      `${servers === undefined ? "anybody on Discord, as ALLOWED_GUILDS names no server" : `${servers} Discord ${servers === 1 ? "server" : "servers"}`}${hasGuests ? ", and guests" : ""}`,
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
      "Last, it asks which Discord servers may use this installation.",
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
  replay: {
    summary: "Re-run an exported match, and print its result.",
    notes: [
      "FILE comes from Export, in a replay. The status is 1 if a move or an input in it is illegal,",
      "or if it does not lead to the result that it records.",
    ].join("\n"),
  },
  file: {
    unreadable: (code: string): string => unreadable[code] ?? `The file cannot be read (${code}).`,
    notTaken: "None of the games here takes a file.",
    endless: (limitKib: number): string => `The file is larger than the limit of ${limitKib} KiB.`,
  },
} as const;

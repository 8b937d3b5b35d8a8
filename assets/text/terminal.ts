const SETTINGS = "Settings come from the environment, or from .env in this folder. See .env.example.";

const unreadable: Readonly<Record<string, string>> = {
  ENOENT: "There is no such file.",
  ENOTDIR: "There is no such file.",
  EISDIR: "This is a folder, not a file.",
  EACCES: "You do not have permission to read this file.",
};

/** What the `moulin` command prints. Users' text is made printable on its way out. */
export const terminalText = {
  usage: {
    overview: "Usage: moulin [command] [--help] [--version]",
    overviewNotes: `The default is start, and each command has its own --help.\n${SETTINGS}`,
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
  },
  stuck: "Gave up waiting for a clean stop.",
  start: {
    summary: "Run the server, the Activity and the bot; on a plainly local run, the sandbox too.",
    notes: SETTINGS,
  },
  sandbox: {
    summary: "Run the sandbox alone, and print the settings that point a server at it.",
    notes: SETTINGS,
  },
  check: {
    summary: "Check a file for a game, such as a level, and name each problem.",
    notes: "The exit status is 0 for a good file and 1 for a bad one.",
    json: "Print one JSON object",
    good: (file: string, game: string, noun: string, facts: string): string =>
      `${file} is a good ${game} ${noun}: ${facts}`,
  },
  file: {
    unreadable: (code: string): string => unreadable[code] ?? `The file cannot be read (${code}).`,
    endless: (limitKib: number): string => `The file is larger than the limit of ${limitKib} KiB.`,
  },
};

/** Each in its own language, whoever reads it. */
export const LANGUAGE_NAMES = { en: "English", fr: "Français", "pt-BR": "Português" };

export const en = {
  lobby: {
    name: "Tapestry",
    tagline: "One draws a secret word, and everyone else guesses it.",
    options: { language: { label: "Words", choices: LANGUAGE_NAMES } },
    file: {
      noun: "word list",
      help: "One word or phrase on each line, or commas between them. They stay secret until a match ends: its replay has the list.",
      example: "dragon\nhot-air balloon\nbirthday cake\n",
      summary: "{words} words",
    },
  },
  problems: {
    "word-too-long": (start: string): string =>
      `"${start}…" has more than 30 characters or six parts. Put commas or line breaks between the words.`,
    "too-few-words": (least: string): string =>
      `A word list needs at least ${least} different words, with commas or line breaks between them.`,
    "too-many-words": (most: string): string => `A word list may have ${most} words. Shorten it.`,
    "two-in-one": (entry: string): string =>
      `"${entry}" counts as one word. If it is two, put a comma between them.`,
    "no-letters": (entry: string): string => `"${entry}" has no letters, and is left out.`,
  },
  turnOf: (turn: number, turns: number): string => `Picture ${turn} of ${turns}`,
  choose: "Choose a word to draw",
  choosing: (name: string): string => `${name} is choosing a word…`,
  youDraw: "Draw this",
  draws: (name: string): string => `${name} draws`,
  hint: (letters: number, known: string): string => `${letters} letters: ${known}`,
  begin: "Start drawing, or your turn will pass",
  guessLabel: "Your guess",
  send: "Guess",
  known: "You got it!",
  right: "got it!",
  near: "is close!",
  outcomes: {
    time: (_name: string): string => "Time's up!",
    guessed: (_name: string): string => "Everyone got it!",
    left: (_name: string): string => "Someone had to leave.",
    idle: (name: string): string => `${name} drew nothing.`,
    skipped: (name: string): string => `The host skipped ${name}.`,
  },
  refusals: {
    "too-fast": "Not so fast!",
    "out-of-thread": "You are out of thread. Undo something.",
    disconnected: "That did not arrive. Try again.",
  },
  skip: "Skip",
  skipLabel: "Wipe this drawing and skip its drawer",
  skipSure: "Wipe it?",
  players: "Scores",
  guesses: "Guesses",
  marks: { draws: "draws", guessed: "has guessed" },
  canvas: "The drawing",
  keys: "Arrow keys move the needle, faster with Shift. Space lowers and lifts it.",
  toolbox: "Tools",
  tools: {
    fine: "Fine brush",
    medium: "Medium brush",
    thick: "Thick brush",
    fill: "Fill",
    eraser: "Eraser",
    undo: "Undo",
    clear: "Clear",
  },
  threadBox: "Threads",
  threads:
    "Black,Grey,Red,Crimson,Orange,Yellow,Brown,Sand,Green,Dark green,Light blue,Blue,Violet,Pink".split(","),
  gallery: "The gallery",
  by: (name: string): string => `by ${name}`,
};

export type Text = typeof en;

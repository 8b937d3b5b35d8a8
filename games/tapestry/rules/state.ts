import type { Mark } from "./canvas.ts";
import type { Verdict } from "./guesses.ts";

/** Why a turn ended. */
export type Outcome = "time" | "guessed" | "left" | "idle" | "skipped";

/** What everyone knows of a seat. */
export interface Player {
  score: number;
  /** In this turn. */
  gained: number;
  hasGuessed: boolean;
  isGone: boolean;
}

/** What only the rules know of one. */
export interface Notes {
  /** The count of the evening's turns when they last drew, or when they came. The lowest draws next. */
  waitsSince: number;
  /** They drew nothing, and have not guessed since. */
  isIdle: boolean;
  /** The host skipped them. */
  isBarred: boolean;
  /** When their guesses so far will have been paid for. */
  busyUntil: number;
}

export interface Guess {
  id: number;
  seat: number;
  verdict: Verdict;
  /** Empty for a right one. */
  text: string;
}

export interface Picture {
  turn: number;
  seat: number;
  title: string;
  /** As `packed` writes them. */
  stitches: string;
}

/** What every seat is sent as it is. */
interface Table {
  phase: "choosing" | "drawing" | "showing";
  /** From 1. */
  turn: number;
  turns: number;
  drawer: number;
  deadline: number;
  /** How long the phase lasts in all. */
  phaseMs: number;
  outcome: Outcome | null;
  marks: Mark[];
  players: Player[];
  gallery: Picture[];
}

export interface State extends Table {
  notes: Notes[];
  guesses: Guess[];
  choices: string[];
  word: string;
  /** The places of the letters that are yet to be revealed, the next one last. */
  hidden: number[];
  lettersLeft: number;
  turnBeganAt: number;
  /** The words that this match has offered. */
  offered: string[];
  /** The tags of the words that the evening has drawn, and how many turns it has had. */
  drawnTags: number[];
  eveningTurns: number;
}

export interface View extends Table {
  guesses: Guess[];
  /** Only for the drawer, while they choose. */
  choices?: string[];
  /** Once this seat knows it. */
  word?: string;
  /** The word with `_` for each hidden letter. */
  hint: string;
}

export function viewOf(state: State, seat: number | null): View {
  const { phase, turn, turns, drawer, deadline, phaseMs, outcome, marks, players, gallery, word, hidden } =
    state;
  const knows = phase === "showing" || seat === drawer || (seat !== null && players[seat]?.hasGuessed);
  return {
    ...{ phase, turn, turns, drawer, deadline, phaseMs, outcome, marks, players, gallery },
    guesses: state.guesses.filter((guess) => guess.verdict !== "near" || guess.seat === seat),
    choices: phase === "choosing" && seat === drawer ? state.choices : undefined,
    word: (knows && word) || undefined,
    hint: [...word].map((character, place) => (hidden.includes(place) ? "_" : character)).join(""),
  };
}

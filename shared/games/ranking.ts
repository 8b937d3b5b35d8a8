// How a game says which of its matches are alike, and what is measured in them.
import type { GameOptions, MatchResult, MatchSetup, Standing } from "./contract.ts";

/** `wins` are against people. */
export type Measure = "time" | "score" | "turns" | "wins" | "computer-wins";

/** One board that a match is ranked on. The rules' version and a brought file always tell boards apart too. */
export interface Contest {
  readonly measure: Measure;
  /** The options that change the task. */
  readonly options: GameOptions;
  /** The number of seats, where they play as one. If one of them does not count, none does. */
  readonly team?: number;
  /** For a best: this seat's figure, or null if it has none. Wins need no figure. */
  figureOf?(standing: Standing): number | null;
}

export interface Ranking {
  /** None for a match that stays out of the records altogether. */
  contests(setup: MatchSetup, result: MatchResult): readonly Contest[];
  /** Moves that take others back, and so count as an undo. */
  readonly retryMoves?: readonly number[];
  /** Its standings never say `byComputer`, so the log must tell who was away. */
  readonly hidesStandIns?: true;
}

export const timeOf = ({ timeMs }: Standing): number | null => timeMs;
export const scoreOf = ({ score }: Standing): number | null => score ?? null;

/** An option that a game gains later then tells boards apart, until its ranking says otherwise. */
export function without(options: GameOptions, ...idle: string[]): GameOptions {
  return Object.fromEntries(Object.entries(options).filter(([name]) => !idle.includes(name)));
}

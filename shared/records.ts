// Leaderboards and stats, as the bot and the Activity are told them.
import type { GameId, GameOptions, Measure } from "./games/contract.ts";

export const PERIODS = ["week", "all"] as const;
export type Period = (typeof PERIODS)[number];

/** A best from a match that was paused more often than this does not count: a pause is time to think. */
export const MOST_PAUSES = 3;

/** Why a figure that someone reached is not recorded. It is stored with the game night. */
export type Obstacle =
  | "undo"
  | "retry"
  | "resumed"
  | "stand-in"
  | "away"
  | "computer-teammate"
  | "absent-teammate"
  | "pauses"
  | "given-up"
  | "guest";

/** All that makes two matches alike. It is stored, hence the version. */
export interface BoardTerms {
  readonly version: 1;
  readonly gameId: GameId;
  readonly rulesVersion: number;
  readonly measure: Measure;
  readonly options: GameOptions;
  readonly team?: number;
  /** Of a brought file's content. */
  readonly fileHash?: string;
}

export interface RecordBoard extends BoardTerms {
  readonly id: string;
  /** Untrusted text: what the file was called. Empty for a pasted one, and where the asker could not see it played. */
  readonly fileName: string;
  /** Matches of all time. */
  readonly plays: number;
}

/** How one person stands on one board. */
export interface Placing {
  /** From 1, and shared by equals. Null for someone who has yet to win. */
  readonly place: number | null;
  /** Milliseconds, points, turns or wins. */
  readonly figure: number;
  readonly plays: number;
}

export interface Entry extends Placing {
  readonly userId: string;
  readonly name: string;
}

export interface BoardQuery {
  readonly gameId?: GameId;
  /** It outranks `gameId`. Without it, or if there is no such board here, the most played. */
  readonly boardId?: string;
  /** Without it, the week, unless nobody has a place in that. */
  readonly period?: Period;
}

export interface Leaderboard {
  readonly period: Period;
  /** Null if nothing of the kind has been ranked here. */
  readonly board: RecordBoard | null;
  /** The most played boards of its game, and itself. */
  readonly boards: readonly RecordBoard[];
  readonly top: readonly Entry[];
  readonly own: Entry | null;
  /** How many people are on the board in this period. */
  readonly players: number;
}

export interface StatsQuery {
  readonly userId: string;
  readonly gameId?: GameId;
  readonly period?: Period;
}

export interface Career {
  readonly gameId: GameId;
  /** Finished matches, whether they were ranked or not. */
  readonly plays: number;
  /** Ranked wins. */
  readonly wins: number;
}

export interface Stats {
  readonly period: Period;
  /** Null for someone who has finished no match here. */
  readonly name: string | null;
  /** Most played first, as are `placings`. */
  readonly careers: readonly Career[];
  readonly placings: readonly (Placing & { readonly board: RecordBoard; readonly players: number })[];
}

export type RecordsRequest =
  ({ readonly action: "leaderboard" } & BoardQuery) | ({ readonly action: "stats" } & Partial<StatsQuery>);

export const countsWins = (measure: Measure): boolean => measure === "wins" || measure === "computer-wins";

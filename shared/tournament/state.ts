// Many matches that one Start leads to: a round of tables, a knockout or an arena.
import type { MatchResult } from "../games/contract.ts";

/** How a start seats people. `single` is one match, and the others are tournaments. */
export type Format = "single" | Tournament["format"];

export interface Entrant {
  /** The user's. */
  readonly id: string;
  /** Untrusted text. */
  readonly name: string;
  /** By the server's clock, like every time here. */
  readonly absentSince?: number;
  /** In an arena. */
  readonly tally?: Tally;
  /** They have asked not to be paired in an arena, or have let a match stall. */
  readonly isResting?: true;
  /** Those at their latest table in an arena, themselves included, and when it was decided. */
  readonly last?: { readonly playerIds: readonly string[]; readonly at: number };
}

export interface Tally {
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
}

/** Who takes a seat in a knockout: a user, or whoever goes through from an earlier table in that place, from 0. */
export type Source = string | { readonly tableId: string; readonly place: number };

/** Some people who play each other. A draw in a knockout takes a second match. */
export interface Table {
  /** Its number, from 1. */
  readonly id: string;
  /** In the order of their seats. Empty until all its sources are known. */
  readonly playerIds: readonly string[];
  /** In a knockout. `round` counts from 0, and `advancing` players go through. */
  readonly bracket?: {
    readonly round: number;
    readonly sources: readonly Source[];
    readonly advancing: number;
  };
  /** The earliest that its next match begins. Absent until its players are known. */
  readonly startsAt?: number;
  /** The match that is running there, or that decided it. */
  readonly matchId?: string;
  readonly isReplay?: true;
  readonly forfeitedIds?: readonly string[];
  /** Set once it is decided. Best first, and perhaps nobody. */
  readonly winnerIds?: readonly string[];
  readonly isByLot?: true;
}

export interface Tournament {
  readonly format: "tables" | "knockout" | "arena";
  /** How many people a table of a knockout or an arena has. */
  readonly tableSize: number;
  readonly entrants: readonly Entrant[];
  /** An arena keeps only those that are not decided. */
  readonly tables: readonly Table[];
  /** How many tables it has had. */
  readonly tableCount: number;
  /** When an arena stops pairing. */
  readonly endsAt?: number;
  /** How long it waits for someone who is absent. */
  readonly forfeitMs: number;
  /** The latest match that a leader won, for the picture. */
  readonly highlight?: { readonly matchId: string; readonly result: MatchResult };
  readonly isOver?: true;
}

export const isRunning = ({ matchId, winnerIds }: Table): boolean =>
  matchId !== undefined && winnerIds === undefined;

/** It has its players, and no match yet. */
export const isWaiting = ({ startsAt, matchId, winnerIds }: Table): boolean =>
  startsAt !== undefined && matchId === undefined && winnerIds === undefined;

/** The table at which this user is playing, or is about to. */
export function tableOf({ tables }: Tournament, userId: string): Table | undefined {
  return tables.find(({ playerIds, winnerIds }) => winnerIds === undefined && playerIds.includes(userId));
}

/** When this player of an undecided table forfeits, unless they come back. Null while they are here. */
export function forfeitsAt(
  { entrants, forfeitMs }: Tournament,
  { startsAt = 0 }: Table,
  userId: string,
): number | null {
  const entrant = entrants.find(({ id }) => id === userId);
  // They have been forgotten, and will not be back.
  if (entrant === undefined) return 0;
  return entrant.absentSince === undefined ? null : Math.max(entrant.absentSince, startsAt) + forfeitMs;
}

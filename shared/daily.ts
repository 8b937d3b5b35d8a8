// The daily challenge: one course a UTC day for each scope, run alone in a lobby of one.
import { DAY_MS } from "./clock.ts";
import type { MatchLog } from "./netcode/match-log.ts";
import type { Metadata } from "./protocol/lobby.ts";

/** The metadata key that marks a daily lobby. Its value is the version of what that means. */
export const DAILY_KEY = "moulin.daily";

/** The member metadata key of someone who keeps their place in a lobby while they run the daily maze. */
export const AT_DAILY_KEY = "atDaily";

export const isDailyLobby = (metadata: Metadata): boolean => metadata[DAILY_KEY] !== undefined;

/** Whole UTC days since 1970. */
export const dayOf = (timeMs: number): number => Math.floor(timeMs / DAY_MS);

export interface DailyTime {
  /** From 1. Equal times share a place. */
  readonly place: number;
  readonly timeMs: number;
}

export interface DailyRun extends DailyTime {
  readonly userId: string;
  /** Untrusted text. */
  readonly name: string;
}

/** In days in a row with a finished first attempt. A streak is current until a whole day has been missed. */
export interface Streak {
  readonly current: number;
  readonly best: number;
}

/** One day in one scope, as one person sees it. */
export interface DailyBoard {
  readonly day: number;
  readonly today: number;
  readonly msUntilTomorrow: number;
  /** The fastest ten. */
  readonly runs: readonly DailyRun[];
  readonly finishers: number;
  /** The asker's first attempt on `day`. */
  readonly own: DailyTime | "unfinished" | null;
  /** Whether a run that started now would count. */
  readonly nextCounts: boolean;
  readonly streak: Streak;
}

/** What a server's daily post says of yesterday. */
export interface DailyDigest {
  /** Yesterday's fastest ten. */
  readonly runs: readonly DailyRun[];
  readonly finishers: number;
  /** Days in a row, up to yesterday, on which somebody finished. */
  readonly streakDays: number;
  /** The latest day before today on which somebody began a run. */
  readonly lastPlayedDay: number | null;
}

/** Somebody's run, to be drawn beside the player's. The rules know nothing of it. */
export interface Ghost {
  /** Untrusted text. */
  readonly name: string;
  readonly timeMs: number;
  /** It has the setup of the match that it is raced in. */
  readonly entries: MatchLog["entries"];
}

export type DailyRequest =
  | { readonly action: "open-daily" }
  | { readonly action: "daily-board"; readonly day?: number }
  | { readonly action: "daily-ghost"; readonly day: number };

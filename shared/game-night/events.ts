import type { GameId, GameOptions } from "../games/contract.ts";
import type { Player } from "../games/players.ts";
import type { Format, Tournament } from "../tournament/state.ts";
import type { AttachedFile, FinishedMatch, Interruption, RunningMatch } from "./state.ts";

/** All that can happen to a game night. An event has already passed `permissions.ts`. */
export type GameNightEvent =
  | { readonly type: "members-changed" }
  /** Another process ran the lobby until now, perhaps with other games. */
  | { readonly type: "loaded" }
  | { readonly type: "game-chosen"; readonly gameId: GameId; readonly options: GameOptions }
  | { readonly type: "file-attached"; readonly file: AttachedFile }
  | { readonly type: "file-detached" }
  | { readonly type: "seats-named"; readonly userId: string; readonly nicknames: readonly string[] }
  | { readonly type: "queue-joined" | "queue-left"; readonly userId: string }
  /** Null takes the vote back. */
  | { readonly type: "voted"; readonly userId: string; readonly gameId: GameId | null }
  /** Leaves the host at least this long before a running countdown ends. */
  | { readonly type: "countdown-postponed"; readonly ms: number; readonly isFirm?: true }
  /** The host is about to start whichever game leads the vote. */
  | { readonly type: "vote-closed" }
  /** The same, without the host. */
  | { readonly type: "countdown-ended" }
  | {
      readonly type: "match-started";
      readonly matchId: string;
      readonly roster: readonly Player[];
      readonly options: GameOptions;
    }
  | ({ readonly type: "match-held" } & Pick<RunningMatch, "matchId" | "paused" | "regrouping">)
  | ({ readonly type: "match-changed" } & Pick<RunningMatch, "matchId" | "roster" | "status">)
  | { readonly type: "format-chosen"; readonly format: Format; readonly minutes?: number }
  | { readonly type: "tournament-started"; readonly tournament: Tournament; readonly options: GameOptions }
  | {
      readonly type: "table-started";
      readonly tableId: string;
      readonly matchId: string;
      readonly roster: readonly Player[];
    }
  /** A tournament's waits and its time run out only with this. */
  | { readonly type: "time-passed" }
  /** The server was away, so everyone has the whole wait to come back in. */
  | { readonly type: "absences-excused" }
  /** These players have let a table's match stand still. */
  | { readonly type: "table-stalled"; readonly tableId: string; readonly userIds: readonly string[] }
  /** It ends with no result. A tournament goes on without it. */
  | {
      readonly type: "match-interrupted";
      readonly matchId: string;
      readonly interruption: Interruption | null;
    }
  | { readonly type: "match-recovered"; readonly matchId: string }
  | { readonly type: "match-finished"; readonly match: FinishedMatch }
  | { readonly type: "result-stored"; readonly matchId: string }
  /** Stops any matches that are running, and leaves any results. */
  | { readonly type: "matches-ended"; readonly interruption: Interruption | null }
  | { readonly type: "evening-ended" }
  | { readonly type: "evening-cleared" }
  /** `replacement` takes their seats. */
  | { readonly type: "user-forgotten"; readonly userId: string; readonly replacement: Player };

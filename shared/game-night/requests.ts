import type { BroughtFile } from "../files/format.ts";
import type { GameId, GameOptions } from "../games/contract.ts";
import type { Format } from "../tournament/state.ts";

export interface StartRequest {
  readonly action: "start" | "restart";
  /** The player has agreed to lose their saved game. */
  readonly replace?: boolean;
}

/** What may be asked of a game night. docs/match-protocol.md says who may, and what each does. */
export type GameNightRequest =
  | { readonly action: "choose"; readonly gameId: string; readonly options: GameOptions }
  | ({ readonly action: "attach" } & BroughtFile)
  | { readonly action: "attach-published"; readonly id: string }
  | StartRequest
  | { readonly action: "format"; readonly format: Format; readonly minutes?: number }
  | { readonly action: "name-seats"; readonly nicknames: readonly string[] }
  | { readonly action: "join-queue" | "leave-queue" }
  | { readonly action: "vote"; readonly gameId: GameId | null }
  | { readonly action: "wait" | "end-evening" | "new-evening" }
  | { readonly action: "read-attached" | "detach" | "stop" | "pause" | "resume" }
  | { readonly action: "save" | "find-save" | "load-save" };

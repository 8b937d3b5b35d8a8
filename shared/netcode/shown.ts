// What a game's view may ask of a match. A live client and a replay both answer it.

import type { MatchClient } from "./match-client.ts";
import type { TurnClient } from "./turn-client.ts";
import type { ViewClient } from "./view-client.ts";

interface Watched {
  /** Whom someone without a seat follows at first. */
  readonly favourite?: number;
}

export type ShownRealtime<World = unknown, State = unknown> = Watched &
  Omit<MatchClient<World, State>, "epoch" | "receive" | "heldForMs" | "close">;

export type ShownTurns<World = unknown, State = unknown> = Watched &
  Omit<TurnClient<World, State>, "epoch" | "receive" | "close">;

export interface ShownViews extends Omit<ViewClient, "epoch" | "receive" | "close"> {
  /** In a replay, all that the views leave out. */
  readonly revealed?: unknown;
}

export type ShownMatch = ShownRealtime | ShownTurns | ShownViews;

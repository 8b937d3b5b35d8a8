import type { ComponentType } from "preact";
import type { MatchClient } from "../../shared/netcode/match-client.ts";

export interface SeatLabel {
  /** Untrusted text. */
  readonly name: string;
  readonly speaking: boolean;
  /** The seat's person has lost their connection, or left. */
  readonly away: boolean;
}

export interface GameViewProps<World = unknown, State = unknown> {
  /** The same object for the whole match. Its clock is `performance.now()`. */
  readonly match: MatchClient<World, State>;
  /** By seat. */
  readonly seats: readonly SeatLabel[];
  /** True while a menu or the results cover the game: it goes on drawing, but takes no input. */
  readonly covered: boolean;
  /** The view cannot draw, for this reason. */
  readonly onFailure: (error: unknown) => void;
}

/** Fills its parent with the game: the stage, the controls, the countdown and the HUD. */
export type GameView = ComponentType<GameViewProps>;

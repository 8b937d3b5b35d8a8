import type { ControlHandlers, Follower } from "moulin/game/stage";
import type { ChaseWorld } from "../rules/world.ts";
import type { Sight } from "./figures.ts";

/** One person's part in a match, without any drawing: their input, and what they see. */
export interface Controller extends ControlHandlers {
  readonly world: ChaseWorld;
  /** Null for a spectator. */
  readonly seat: number | null;
  /** Where there are several players to choose from. */
  readonly follower?: Follower;
  /** Moves on to this frame. */
  advance(nowMs: number, elapsedMs: number): Sight;
}

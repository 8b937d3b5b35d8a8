import type { Bitmap } from "../../assets/paint/bitmap.ts";
import type { MatchResult } from "../../shared/games/contract.ts";
import type { Rerun } from "../../shared/netcode/rerun.ts";
import type { Raster } from "./raster.ts";

/** How a match ended, ready to be painted. */
export interface Scene {
  /** The side of the smallest square that shows it all, in pixels of art. */
  readonly span: number;
  /** A square of this side. It is smaller than `span` only where no picture is large enough. */
  paint(side: number): Raster;
}

/** What a game adds to the picture of its finish. */
export interface Finish<World = unknown, State = unknown> {
  /** `run` stands at the match's start. */
  scene(run: Rerun<World, State>, result: MatchResult): Scene;
  /** At most 32 pixels wide and 24 high. */
  portrait(seat: number, cheers: boolean): Bitmap;
}

export function lastState<State>(run: Rerun<unknown, State>): State {
  let last = run.state;
  for (const state of run.steps()) last = state;
  return last;
}

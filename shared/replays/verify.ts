import type { MatchResult } from "../games/contract.ts";
import { Rerun } from "../netcode/rerun.ts";
import { blame, confirmResult, type Replay } from "./replay.ts";

export interface Verified {
  readonly run: Rerun;
  readonly result: MatchResult;
}

/** Plays a replay to its end, all at once. Throws a `BadReplay` unless it is legal and has its recorded result. */
export function verifyReplay(replay: Replay): Verified {
  const run = new Rerun(replay.rules, replay);
  try {
    for (const _state of run.steps());
  } catch (error) {
    throw blame(replay, error);
  }
  return { run, result: confirmResult(replay, run.world, run.state) };
}

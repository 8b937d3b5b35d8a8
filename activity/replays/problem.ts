import type { ProblemText } from "../../assets/text/en/activity.ts";
import { BadReplay } from "../../shared/replays/replay.ts";
import { codeOf, describe } from "../ui/problem.ts";
import { replayProblem, replayText as text } from "./text.ts";

/** A player needs to know what to do. Which entry is wrong, and why, is for `moulin replay` to say. */
function adviceFor({ problem }: BadReplay): string {
  switch (problem.code) {
    case "too-large":
    case "not-unicode":
    case "not-json":
    case "not-replay":
      return text.notReplay;
    case "newer-format":
    case "newer-rules":
      return text.tooNew;
    case "empty":
    case "unknown-game":
    case "other-rules":
    case "too-long":
      return replayProblem(problem);
    default:
      return text.altered;
  }
}

/** Why a replay could not be fetched, read or played. */
export function problemOf(error: unknown): ProblemText {
  if (error instanceof BadReplay) return { title: text.unplayable, advice: adviceFor(error) };
  const code = codeOf(error);
  return text.refusals[code] ?? describe(code);
}

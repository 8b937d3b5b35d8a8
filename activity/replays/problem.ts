import type { ProblemText } from "../../assets/text/en/activity.ts";
import { BadReplay } from "../../shared/replays/replay.ts";
import { codeOf, describe } from "../ui/problem.ts";
import { replayProblem, replayText as text } from "./text.ts";

/** Why a replay could not be fetched, read or played. */
export function problemOf(error: unknown): ProblemText {
  if (!(error instanceof BadReplay)) {
    const code = codeOf(error);
    return text.refusals[code] ?? describe(code);
  }
  const { line, column = 1, path } = error.problem;
  const place = line === undefined ? path : text.line(line, column);
  const cause = replayProblem(error.problem);
  return { title: text.unplayable, advice: place ? text.where(place, cause) : cause };
}

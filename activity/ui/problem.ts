import type { ProblemCode, ProblemText } from "../../assets/text/en/activity.ts";
import { RelayError } from "../../shared/client/index.ts";
import { activityText } from "../text.ts";

export function codeOf(error: unknown): ProblemCode {
  if (error instanceof RelayError) return error.code;
  console.error(error);
  return "server-error";
}

export function describe(code: ProblemCode): ProblemText {
  return activityText.problems[code] ?? activityText.unknownProblem;
}

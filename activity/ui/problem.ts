import { activityText, type ProblemCode, type ProblemText } from "../../assets/text/activity.ts";
import { RelayError } from "../../shared/client/index.ts";

export function codeOf(error: unknown): ProblemCode {
  if (error instanceof RelayError) return error.code;
  console.error(error);
  return "server-error";
}

export function describe(code: ProblemCode): ProblemText {
  return activityText.problems[code] ?? activityText.unknownProblem;
}

import type { ProblemCode } from "../../assets/text/en/activity.ts";

/** A file of the bundle did not come. */
export class LoadFailure extends Error {}

/** Why a stage stopped. PixiJS fetches its renderer last, so the cause may still be the connection. */
export function stageProblem(error: unknown): ProblemCode {
  return error instanceof LoadFailure ? "cannot-load" : "cannot-draw";
}

import { withDeadline } from "../../shared/deadline.ts";

const LOAD_MS = 30_000;

/** For a part of the Activity that is fetched on demand. */
export function inTime<Part>(loading: Promise<Part>): Promise<Part> {
  return withDeadline(loading, LOAD_MS, () => new Error("It took too long to load."));
}

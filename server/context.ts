import type { Logger } from "pino";
import type { Clock } from "../shared/clock.ts";
import type { Limits } from "./limits.ts";

/** What every part of the server is handed. */
export interface Context {
  readonly clock: Clock;
  readonly limits: Limits;
  readonly log: Logger;
}

import type { Environment } from "../settings/env-file.ts";

export interface Running {
  /** Printed once everything is listening. */
  readonly greeting: string;
  close(): Promise<void>;
}

export interface Command {
  readonly summary: string;
  run(environment: Environment): Promise<Running>;
}

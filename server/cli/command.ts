export const Exit = { success: 0, failure: 1, badUsage: 2 } as const;
export type Exit = (typeof Exit)[keyof typeof Exit];

/** Ctrl+C, a service manager's stop, and a terminal that closes. */
export const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** A command that goes on until it is signalled. */
export interface Running {
  /** Printed once everything is listening. */
  readonly greeting: string;
  close(): Promise<void>;
}

export interface Flag {
  /** What the help calls its value, such as FILE. A switch has none. */
  readonly value?: string;
  readonly help: string;
  /** Every value counts. Of any other flag, only the last does. */
  readonly repeats?: true;
  readonly isRequired?: true;
}

/** A command line that has the shape which its command declares. */
export interface Call {
  readonly args: readonly string[];
  /** The flags that were given. A switch has the empty string. */
  readonly flags: ReadonlyMap<string, string>;
  /** The values of each flag that repeats, in order. */
  readonly lists: ReadonlyMap<string, readonly string[]>;
}

export interface Command {
  readonly summary: string;
  /** Ends the command's help. */
  readonly notes: string;
  /** The name of each argument. All are required. */
  readonly args?: readonly string[];
  readonly flags?: Readonly<Record<string, Flag>>;
  run(call: Call): Promise<Running | Exit>;
}

/** A mistake in the command line. It is shown above the command's help. */
export class UsageError extends Error {}

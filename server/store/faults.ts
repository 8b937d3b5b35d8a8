import type { LogEvent } from "kysely";

/** A full disk may take a small write between two that it refuses, so one success clears nothing. */
const REMEMBERED_MS = 5000;

export function causeOf(error: unknown): string {
  const { message, code } = error as Partial<NodeJS.ErrnoException>;
  return message || code || String(error);
}

/** Whether the database refused what it was given, so that trying again cannot help. */
export function isRefusedData(error: unknown): boolean {
  const { code } = error as { code?: unknown };
  // PostgreSQL's classes: bad data, a constraint, a trigger (27, 09 and P0), and a row past a limit.
  return /^((2[237]|09|P0|54)\w{3}$|SQLITE_(CONSTRAINT|TOOBIG|MISMATCH))/.test(String(code));
}

export interface FaultWatch {
  /** For Kysely, which tells it of every statement. */
  log(event: LogEvent): void;
  /** For a failure that comes before any statement. */
  note(error: unknown): void;
  recentFault(): string | null;
}

export function watchFaults(): FaultWatch {
  let latest = { cause: "", atMs: Number.NEGATIVE_INFINITY };
  function note(error: unknown): void {
    if (!isRefusedData(error)) latest = { cause: causeOf(error), atMs: performance.now() };
  }
  return {
    log(event: LogEvent): void {
      if (event.level === "error") note(event.error);
    },
    note,
    recentFault: () => (performance.now() - latest.atMs < REMEMBERED_MS ? latest.cause : null),
  };
}

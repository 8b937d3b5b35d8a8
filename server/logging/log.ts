import { type DestinationStream, type Logger, pino } from "pino";
import type { Entry } from "./entry.ts";
import { foldRepeats } from "./repeats.ts";
import { withoutSecrets } from "./secrets.ts";
import { forTerminal } from "./terminal.ts";

/** discord.js errors carry the request, whose address and body hold tokens. Only these fields are safe. */
function describeError(error: unknown): Entry["err"] {
  if (!(error instanceof Error)) return { message: String(error) };
  return { message: error.message, code: (error as { code?: unknown }).code, stack: error.stack };
}

/** Short lines for a person at a terminal, and JSON lines for anything else. */
export function createLog(destination: DestinationStream & { isTTY?: boolean } = process.stderr): Logger {
  const format = destination.isTTY ? forTerminal : JSON.stringify;
  const print = foldRepeats((entry) => destination.write(`${format(entry)}\n`));
  return pino(
    { base: null, formatters: { level: (level) => ({ level }) }, serializers: { err: describeError } },
    { write: (line) => print(JSON.parse(line, withoutSecrets)) },
  );
}

import { type DestinationStream, type Logger, pino } from "pino";

/** discord.js errors carry the request, whose address and body hold tokens. Only these fields are safe. */
function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { message: String(error) };
  return { message: error.message, code: (error as { code?: unknown }).code, stack: error.stack };
}

const terminal: DestinationStream = {
  write(line: string): void {
    const { level, time, msg, err, ...details } = JSON.parse(line);
    const clock = new Date(time).toTimeString().slice(0, 8);
    // Quoted as JSON, so that no user's text reaches the terminal as a control sequence.
    const extras = Object.entries({ ...details, ...(err && { cause: err.message }) });
    const tail = extras.map(([key, value]) => ` ${key}=${JSON.stringify(value)}`).join("");
    process.stderr.write(`${clock} ${level} ${msg}${tail}\n`);
  },
};

/** Short lines for a person at a terminal, and JSON lines for anything else. */
export function createLog(
  destination: DestinationStream = process.stderr.isTTY ? terminal : process.stderr,
): Logger {
  return pino(
    { base: null, formatters: { level: (level) => ({ level }) }, serializers: { err: describeError } },
    destination,
  );
}

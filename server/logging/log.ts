import { type DestinationStream, type Logger, pino } from "pino";
import type { Entry } from "./entry.ts";
import { foldRepeats } from "./repeats.ts";
import { forTerminal } from "./terminal.ts";

/** Moulin logs no secret itself, but another library's error may quote an address or a header. */
const QUOTED_SECRETS = [
  /(?<=:\/\/[^\s:/@]*:)[^\s/]+(?=@)/g,
  /(?<=[?&](?:password|token|code|client_secret)=)[^\s&]+/gi,
  /(?<=\/(?:webhooks|interactions)\/\d+\/)[\w.-]+/g,
  /(?<=\b(?:Bot|Bearer|Basic) )[\w.~+/=-]{16,}/g,
];

/** A reviver for `JSON.parse`. */
export function withoutSecrets(_key: string, value: unknown): unknown {
  if (typeof value !== "string") return value;
  return QUOTED_SECRETS.reduce((text, secret) => text.replace(secret, "[secret]"), value);
}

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

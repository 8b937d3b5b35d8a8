import { printable } from "../printable.ts";
import type { Entry } from "./entry.ts";

const STACK_FRAMES = 4;

/** One line, and under an error the place that it came from. */
export function forTerminal({ level, time, msg, err, ...details }: Entry): string {
  const clock = new Date(time).toTimeString().slice(0, 8);
  const extras = Object.entries({ ...details, ...(err && { cause: err.message || err.code }) });
  const tail = extras.map(([key, value]) => ` ${key}=${JSON.stringify(value)}`).join("");
  const frames = level === "error" ? (err?.stack?.match(/^ {4}at .*/gm) ?? []) : [];
  return [`${clock} ${level.padEnd(5)} ${msg}${tail}`, ...frames.slice(0, STACK_FRAMES)]
    .map((line) => printable(line))
    .join("\n");
}

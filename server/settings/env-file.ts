import { readFileSync } from "node:fs";
import { parse } from "dotenv";
import { StartupError } from "../startup-error.ts";

export type Environment = Readonly<Record<string, string | undefined>>;

/** Notepad and PowerShell save UTF-16 with a byte-order mark, which the decoder drops. */
function decode(bytes: Buffer): string {
  const mark = bytes.subarray(0, 2).toString("hex");
  const encoding = mark === "fffe" ? "utf-16le" : mark === "feff" ? "utf-16be" : "utf-8";
  return new TextDecoder(encoding).decode(bytes);
}

function readIfPresent(path: string): string {
  try {
    return decode(readFileSync(path));
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === "ENOENT") return "";
    throw new StartupError(`Cannot read ${path}: ${message}.`);
  }
}

/** A line that dotenv would skip is refused instead: a setting that is silently ignored is hard to find. */
function checkLines(path: string, text: string): void {
  text.split(/\r\n?|\n/).forEach((line, index) => {
    if (/^\s*(#|$)/.test(line) || Object.keys(parse(line)).length > 0) return;
    throw new StartupError(
      `${path}, line ${index + 1}: expected NAME=value, or a comment that starts with #.`,
    );
  });
}

/** The file's settings under the process's own. In either, an empty value is no value. */
export function readEnvironment(path: string, own: Environment): Environment {
  const text = readIfPresent(path)
    .replace(/[\u200b\ufeff]/g, "")
    .replace(/[“”]/g, '"')
    .replace(/[‘’]/g, "'");
  checkLines(path, text);
  const fromFile = Object.entries(parse(text)).map(([name, value]) => [name.toUpperCase(), value] as const);
  const entries = [...fromFile, ...Object.entries(own)].map(
    ([name, value]) => [name, value?.trim()] as const,
  );
  return Object.fromEntries(entries.filter(([, value]) => value));
}

import { existsSync, readFileSync } from "node:fs";
import { parse } from "dotenv";
import { decodeText } from "../../shared/files/text.ts";
import { StartupError } from "../startup-error.ts";

export type Environment = Readonly<Record<string, string | undefined>>;

export const ENV_FILE = ".env";

export interface EnvLine {
  /** As it was saved. */
  readonly text: string;
  /** Null on a comment or a blank line. */
  readonly name: string | null;
  readonly value: string;
}

export interface EnvFile {
  readonly lines: readonly EnvLine[];
  readonly lineEnd: string;
}

/** dotenv would cut `pass#word` short, and read a line break in `"C:\new"`. So these are hidden from it. */
const LITERAL = /%|\\|(?<=[^\s"'`])(?<!^[^=]*=)#/g;

function readIfPresent(path: string): string {
  try {
    const text = decodeText(readFileSync(path));
    if (text === null || text.includes("\0"))
      throw new Error("it is not UTF-8. Save it again with the encoding UTF-8");
    return text;
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === "ENOENT") return "";
    throw new StartupError(`Cannot read ${path}: ${message}.`);
  }
}

/** Undoes what a web page or a word processor does to copied text. */
function plain(text: string): string {
  return text
    .replace(/[\u200b\ufeff]/g, "")
    .replace(/[“”]/g, '"')
    .replace(/[‘’]/g, "'");
}

/** A value from outside a file. `docker run --env-file` and people who paste both leave the quotes on. */
export function bareValue(text: string): string {
  return plain(text)
    .trim()
    .replace(/^(["'])(.*)\1$/, "$2")
    .trim();
}

/** `docker run --env-file` and systemd leave a line's comment in its value. A contact may name a #channel, and a key may start with #. */
function withoutComment(name: string, text: string): string {
  const comment = name === "ABUSE_CONTACT" ? /(^|\s)#(\s.*)?$/ : /^#(\s.*)?$|\s#.*$/;
  const [, quoted = "", rest = text] = /^(\s*(?:"[^"]*"|'[^']*'))(.*)$/.exec(plain(text).trimEnd()) ?? [];
  return bareValue(quoted + rest.trimEnd().replace(comment, ""));
}

/** A folder may really have ` #` in its name, and then holds someone's data. */
function ownValue(name: string, text: string): string {
  const [whole, cut] = [bareValue(text), withoutComment(name, text)];
  if (whole === cut || !/^(DATA|ACTIVITY)_DIR$/.test(name)) return cut;
  const folderWithSign = whole.replace(/(#[^/\\]*)[/\\].*$/, "$1");
  if (!existsSync(folderWithSign)) return cut;
  if (!existsSync(cut)) return whole;
  const [first, second] = [cut, whole].map((folder) => JSON.stringify(folder));
  throw new StartupError(
    `${name} could be ${first} with a comment, or ${second}, and both exist. Remove the comment, or put the name in quotes.`,
  );
}

/** A line that dotenv would skip or misread is refused: a setting that is silently ignored is hard to find. */
function readLine(text: string, place: string): EnvLine {
  const line = plain(text);
  if (/^\s*(#|$)/.test(line)) return { text, name: null, value: "" };
  const [entry] = Object.entries(parse(line.replace(LITERAL, (sign) => encodeURIComponent(sign))));
  if (entry === undefined)
    throw new StartupError(`${place}: expected NAME=value, or a comment that starts with #.`);
  const [name, value] = entry;
  if (/^[^=]*=\s*(["'])(?!.*\1)/.test(line))
    throw new StartupError(`${place}: the quote after ${name} is not closed.`);
  // Read as a comment, a pasted #channel would leave the list unset, and so allow every server.
  const [, channel] = /^\W*(?:export\s+)?ALLOWED_GUILDS\s*=\s*(#[^\s#].*)/i.exec(line) ?? [];
  return { text, name: name.toUpperCase(), value: (channel ?? decodeURIComponent(value)).trim() };
}

/** A file that is not there is an empty one. */
export function readEnvFile(path: string): EnvFile {
  const text = readIfPresent(path);
  const lines = text === "" ? [] : text.replace(/(\r\n?|\n)$/, "").split(/\r\n?|\n/);
  return {
    lines: lines.map((line, index) => readLine(line, `${path}, line ${index + 1}`)),
    lineEnd: text.includes("\r\n") ? "\r\n" : "\n",
  };
}

/** The last value of each name counts. An empty value is no value, so it hides none above it. */
export function valuesOf({ lines }: EnvFile): Environment {
  return Object.fromEntries(lines.flatMap(({ name, value }) => (name && value ? [[name, value]] : [])));
}

/** The file's settings under the process's own. */
export function readEnvironment(path: string, own: Environment): Environment {
  const given = Object.entries(own).map(([name, value = ""]) => [name, ownValue(name, value)]);
  return { ...valuesOf(readEnvFile(path)), ...Object.fromEntries(given.filter(([, value]) => value)) };
}

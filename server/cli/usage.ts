// Reads a command line against what its command declares, and writes help from the same declarations.
import { parseArgs } from "node:util";
import { terminalText } from "../../assets/text/terminal.ts";
import { type Call, type Command, type Flag, UsageError } from "./command.ts";

const text = terminalText.usage;

const COMMON_FLAGS: Readonly<Record<string, { type: "boolean"; short: string }>> = {
  help: { type: "boolean", short: "h" },
  version: { type: "boolean", short: "v" },
};

function table(rows: readonly (readonly [string, string])[]): string {
  const width = Math.max(...rows.map(([label]) => label.length));
  return rows.map(([label, help]) => `  ${label.padEnd(width)}  ${help}`).join("\n");
}

export function overview(commands: ReadonlyMap<string, Command>): string {
  const rows = [...commands].map(([name, { summary }]) => [name, summary] as const);
  return [text.overview, table(rows), text.overviewNotes].join("\n\n");
}

const labelOf = (name: string, { value }: Flag): string => (value ? `--${name} ${value}` : `--${name}`);

function synopsis(name: string, flag: Flag): string {
  return flag.isRequired ? labelOf(name, flag) : `[${labelOf(name, flag)}]${flag.repeats ? "..." : ""}`;
}

export function helpFor(name: string, { summary, notes, args = [], flags = {} }: Command): string {
  const declared = Object.entries(flags);
  const rows = declared.map(([flagName, flag]) => [labelOf(flagName, flag), flag.help] as const);
  const line = text.command([name, ...args, ...declared.map(([flagName, flag]) => synopsis(flagName, flag))]);
  return [line, summary, table(rows), notes].filter(Boolean).join("\n\n");
}

function flagValue(name: string, flag: Flag | undefined, value?: string, isInline?: boolean): string {
  if (flag === undefined && !Object.hasOwn(COMMON_FLAGS, name)) throw new UsageError(text.noFlag(name));
  if (flag?.value === undefined) {
    if (value !== undefined) throw new UsageError(text.takesNoValue(name));
    return "";
  }
  if (!value || (!isInline && value.startsWith("--"))) throw new UsageError(text.needsValue(name));
  return value;
}

/** Takes the words around the command's name. Asking for help or the version excuses missing arguments. */
export function readCall({ args: names = [], flags: declared = {} }: Command, words: string[]): Call {
  const known = new Map(Object.entries(declared));
  const own = [...known].map(([name, { value }]) => [name, { type: value ? "string" : "boolean" }] as const);
  const options = { ...COMMON_FLAGS, ...Object.fromEntries(own) };
  const { tokens, positionals: args } = parseArgs({ args: words, options, strict: false, tokens: true });
  const given = tokens
    .filter((token) => token.kind === "option")
    .map(
      ({ name, value, inlineValue }) => [name, flagValue(name, known.get(name), value, inlineValue)] as const,
    );
  const flags = new Map(given);
  const valuesOf = (wanted: string): string[] =>
    given.flatMap(([name, value]) => (name === wanted ? value : []));
  const lists = new Map(
    [...known].filter(([, flag]) => flag.repeats).map(([name]) => [name, valuesOf(name)]),
  );
  const absent = [...known].find(([name, flag]) => flag.isRequired && !flags.has(name));
  const [extra, missing] = [args[names.length], names[args.length] ?? (absent && labelOf(...absent))];
  if (extra !== undefined) throw new UsageError(text.unexpected(extra));
  if (missing !== undefined && !flags.has("help") && !flags.has("version"))
    throw new UsageError(text.missing(missing));
  return { args, flags, lists };
}

export function readWhole(name: string, given: string, most: number): number {
  if (/^\d+$/.test(given) && Number(given) <= most) return Number(given);
  throw new UsageError(text.notWhole(name, most, given));
}

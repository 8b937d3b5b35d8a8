// Reads a draft such as `/join ABCD` or `/play game:maze` against the registered commands.
import type { Choice, Command, CommandOption } from "../../discord/commands.ts";

type TypedValue = string | number | boolean;

export interface TypedCommand {
  readonly name: string;
  readonly command: Command | undefined;
  readonly values: Readonly<Record<string, TypedValue>>;
}

export interface Suggestion {
  readonly label: string;
  readonly hint: string;
  /** The whole draft once this is chosen. */
  readonly draft: string;
  /** It only starts another option, so choosing it sends nothing. */
  readonly isLabel?: true;
}

export interface Help {
  /** The option being filled in; null while the command's name is. */
  readonly option: CommandOption | null;
  readonly suggestions: readonly Suggestion[];
}

function valueFor(option: CommandOption, typed: string): TypedValue {
  const choice = option.choices?.find(({ name }) => name.toLowerCase() === typed.toLowerCase());
  if (choice) return choice.value;
  if (option.type === 4 && /^-?\d+$/.test(typed)) return Number(typed);
  if (option.type === 5 && /^(true|false)$/i.test(typed)) return typed.toLowerCase() === "true";
  return typed;
}

/** Text before any `name:` label belongs to the first option. */
function splitOptions(options: readonly CommandOption[], rest: string): Map<CommandOption, string> {
  const typed = new Map<CommandOption, string>();
  let current = options[0];
  for (const word of rest.split(" ")) {
    const labelled = options.find(({ name }) => word.startsWith(`${name}:`));
    current = labelled ?? current;
    const piece = labelled ? word.slice(labelled.name.length + 1) : word;
    if (current) typed.set(current, `${typed.get(current) ?? ""} ${piece}`.trim());
  }
  return typed;
}

function split(draft: string): { name: string; rest: string | undefined } | null {
  const match = /^\/(\S*)(?: (.*))?$/.exec(draft);
  return match && { name: match[1]?.toLowerCase() ?? "", rest: match[2] };
}

/** Null for an ordinary message. */
export function readCommand(draft: string, commands: readonly Command[]): TypedCommand | null {
  const parts = split(draft);
  if (!parts) return null;
  const command = commands.find(({ name }) => name === parts.name);
  const filled = [...splitOptions(command?.options ?? [], parts.rest ?? "")].filter(([, typed]) => typed);
  const values = Object.fromEntries(filled.map(([option, typed]) => [option.name, valueFor(option, typed)]));
  return { name: parts.name, command, values };
}

export function isComplete({ command, values }: TypedCommand): boolean {
  return (
    command !== undefined &&
    (command.options ?? []).every(({ name, required }) => !required || name in values)
  );
}

/** Null when there is nothing to say about the draft. `suggested` is what the application offers for it. */
export function helpFor(
  draft: string,
  commands: readonly Command[],
  suggested: readonly Choice[] = [],
): Help | null {
  const parts = split(draft);
  if (!parts) return null;
  if (parts.rest === undefined) {
    const suggestions = commands
      .filter(({ name }) => name.startsWith(parts.name))
      .sort((a, b) => Number(b.name === parts.name) - Number(a.name === parts.name))
      .map(({ name, description }) => ({ label: `/${name}`, hint: description, draft: `/${name} ` }));
    return { option: null, suggestions };
  }
  const options = commands.find(({ name }) => name === parts.name)?.options ?? [];
  const last = [...splitOptions(options, parts.rest)].at(-1);
  if (!last) return null;
  const [option, typed] = last;
  const before = draft.slice(0, typed ? draft.lastIndexOf(typed) : undefined);
  const fits = ({ name }: { name: string }): boolean => name.toLowerCase().startsWith(typed.toLowerCase());
  const choices = option.autocomplete ? suggested : (option.choices ?? []).filter(fits);
  const values = choices.map(({ name }) => ({ label: name, hint: "", draft: before + name }));
  // Nothing else would show that a later option can be typed.
  const labels = options
    .filter((each) => each.autocomplete && each !== option && fits(each) && !before.includes(":"))
    .map(
      ({ name, description }): Suggestion => ({
        label: `${name}:`,
        hint: description,
        draft: `${before}${name}:`,
        isLabel: true,
      }),
    );
  return { option, suggestions: [...values, ...labels] };
}

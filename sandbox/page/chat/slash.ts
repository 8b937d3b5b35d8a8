// Reads a draft such as `/join ABCD` or `/play game:maze` against the registered commands.

import type { Choice, CommandOption } from "../../discord/command-schema.ts";
import type { Localised, ShownCommand } from "../../discord/commands.ts";

type ShownOption = Localised<CommandOption>;
type Named = { readonly name: string; readonly name_localized?: string };

type TypedValue = string | number | boolean;

export interface TypedCommand {
  readonly name: string;
  readonly command: ShownCommand | undefined;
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
  readonly option: ShownOption | null;
  readonly suggestions: readonly Suggestion[];
}

export const shownName = ({ name, name_localized }: Named): string => name_localized ?? name;

/** Discord takes the name in the user's language, and the default one. */
const namesOf = (item: Named): string[] => [shownName(item), item.name];

function commandCalled(typed: string, commands: readonly ShownCommand[]): ShownCommand | undefined {
  return commands.find((command) => namesOf(command).includes(typed));
}

function valueFor(option: CommandOption, typed: string): TypedValue {
  const choice = option.choices?.find(({ name }) => name.toLowerCase() === typed.toLowerCase());
  if (choice) return choice.value;
  if (option.type === 4 && /^-?\d+$/.test(typed)) return Number(typed);
  if (option.type === 5 && /^(true|false)$/i.test(typed)) return typed.toLowerCase() === "true";
  return typed;
}

/** Text before any `name:` label belongs to the first option. */
function splitOptions(options: readonly ShownOption[], rest: string): Map<ShownOption, string> {
  const typed = new Map<ShownOption, string>();
  let current = options[0];
  for (const word of rest.split(" ")) {
    const labelled = options.find((option) => namesOf(option).some((name) => word.startsWith(`${name}:`)));
    current = labelled ?? current;
    const piece = labelled ? word.slice(word.indexOf(":") + 1) : word;
    if (current) typed.set(current, `${typed.get(current) ?? ""} ${piece}`.trim());
  }
  return typed;
}

function split(draft: string): { name: string; rest: string | undefined } | null {
  const match = /^\/(\S*)(?: (.*))?$/.exec(draft);
  return match && { name: match[1]?.toLowerCase() ?? "", rest: match[2] };
}

/** Null for an ordinary message. */
export function readCommand(draft: string, commands: readonly ShownCommand[]): TypedCommand | null {
  const parts = split(draft);
  if (!parts) return null;
  const command = commandCalled(parts.name, commands);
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
  commands: readonly ShownCommand[],
  suggested: readonly Choice[] = [],
): Help | null {
  const parts = split(draft);
  if (!parts) return null;
  if (parts.rest === undefined) {
    const exact = commandCalled(parts.name, commands);
    const suggestions = commands
      .filter((command) => namesOf(command).some((name) => name.startsWith(parts.name)))
      .sort((a, b) => Number(b === exact) - Number(a === exact))
      .map((command) => ({
        label: `/${shownName(command)}`,
        hint: command.description,
        draft: `/${shownName(command)} `,
      }));
    return { option: null, suggestions };
  }
  const options = commandCalled(parts.name, commands)?.options ?? [];
  const last = [...splitOptions(options, parts.rest)].at(-1);
  if (!last) return null;
  const [option, typed] = last;
  const before = draft.slice(0, typed ? draft.lastIndexOf(typed) : undefined);
  const fits = (item: Named): boolean => shownName(item).toLowerCase().startsWith(typed.toLowerCase());
  const choices = option.autocomplete ? suggested : (option.choices ?? []).filter(fits);
  const values = choices.map(({ name }) => ({ label: name, hint: "", draft: before + name }));
  // Nothing else would show that a later option can be typed.
  const labels = options
    .filter((each) => each.autocomplete && each !== option && fits(each) && !before.includes(":"))
    .map(
      (each): Suggestion => ({
        label: `${shownName(each)}:`,
        hint: each.description,
        draft: `${before}${shownName(each)}:`,
        isLabel: true,
      }),
    );
  return { option, suggestions: [...values, ...labels] };
}

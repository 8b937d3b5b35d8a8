import { useEffect, useState } from "preact/hooks";
import type { Choice } from "../../discord/command-schema.ts";
import type { ShownCommand } from "../../discord/commands.ts";
import { useClient } from "../client.ts";
import { helpFor, readCommand } from "./slash.ts";

const TYPING_PAUSE_MS = 150;

export interface Autocomplete {
  /** The channel's commands. An autocompleted option has what was suggested for it as its choices. */
  readonly commands: readonly ShownCommand[];
  /** What the application suggests for this very draft. Undefined until it answers, and null if it fails to. */
  readonly choices: readonly Choice[] | null | undefined;
}

/** Asks the application for suggestions whenever typing pauses in an option that has autocomplete. */
export function useAutocomplete(draft: string): Autocomplete {
  const client = useClient();
  const { key, commands } = client.channel;
  const [answer, setAnswer] = useState<{ draft: string; choices: readonly Choice[] | null } | null>(null);
  // Kept, so that a suggestion's name still stands for its value after more is typed.
  const [offered, setOffered] = useState<readonly Choice[]>([]);

  useEffect(() => {
    const typed = readCommand(draft, commands);
    const option = helpFor(draft, commands)?.option;
    if (draft === "") setOffered([]);
    if (!typed || !option?.autocomplete) return;
    let isCurrent = true;
    const ask = async (): Promise<void> => {
      const outcome = await client
        .call("autocomplete", key, typed.name, option.name, typed.values)
        .catch(() => null);
      if (!isCurrent) return;
      const choices = outcome?.choices ?? null;
      setAnswer({ draft, choices });
      setOffered((earlier) => [...(choices ?? []), ...earlier]);
    };
    const timer = setTimeout(() => void ask(), TYPING_PAUSE_MS);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [draft, key]);

  return {
    commands: commands.map((command) => ({
      ...command,
      options: command.options?.map((option) =>
        option.autocomplete ? { ...option, choices: [...offered] } : option,
      ),
    })),
    choices: answer?.draft === draft ? answer.choices : undefined,
  };
}

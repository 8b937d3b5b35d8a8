import type { LocalisedGame } from "../../../shared/games/registry.ts";
import type { RecordBoard } from "../../../shared/records.ts";

/** Makes the name of a file safe to show. */
export type Quote = (name: string) => string;

export interface ConditionWords {
  option(label: string, choice: string): string;
  unnamed(noun: string): string;
  party(size: number): string;
  rules(version: number): string;
}

/** What sets a board apart from its game's others. */
export function conditionsOf(
  board: RecordBoard,
  { text: game, rulesVersion: currentVersion, lastChangedIn }: LocalisedGame,
  words: ConditionWords,
  quote: Quote,
): string[] {
  const { options, team, fileHash, fileName, rulesVersion } = board;
  const chosen = Object.entries(game.options).flatMap(([option, { label, choices }]) => {
    const choice = choices[options[option] ?? ""];
    return choice ? [words.option(label, choice.name)] : [];
  });
  // Two files may have one name.
  const brought =
    fileHash &&
    `${fileName ? quote(fileName) : words.unnamed(game.file?.noun ?? "")} (${fileHash.slice(0, 4)})`;
  const party = team !== undefined && words.party(team);
  const rules = rulesVersion !== (lastChangedIn?.(options) ?? currentVersion) && words.rules(rulesVersion);
  return [brought, party, ...chosen, rules].filter((part) => typeof part === "string");
}

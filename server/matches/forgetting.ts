// Takes what someone typed or drew out of a kit game's log.
import type { Action, Game } from "../../shared/games/contract.ts";
import type { Player } from "../../shared/games/players.ts";
import { ENTRY_LENGTH, type LogValue } from "../../shared/netcode/match-log.ts";

/** Returns the log itself if it has nothing of theirs, and null if their game cannot take it out. */
export function logWithout(
  entries: readonly LogValue[],
  roster: readonly Player[],
  userId: string,
  game: Game | undefined,
): readonly LogValue[] | null {
  const isTheirs = (value: LogValue, index: number): value is Action =>
    index % ENTRY_LENGTH === 2 &&
    Array.isArray(value) &&
    roster[(entries[index - 1] as number) / 2]?.id === userId;
  const theirs = entries.filter(isTheirs);
  const forget = game?.forget;
  if (forget === undefined) return theirs.some(([, payload]) => hasText(payload)) ? null : entries;
  try {
    return theirs.length === 0
      ? entries
      : entries.map((value, index) => (isTheirs(value, index) ? forget(value) : value));
  } catch {
    return null;
  }
}

function hasText(value: unknown): boolean {
  return (
    typeof value === "string" ||
    (typeof value === "object" && value !== null && Object.values(value).some(hasText))
  );
}

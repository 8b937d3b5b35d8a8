// Takes what someone typed or drew out of a kit game's log.
import { type Action, type Game, isOtherBuild, rulesOf } from "../../shared/games/contract.ts";
import type { Player } from "../../shared/games/players.ts";
import { ENTRY_LENGTH, type LogValue, type MatchLog } from "../../shared/netcode/match-log.ts";
import { Rerun } from "../../shared/netcode/rerun.ts";
import { inSlices } from "../slices.ts";

function hasText(value: unknown): boolean {
  return (
    typeof value === "string" ||
    (typeof value === "object" && value !== null && Object.values(value).some(hasText))
  );
}

/** Picks out the actions to be taken out, by their seat and their step in the log. */
export type Selection = (seat: number, step: number) => boolean;

export const allBy =
  (roster: readonly Player[], userId: string): Selection =>
  (seat) =>
    roster[seat]?.id === userId;

/** By their index in the log, the actions to put in place of those. Null if their game cannot take it out. */
export async function actionsWithout(
  log: MatchLog,
  isSelected: Selection,
  game: Game | undefined,
): Promise<Map<number, Action> | null> {
  const { entries, setup } = log;
  const isSelectedAction = (value: LogValue | undefined, index: number): value is Action =>
    index % ENTRY_LENGTH === 2 &&
    Array.isArray(value) &&
    isSelected((entries[index - 1] as number) / 2, entries[index - 2] as number);
  const selected = entries.flatMap((value, index) =>
    isSelectedAction(value, index) ? [[index, value] as const] : [],
  );
  const rules = game && !isOtherBuild(game, setup) ? rulesOf(game, setup) : null;
  const forget = game?.forget;
  const edits = new Map<number, Action>();
  if (!forget || !rules || selected.length === 0)
    return selected.some(([, [, payload]]) => hasText(payload)) ? null : edits;
  try {
    const run = new Rerun(rules, log);
    const steps = run.steps();
    await inSlices(selected, ([index, action]) => {
      const stepsBefore =
        rules.kind === "actions" ? Math.floor(index / ENTRY_LENGTH) : (entries[index - 2] as number) - 1;
      while (run.step < stepsBefore && !steps.next().done);
      edits.set(index, forget(action, run.state));
    });
    return edits;
  } catch {
    return null;
  }
}

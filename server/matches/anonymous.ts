import { forgottenName } from "../../assets/text/names.ts";
import { FORGOTTEN_ID, type Sitter, type Table } from "../../shared/matches/table.ts";

export const SOMEONE = { id: FORGOTTEN_ID, name: forgottenName } as const;

export function rosterWithout(roster: readonly Sitter[], userId: string): Sitter[] {
  return roster.map((sitter) => (sitter?.id === userId ? SOMEONE : sitter));
}

export function tableWithout(table: Table, userId: string): Partial<Table> {
  const { round, evening, votes, nicknames } = table;
  const others = (ids?: readonly string[]): string[] | undefined => ids?.filter((id) => id !== userId);
  const roster = round.phase === "waiting" ? [] : round.roster;
  return {
    ...(round.phase !== "waiting" && { round: { ...round, roster: rosterWithout(roster, userId) } }),
    evening: evening && { ...evening, scores: evening.scores.filter(({ id }) => id !== userId) },
    votes: votes?.filter(({ id }) => id !== userId),
    nicknames: roster.some((sitter) => sitter?.id === userId) ? undefined : nicknames,
    queue: others(table.queue),
    rotation: others(table.rotation),
    bench: others(table.bench),
    passing: others(table.passing),
  };
}

import { forgottenName } from "../../assets/text/names.ts";
import { FORGOTTEN_ID, type Player, type Table } from "../../shared/matches/table.ts";

export const SOMEONE = { id: FORGOTTEN_ID, name: forgottenName } as const;

export function rosterWithout(roster: readonly Player[], userId: string): Player[] {
  return roster.map((player) => (player?.id === userId ? SOMEONE : player));
}

export function tableWithout(table: Table, userId: string): Partial<Table> {
  const { round, evening, votes, nicknames } = table;
  const others = (ids?: readonly string[]): string[] | undefined => ids?.filter((id) => id !== userId);
  const roster = round.phase === "waiting" ? [] : round.roster;
  return {
    ...(round.phase !== "waiting" && { round: { ...round, roster: rosterWithout(roster, userId) } }),
    evening: evening && { ...evening, scores: evening.scores.filter(({ id }) => id !== userId) },
    votes: votes?.filter(({ id }) => id !== userId),
    nicknames: roster.some((player) => player?.id === userId) ? undefined : nicknames,
    queue: others(table.queue),
    rotation: others(table.rotation),
    bench: others(table.bench),
    passing: others(table.passing),
  };
}

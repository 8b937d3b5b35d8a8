// What a tournament's progress does to its game night.
import { userIdsOf } from "../games/players.ts";
import { type Moment, settled, withEntrants, withForfeits, withTable } from "../tournament/progress.ts";
import { isRunning, type Tournament } from "../tournament/state.ts";
import { type Attendance, presentPlayers } from "./seating.ts";
import type { GameNight, RunningMatch } from "./state.ts";

export function momentOf(
  { members, bannedIds = [] }: Pick<Attendance, "members" | "bannedIds">,
  now: number,
  nextMatchMs: number,
): Moment {
  return {
    now,
    nextMatchMs,
    bannedIds,
    present: presentPlayers(members),
    memberIds: new Set(members.map(({ id }) => id)),
  };
}

/** A match runs only for as long as its table is undecided. */
export function changeTournament(
  night: GameNight,
  change: (tournament: Tournament) => Tournament,
): GameNight {
  const tournament = night.tournament && change(night.tournament);
  if (tournament === undefined || tournament === night.tournament) return night;
  const runningIds = new Set(tournament.tables.filter(isRunning).map(({ matchId }) => matchId));
  const matches = night.matches.filter(
    ({ phase, matchId }) => phase === "finished" || runningIds.has(matchId),
  );
  return { ...night, tournament, matches: matches.length < night.matches.length ? matches : night.matches };
}

/** Those who have no bye. */
export function openingPlayerIds({ format, entrants, tables }: Tournament): string[] {
  if (format === "arena") return entrants.map(({ id }) => id);
  return tables.flatMap(({ bracket, playerIds }) => (bracket?.round ? [] : playerIds));
}

/** A result stays on show until one of its players has another match. */
export function withTableStarted(
  night: GameNight,
  match: Required<Pick<RunningMatch, "id" | "matchId" | "roster">>,
): GameNight {
  const { id, matchId, roster } = match;
  const playerIds = userIdsOf(roster);
  const epoch = night.epoch + 1;
  const others = night.matches.filter(
    (other) =>
      other.phase === "playing" ||
      (other.id !== id && !userIdsOf(other.roster).some((each) => playerIds.includes(each))),
  );
  return {
    ...changeTournament(night, (tournament) => withTable(tournament, id, { matchId })),
    epoch,
    matches: [...others, { id, phase: "playing", matchId, epoch, roster }],
  };
}

/** They rest, since an arena would otherwise pair them again at once. Where nobody is to blame, all rest and none forfeits. */
export function withStallers(
  tournament: Tournament,
  tableId: string,
  userIds: readonly string[],
  moment: Moment,
): Tournament {
  const table = tournament.tables.find(({ id }) => id === tableId);
  if (table === undefined) return tournament;
  if (userIds.length === 0) return withResting(tournament, table.playerIds, true, moment);
  return withForfeits(withResting(tournament, userIds, true, moment), table, userIds, moment);
}

export function withResting(
  tournament: Tournament,
  userIds: readonly string[],
  isResting: boolean,
  moment: Moment,
): Tournament {
  if (tournament.format !== "arena") return tournament;
  return settled(withEntrants(tournament, userIds, { isResting: isResting || undefined }), moment);
}

// Who plays the next match. The server seats by this, and the lobby shows it beforehand.
import type { MatchResult } from "../games/contract.ts";
import { games } from "../games/registry.ts";
import type { Member } from "../protocol/lobby.ts";
import { fileOf, type Sitter, type Table } from "./table.ts";

const unique = (ids: readonly string[]): string[] => [...new Set(ids)];

export const userIdsOf = (roster: readonly Sitter[]): string[] =>
  unique(roster.flatMap((sitter) => sitter?.id ?? []));

export function hasQueue({ gameId, options }: Table): boolean {
  return games[gameId].winnerStaysOn?.(options) ?? false;
}

/** Of those present: the queue where the game has one, then the host, then the rest in the order that they came. */
export function nextPlayers(table: Table, members: readonly Member[], ownerId: string): Member[] {
  const { gameId, options, queue = [] } = table;
  const order = unique([...(hasQueue(table) ? queue : []), ownerId, ...members.map(({ id }) => id)]);
  return order
    .flatMap((id) => members.find((member) => member.id === id) ?? [])
    .filter(({ connected, role }) => connected && role === "player")
    .slice(0, games[gameId].maxSeats(options, fileOf(table)?.facts));
}

export function seatsPerUser({ gameId, options }: Table): number {
  return games[gameId].seatsPerUser?.(options) ?? 1;
}

/** The ids of those who are playing, or else of those who would if a match started now. */
export function playerIds(table: Table, members: readonly Member[], ownerId: string): string[] {
  const { round } = table;
  return round.phase === "playing"
    ? userIdsOf(round.roster)
    : nextPlayers(table, members, ownerId).map(({ id }) => id);
}

/** Each id once, at its first place, and only for those who are still members. */
export function tidyQueue(ids: readonly string[], members: readonly Member[]): string[] {
  return unique(ids).filter((id) => members.some((member) => member.id === id));
}

/** The winner stays at its head. A loser goes to the back, and after a draw both do. */
export function queueAfter(
  queue: readonly string[],
  roster: readonly Sitter[],
  { standings }: MatchResult,
): string[] {
  const winners = standings.filter(({ rank }) => rank === 1);
  const winnerId = winners.length === 1 ? roster[winners[0]?.seat ?? 0]?.id : undefined;
  const beaten = userIdsOf(roster).filter((id) => id !== winnerId);
  return [...queue.filter((id) => !beaten.includes(id)), ...beaten.filter((id) => queue.includes(id))];
}

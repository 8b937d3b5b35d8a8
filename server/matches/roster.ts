import { sharedSeatName } from "../../assets/text/names.ts";
import type { Game } from "../../shared/games/contract.ts";
import { nextPlayers, playerIds, seatsPerUser, tidyQueue } from "../../shared/matches/seating.ts";
import type { Sitter, Table } from "../../shared/matches/table.ts";
import { RelayError } from "../../shared/protocol/errors.ts";
import type { Member } from "../../shared/protocol/lobby.ts";
import { type Lobby, membersOf } from "../relay/lobby.ts";

function sittersOf({ id, name }: Member, table: Table): Sitter[] {
  return Array.from({ length: seatsPerUser(table) }, (_, index) => {
    const typed = seatsPerUser(table) > 1 ? table.nicknames?.[index] : undefined;
    return typed || index > 0 ? { id, name: typed || sharedSeatName(index), isNickname: true } : { id, name };
  });
}

export function seatMembers(lobby: Lobby, game: Game, table: Table): Sitter[] {
  const people = nextPlayers(table, membersOf(lobby), lobby.owner.id).flatMap((member) =>
    sittersOf(member, table),
  );
  if (people.length === 0) throw new RelayError("not-member", "Nobody is there to play.");
  return [...people, ...Array.from({ length: game.computerSeats(table.options, people.length) }, () => null)];
}

/** The table's queue once this user has joined it, or left it. */
export function changedQueue(lobby: Lobby, table: Table, userId: string, joins: boolean): string[] {
  if (lobby.members.get(userId)?.role !== "player")
    throw new RelayError("read-only", "Spectators cannot queue.");
  const members = membersOf(lobby);
  const { queue = [] } = table;
  if (!joins) return queue.filter((id) => id !== userId);
  // Those who had a seat without queuing stay ahead of the newcomer.
  return tidyQueue([...queue, ...playerIds(table, members, lobby.owner.id), userId], members);
}

import { sharedSeatName } from "../../assets/text/names.ts";
import type { Game } from "../../shared/games/contract.ts";
import {
  hasQueue,
  isHostsOwn,
  nextPlayers,
  playerIds,
  presentPlayers,
  rotationAfter,
  seatsPerUser,
  sentBack,
  tidyQueue,
  userIdsOf,
} from "../../shared/matches/seating.ts";
import { type Player, readTable, type Table } from "../../shared/matches/table.ts";
import { RelayError } from "../../shared/protocol/errors.ts";
import type { Member } from "../../shared/protocol/lobby.ts";
import type { PresenceChange } from "../relay/lobbies.ts";
import { type Lobby, membersOf } from "../relay/lobby.ts";
import { requirePlayer } from "./guards.ts";

function playersOf({ id, name }: Member, table: Table): Player[] {
  return Array.from({ length: seatsPerUser(table) }, (_, index) => {
    const typed = seatsPerUser(table) > 1 ? table.nicknames?.[index] : undefined;
    return typed || index > 0 ? { id, name: typed || sharedSeatName(index), isNickname: true } : { id, name };
  });
}

export function seatMembers(lobby: Lobby, game: Game, table: Table): Player[] {
  const people = nextPlayers(table, membersOf(lobby), lobby.owner.id).flatMap((member) =>
    playersOf(member, table),
  );
  if (people.length === 0) throw new RelayError("not-member", "Nobody is there to play.");
  return [...people, ...Array.from({ length: game.computerSeats(table.options, people.length) }, () => null)];
}

/** The table's queue once this user has joined it, or left it. */
export function changedQueue(lobby: Lobby, table: Table, userId: string, joins: boolean): Partial<Table> {
  requirePlayer(lobby, userId, "queue");
  const members = membersOf(lobby);
  const { queue = [] } = table;
  const passing = tidyQueue(table.passing ?? [], members).filter((id) => id !== userId);
  if (!joins) return { queue: queue.filter((id) => id !== userId), passing: [...passing, userId] };
  // Those who had a seat without queuing stay ahead of the newcomer.
  return {
    queue: tidyQueue([...queue, ...playerIds(table, members, lobby.owner.id), userId], members),
    passing,
  };
}

/** What a match with this roster changes, as it begins, of who waits. */
export function seatingAtStart(lobby: Lobby, table: Table, roster: readonly Player[]): Partial<Table> {
  const members = membersOf(lobby);
  const seated = userIdsOf(roster);
  const { queue = [], passing } = table;
  return {
    queue: hasQueue(table) ? tidyQueue([...seated, ...queue], members) : undefined,
    passing: hasQueue(table) ? passing : undefined,
    bench: presentPlayers(members).flatMap(({ id }) => (seated.includes(id) ? [] : id)),
  };
}

/** For a start that the host did not give: unless they voted, the others must not depend on them to play. */
export function seatingWithoutHost(lobby: Lobby, game: Game): Partial<Table> {
  const table = readTable(lobby.metadata);
  const host = [lobby.owner.id];
  // As they are, or else with the one option reset that keeps the others out.
  const resets = Object.entries(game.defaultOptions).map(([name, value]) => ({
    ...table.options,
    [name]: value,
  }));
  const options =
    [table.options, ...resets].find((each) => !isHostsOwn({ ...table, options: each })) ??
    game.defaultOptions;
  if (table.votes?.some(({ id }) => id === lobby.owner.id)) return { options };
  const queue = table.queue && sentBack(table.queue, host);
  return { options, queue, rotation: rotationAfter(table, host, membersOf(lobby)) };
}

export function presenceOf({ members }: Lobby, userId: string): PresenceChange["presence"] {
  const member = members.get(userId);
  if (member === undefined) return "left";
  return member.peer === null ? "away" : "connected";
}

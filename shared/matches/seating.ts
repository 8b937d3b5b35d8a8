// Who plays the next match. The server seats by this, and the lobby shows it beforehand.
import { AT_DAILY_KEY } from "../daily.ts";
import type { MatchResult } from "../games/contract.ts";
import { type GameId, offers } from "../games/offers.ts";
import type { Member } from "../protocol/lobby.ts";
import { fileOf, type Player, type Table } from "./table.ts";

const unique = (ids: readonly string[]): string[] => [...new Set(ids)];

export const userIdsOf = (roster: readonly Player[]): string[] =>
  unique(roster.flatMap((player) => player?.id ?? []));

export function hasQueue({ gameId, options }: Table): boolean {
  return offers[gameId].winnerStaysOn?.(options) ?? false;
}

export function presentPlayers(members: readonly Member[]): Member[] {
  return members.filter(
    ({ connected, role, metadata }) => connected && role === "player" && !metadata[AT_DAILY_KEY],
  );
}

/** A mode for one person, such as a saved game or a shared device, is the host's to play. */
export function isHostsOwn({ gameId, options }: Table): boolean {
  return offers[gameId].maxSeats(options) === 1;
}

/** These ids, from whoever has waited longest for a seat. */
function byWait(ids: readonly string[], { rotation = [] }: Table): string[] {
  return ids.toSorted((a, b) => rotation.indexOf(a) - rotation.indexOf(b));
}

/**
 * Of those present: the queue where the game has one, and then those who have waited longest. They sit in the
 * queue's order, then the host, then the rest as they came, so that people keep their pieces.
 */
export function nextPlayers(table: Table, members: readonly Member[], ownerId: string): Member[] {
  const { gameId, options } = table;
  const present = presentPlayers(members);
  const { queue = [], passing = [] }: Partial<Table> = hasQueue(table) ? table : {};
  const order = tidyQueue([...queue, ownerId, ...present.map(({ id }) => id)], present);
  const willing = byWait(order, table).filter((id) => !passing.includes(id));
  const chosen = tidyQueue([...queue, ...(isHostsOwn(table) ? [] : willing), ...order], present).slice(
    0,
    offers[gameId].maxSeats(options, fileOf(table)?.facts),
  );
  return order.flatMap((id) => present.filter((member) => member.id === id && chosen.includes(id)));
}

/** The table's rotation once these people have had their turn. */
export function rotationAfter(table: Table, ids: readonly string[], members: readonly Member[]): string[] {
  const rested = table.rotation?.filter((id) => !ids.includes(id)) ?? [];
  return tidyQueue([...rested, ...byWait(ids, table)], members);
}

/** Once play has begun, everyone who has not passed is in the queue, and ahead of whoever has just lost. */
export function queueWithLatecomers(table: Table, members: readonly Member[]): Table["queue"] {
  const { queue, passing = [], round } = table;
  if (queue === undefined || round.phase === "waiting") return queue;
  const latecomers = presentPlayers(members)
    .map(({ id }) => id)
    .filter((id) => !queue.includes(id) && !passing.includes(id));
  if (latecomers.length === 0) return queue;
  const beaten = round.phase === "finished" ? beatenIn(round.roster, round.result) : [];
  return tidyQueue(sentBack([...queue, ...byWait(latecomers, table)], beaten), members);
}

/** The most people that any one choice of option seats. */
export function mostPlayers(gameId: GameId): number {
  const game = offers[gameId];
  const variants = Object.entries(game.optionChoices).flatMap(([name, values]) =>
    values.map((value) => ({ ...game.defaultOptions, [name]: value })),
  );
  return Math.max(...[game.defaultOptions, ...variants].map((options) => game.maxSeats(options)));
}

export function seatsPerUser({ gameId, options }: Table): number {
  return offers[gameId].seatsPerUser?.(options) ?? 1;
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

function beatenIn(roster: readonly Player[], { standings }: MatchResult): string[] {
  const winners = standings.filter(({ rank }) => rank === 1);
  const winnerId = winners.length === 1 ? roster[winners[0]?.seat ?? 0]?.id : undefined;
  return userIdsOf(roster).filter((id) => id !== winnerId);
}

export function sentBack(queue: readonly string[], ids: readonly string[]): string[] {
  return [...queue.filter((id) => !ids.includes(id)), ...ids.filter((id) => queue.includes(id))];
}

/** The winner stays at its head. A loser goes to the back, and after a draw both do. */
export function queueAfter(
  queue: readonly string[],
  roster: readonly Player[],
  result: MatchResult,
): string[] {
  return sentBack(queue, beatenIn(roster, result));
}

// Who plays the next match. The server seats by this, and the lobby shows it beforehand.
import { AT_DAILY_KEY } from "../daily.ts";
import type { GameManifest, GameOptions } from "../games/contract.ts";
import { userIdsOf } from "../games/players.ts";
import type { Member } from "../protocol/lobby.ts";
import { type FinishedMatch, fileOf, type GameNight, type SeatingEntry } from "./state.ts";

type Seating = readonly SeatingEntry[];

/** Who is in a lobby. */
export interface Attendance {
  readonly members: readonly Member[];
  readonly ownerId: string;
  readonly bannedIds?: readonly string[];
}

export function hasQueue(game: GameManifest, { options, format = "single", tournament }: GameNight): boolean {
  return format === "single" && !tournament && (game.winnerStaysOn?.(options) ?? false);
}

/** A mode for one person, such as a saved game or a shared device, is the host's to play. */
export function isForOne(game: GameManifest, options: GameOptions): boolean {
  return game.maxSeats(options) === 1;
}

export function seatsPerUser(game: GameManifest, { options }: GameNight): number {
  return game.seatsPerUser?.(options) ?? 1;
}

/** The most people that any one choice of option seats. */
export function mostPlayers(game: GameManifest): number {
  const variants = Object.entries(game.optionChoices).flatMap(([name, values]) =>
    values.map((value) => ({ ...game.defaultOptions, [name]: value })),
  );
  return Math.max(...[game.defaultOptions, ...variants].map((options) => game.maxSeats(options)));
}

export function presentPlayers(members: readonly Member[]): Member[] {
  return members.filter(
    ({ connected, role, metadata }) => connected && role === "player" && !metadata[AT_DAILY_KEY],
  );
}

export const queuedIds = (seating: Seating): string[] =>
  seating.flatMap(({ id, isQueued }) => (isQueued ? id : []));

const entryOf = (seating: Seating, id: string): SeatingEntry =>
  seating.find((entry) => entry.id === id) ?? { id };

/** These ids, from whoever has waited longest for a seat. */
export function byWait(ids: readonly string[], seating: Seating): string[] {
  const turns = new Map(seating.map(({ id, lastTurn }) => [id, lastTurn]));
  return ids.toSorted((a, b) => (turns.get(a) ?? 0) - (turns.get(b) ?? 0));
}

/**
 * Of those present: the queue where the game has one, and then those who have waited longest. They sit in the
 * queue's order, then the host, then the rest as they came, so that people keep their pieces.
 */
export function nextPlayers(
  game: GameManifest,
  night: GameNight,
  { members, ownerId }: Attendance,
): Member[] {
  const { seating, options } = night;
  const present = new Map(presentPlayers(members).map((member) => [member.id, member]));
  const whoIsHere = (ids: readonly string[]): string[] => [...new Set(ids)].filter((id) => present.has(id));
  const queues = hasQueue(game, night);
  const queue = queues ? queuedIds(seating) : [];
  const order = whoIsHere([...queue, ownerId, ...present.keys()]);
  const willing = byWait(order, seating).filter((id) => !queues || entryOf(seating, id).isQueued !== false);
  const chosen = whoIsHere([...queue, ...(isForOne(game, options) ? [] : willing), ...order]).slice(
    0,
    game.maxSeats(options, fileOf(night)?.facts),
  );
  return order.flatMap((id) => (chosen.includes(id) && present.get(id)) || []);
}

/** The ids of those who are playing, or else of those who would if a match started now. */
export function playerIds(game: GameManifest, night: GameNight, attendance: Attendance): string[] {
  const running = night.matches.filter(({ phase }) => phase === "playing");
  return running.length > 0
    ? running.flatMap(({ roster }) => userIdsOf(roster))
    : nextPlayers(game, night, attendance).map(({ id }) => id);
}

/** Changes these people's entries where they are. Anyone without one is added at the back. */
export function marked(seating: Seating, ids: readonly string[], change: Partial<SeatingEntry>): Seating {
  const added = ids.filter((id) => !seating.some((entry) => entry.id === id)).map((id) => ({ id }));
  return [...seating, ...added].map((entry) => (ids.includes(entry.id) ? { ...entry, ...change } : entry));
}

/** Puts these people at the back, in this order. */
export function sentBack(seating: Seating, ids: readonly string[]): Seating {
  return [...seating.filter(({ id }) => !ids.includes(id)), ...ids.map((id) => entryOf(seating, id))];
}

/** These people have had their turn, so everyone else goes first. Their places in a queue stay. */
export function afterTurn(seating: Seating, ids: readonly string[]): Seating {
  const latest = Math.max(0, ...seating.map(({ lastTurn = 0 }) => lastTurn));
  const turns = new Map(byWait(ids, seating).map((id, index) => [id, latest + 1 + index]));
  return marked(seating, ids, {}).map((entry) => ({
    ...entry,
    lastTurn: turns.get(entry.id) ?? entry.lastTurn,
  }));
}

export function withoutLeavers(seating: Seating, members: readonly Member[]): Seating {
  const memberIds = new Set(members.map(({ id }) => id));
  return seating.filter(({ id }) => memberIds.has(id));
}

/** As a match begins. Where the winner stays on, its players head the queue. Any other game ends the queue. */
export function atStart(
  seating: Seating,
  seatedIds: readonly string[],
  members: readonly Member[],
  queues: boolean,
): Seating {
  const kept = withoutLeavers(seating, members).map(({ id, lastTurn, isQueued }) => ({
    id,
    lastTurn,
    isQueued: queues ? isQueued : undefined,
  }));
  const others = kept.flatMap(({ id }) => (seatedIds.includes(id) ? [] : id));
  const ordered = queues
    ? sentBack(sentBack(marked(kept, seatedIds, { isQueued: true }), seatedIds), others)
    : kept;
  const benched = presentPlayers(members).flatMap(({ id }) => (seatedIds.includes(id) ? [] : id));
  return marked(ordered, benched, { isBenched: true });
}

/** All but a sole winner. */
export function beatenIn({ roster, result }: FinishedMatch): string[] {
  const winners = result.standings.filter(({ rank }) => rank === 1);
  const winnerId = winners.length === 1 ? roster[winners[0]?.seat ?? 0]?.id : undefined;
  return userIdsOf(roster).filter((id) => id !== winnerId);
}

/** Once play has begun, everyone who has not left the queue is in it, and ahead of whoever has just lost. */
export function withLatecomers({ seating, matches }: GameNight, members: readonly Member[]): Seating {
  const undecided = presentPlayers(members).flatMap(({ id }) =>
    entryOf(seating, id).isQueued === undefined ? id : [],
  );
  if (matches.length === 0 || undecided.length === 0) return seating;
  const beaten = matches.flatMap((match) => (match.phase === "finished" ? beatenIn(match) : []));
  const joined = marked(sentBack(seating, byWait(undecided, seating)), undecided, { isQueued: true });
  return withoutLeavers(sentBack(joined, beaten), members);
}

/** `seatedIds` are those who have a seat without queuing. They stay ahead of the newcomer. */
export function withQueued(seating: Seating, userId: string, seatedIds: readonly string[]): Seating {
  const joining = [...new Set([...seatedIds, userId])].filter((id) => !entryOf(seating, id).isQueued);
  return marked(sentBack(seating, joining), joining, { isQueued: true });
}

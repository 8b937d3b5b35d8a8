import type { GameId } from "../../shared/games/registry.ts";
import { presentPlayers, queueWithLatecomers } from "../../shared/matches/seating.ts";
import { readTable, TABLE_KEY, type Table } from "../../shared/matches/table.ts";
import { type Countdown, withLeadingGame } from "../../shared/matches/voting.ts";
import type { Context } from "../context.ts";
import { type Lobby, membersOf } from "../relay/lobby.ts";
import { requireNoMatch, requirePlayer } from "./guards.ts";
import type { Rounds } from "./rounds.ts";

/** Keeps each table in step with its people: their votes, the countdown that these start, and the queue. */
export class Ballots {
  readonly #context: Context;
  readonly #rounds: Rounds;
  readonly #deadlines = new Map<Lobby, number>();

  constructor(context: Context, rounds: Rounds) {
    this.#context = context;
    this.#rounds = rounds;
  }

  /** With null, takes the user's vote back. */
  vote(lobby: Lobby, id: string, gameId: GameId | null): void {
    const table = readTable(lobby.metadata);
    requirePlayer(lobby, id, "vote");
    requireNoMatch(table);
    const others = table.votes?.filter((vote) => vote.id !== id) ?? [];
    this.settle(lobby, { votes: gameId === null ? others : [...others, { id, gameId }] });
  }

  /** Leaves the host at least this long before a running countdown ends. */
  postpone(lobby: Lobby, ms: number, isFirm?: true): void {
    const { countdown } = readTable(lobby.metadata);
    if (countdown === undefined) return;
    const endsAt = Math.max(countdown.endsAt, this.#context.clock.now() + ms);
    this.settle(lobby, { countdown: { endsAt, isFirm: isFirm ?? countdown.isFirm } });
  }

  isUnsettled(lobby: Lobby): boolean {
    const stored = lobby.metadata[TABLE_KEY];
    return stored !== undefined && JSON.stringify(this.#settled(lobby, readTable(lobby.metadata))) !== stored;
  }

  /** Makes these changes, and all that follows from them and from who is here. */
  settle(lobby: Lobby, changes: Partial<Table> = {}): void {
    const table = this.#settled(lobby, { ...readTable(lobby.metadata), ...changes });
    if (JSON.stringify(table) !== lobby.metadata[TABLE_KEY]) this.#rounds.publish(lobby, table);
    if (table.countdown) this.#deadlines.set(lobby, table.countdown.endsAt);
  }

  /** The lobbies whose countdown may have run out, each once. `isDue` has the last word. */
  takeDue(): Lobby[] {
    const now = this.#context.clock.now();
    const due = [...this.#deadlines].flatMap(([lobby, endsAt]) => (endsAt <= now ? lobby : []));
    for (const lobby of due) this.#deadlines.delete(lobby);
    return due;
  }

  isDue(lobby: Lobby): boolean {
    const { countdown } = readTable(lobby.metadata);
    return countdown !== undefined && countdown.endsAt <= this.#context.clock.now();
  }

  #settled(lobby: Lobby, table: Table): Table {
    const votes = table.votes?.filter(({ id }) => lobby.members.has(id));
    const voted = { ...table, votes: votes?.length ? votes : undefined };
    return {
      // A result keeps its own game for as long as it is on show.
      ...(table.round.phase === "waiting" ? withLeadingGame(voted, lobby.owner.id) : voted),
      queue: queueWithLatecomers(table, membersOf(lobby)),
      countdown: this.#countdownOf(lobby, voted),
    };
  }

  /** The host can start whenever they like, so only the others' votes run it. */
  #countdownOf(lobby: Lobby, { votes = [], countdown }: Table): Countdown | undefined {
    const { clock, limits } = this.#context;
    const guests = presentPlayers(membersOf(lobby)).filter(({ id }) => id !== lobby.owner.id);
    const voters = guests.filter((guest) => votes.some(({ id }) => id === guest.id));
    if (voters.length === 0) return undefined;
    const running = countdown ?? { endsAt: clock.now() + limits.votePatienceMs };
    if (running.isFirm || 2 * voters.length < guests.length) return running;
    return { endsAt: Math.min(running.endsAt, clock.now() + limits.voteCountdownMs), isFirm: true };
  }
}

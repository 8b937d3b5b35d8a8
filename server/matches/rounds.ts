import { randomInt } from "node:crypto";
import type { GameOptions, MatchResult } from "../../shared/games/contract.ts";
import type { Games } from "../../shared/games/registry.ts";
import { hasQueue, queueAfter, tidyQueue, userIdsOf } from "../../shared/matches/seating.ts";
import {
  fileOf,
  type Interruption,
  isSaved,
  isSolePlayer,
  readTable,
  type Sitter,
  TABLE_KEY,
  type Table,
} from "../../shared/matches/table.ts";
import { TurnLog } from "../../shared/netcode/turn-log.ts";
import { RelayError } from "../../shared/protocol/errors.ts";
import { GUEST_PREFIX, type User } from "../../shared/protocol/lobby.ts";
import type { Context } from "../context.ts";
import type { Lobbies, PresenceChange } from "../relay/lobbies.ts";
import { type Lobby, membersOf } from "../relay/lobby.ts";
import type { SaveSlot } from "../store/save-store.ts";
import type { Match, MatchPlan } from "./match.ts";
import { RealtimeMatch } from "./realtime-match.ts";
import { seatMembers } from "./roster.ts";
import { writeSave } from "./save-format.ts";
import type { Saves } from "./saves.ts";
import { Scheduler } from "./scheduler.ts";
import { Thinkers } from "./thinkers.ts";
import { TurnMatch, type TurnPlan } from "./turn-match.ts";

export interface RoundParts {
  readonly context: Context;
  readonly lobbies: Lobbies;
  readonly games: Games;
  readonly saves: Saves;
}

/** The running matches. It starts and ends them, and keeps each lobby's table saying so. */
export class Rounds {
  readonly #parts: RoundParts;
  readonly #scheduler = new Scheduler();
  readonly #matches = new Map<Lobby, Match>();
  /** A turn-based match goes on sending its snapshot for as long as its result is on show. */
  readonly #finished = new WeakMap<Lobby, Match>();
  readonly #thinkers: Thinkers;
  #isClosed = false;

  constructor(parts: RoundParts) {
    const { lobbies } = parts;
    this.#parts = parts;
    this.#thinkers = new Thinkers(parts.context);
    lobbies.on("presence", (change) => this.#follow(change));
    lobbies.on("end", ({ lobby }) => this.#halt(lobby));
    for (const lobby of lobbies.directory.all())
      if (readTable(lobby.metadata).round.phase === "playing") this.conclude(lobby, "restart");
  }

  get size(): number {
    return this.#matches.size;
  }

  matchOf(lobby: Lobby): Match | undefined {
    return this.#matches.get(lobby) ?? this.#finished.get(lobby);
  }

  /** Starts what the table says, in place of any match that is running. */
  start(lobby: Lobby, file: string | undefined): void {
    const table = readTable(lobby.metadata);
    const { gameId } = table;
    const game = this.#parts.games[gameId];
    // A stored table may be older than one of the game's options.
    const options = { ...game.defaultOptions, ...table.options };
    const roster = seatMembers(lobby, game, { ...table, options });
    const computers = roster.map((sitter) => sitter === null);
    const setup = {
      gameId,
      rulesVersion: game.rulesVersion,
      seed: randomInt(2 ** 31),
      options,
      computers,
      file,
    };
    const rules = game.rules(options);
    const { standInMs } = this.#parts.context.limits;
    this.#open(lobby, roster, options, (plan) =>
      rules.kind === "turns"
        ? new TurnMatch(this.#turnPlan(plan, new TurnLog(rules, setup)))
        : new RealtimeMatch({ ...plan, rules, setup, standInMs, scheduler: this.#scheduler }),
    );
  }

  resume(lobby: Lobby, { id, name }: User, log: TurnLog): void {
    if (!lobby.members.has(id)) throw new RelayError("not-member", "You are not in that lobby.");
    this.#open(lobby, [{ id, name }], log.setup.options, (plan) => new TurnMatch(this.#turnPlan(plan, log)));
  }

  /** Ends the match that writes to this save in any other lobby, or it would overwrite what is played next. */
  closeSlot({ userId, gameId }: SaveSlot, except: Lobby): void {
    for (const lobby of this.#parts.lobbies.directory.ofUser(userId)) {
      const table = readTable(lobby.metadata);
      const isWriting = table.gameId === gameId && isSaved(table) && isSolePlayer(table.round, userId);
      if (isWriting && lobby !== except) this.conclude(lobby, "moved");
    }
  }

  setPaused(lobby: Lobby, paused: boolean): void {
    const match = this.#matches.get(lobby);
    const { round } = readTable(lobby.metadata);
    // Nothing else has a clock to stop.
    if (!(match instanceof RealtimeMatch) || round.phase !== "playing") return;
    match.setPaused(paused);
    this.publish(lobby, { round: { ...round, paused } });
  }

  async save(lobby: Lobby): Promise<void> {
    const match = this.#matches.get(lobby);
    if (match instanceof TurnMatch && !(await match.save()))
      throw new RelayError("server-error", "The server could not store the saved game.");
  }

  conclude(lobby: Lobby, interruption: Interruption | null): void {
    this.#halt(lobby);
    this.publish(lobby, { round: { phase: "waiting", interruption } });
  }

  publish(lobby: Lobby, changes: Partial<Table>): void {
    this.#requireOpen(lobby);
    if (changes.round && changes.round.phase !== "finished") this.#finished.delete(lobby);
    const table = JSON.stringify({ ...readTable(lobby.metadata), ...changes });
    this.#parts.lobbies.edit(lobby, { metadata: { ...lobby.metadata, [TABLE_KEY]: table } });
  }

  close(): Promise<void> {
    this.#isClosed = true;
    for (const lobby of this.#matches.keys()) this.#halt(lobby);
    return this.#thinkers.close();
  }

  /** A request that waited for the disk may find its lobby gone. */
  #requireOpen(lobby: Lobby): void {
    if (this.#isClosed) throw new RelayError("server-error", "The server is stopping.");
    this.#parts.lobbies.directory.require(lobby.id);
  }

  #open(
    lobby: Lobby,
    roster: readonly Sitter[],
    options: GameOptions,
    create: (plan: MatchPlan) => Match,
  ): void {
    this.#requireOpen(lobby);
    const table = readTable(lobby.metadata);
    const { gameId } = table;
    const epoch = table.epoch + 1;
    const match = create({
      lobby,
      epoch,
      roster,
      onResult: (result) => this.#finish(lobby, roster, result),
      onCrash: (error) => {
        this.#parts.context.log.error({ err: error, lobbyId: lobby.id, gameId }, "A match crashed");
        this.conclude(lobby, "error");
      },
    });
    this.#halt(lobby);
    this.#matches.set(lobby, match);
    const queue = hasQueue(table)
      ? tidyQueue([...userIdsOf(roster), ...(table.queue ?? [])], membersOf(lobby))
      : undefined;
    this.publish(lobby, { epoch, options, queue, round: { phase: "playing", roster } });
  }

  #turnPlan(plan: MatchPlan, log: TurnLog): TurnPlan {
    const { saves, context } = this.#parts;
    const { clock, limits } = context;
    const { lobby, roster } = plan;
    const common = {
      ...plan,
      log,
      clock,
      thinkers: this.#thinkers,
      onAbandoned: (): void => this.conclude(lobby, "left"),
    };
    const { progress } = log.rules;
    if (progress === undefined || !roster[0]) return { ...common, save: null };

    const slot = { userId: roster[0].id, gameId: log.setup.gameId };
    this.closeSlot(slot, lobby);
    const isGuest = slot.userId.startsWith(GUEST_PREFIX);
    const fileName = fileOf(readTable(lobby.metadata))?.name;
    return {
      ...common,
      save: () =>
        saves.write(slot, () => ({
          summary: {
            version: 1,
            fileName,
            moves: log.moves.length,
            progress: progress(log.world, log.state),
          },
          content: writeSave(log),
          expiresAt: isGuest ? clock.now() + limits.signInMs : null,
        })),
      onResult: (result): void => {
        void saves.write(slot, () => null);
        plan.onResult(result);
      },
    };
  }

  #follow(change: PresenceChange): void {
    const { lobby } = change;
    if (this.#matches.has(lobby) && lobby.members.size === 0) this.conclude(lobby, null);
    else this.matchOf(lobby)?.follow(change);
  }

  #finish(lobby: Lobby, roster: readonly Sitter[], result: MatchResult): void {
    const match = this.#matches.get(lobby);
    if (match instanceof TurnMatch) this.#finished.set(lobby, match);
    this.#halt(lobby);
    const { queue } = readTable(lobby.metadata);
    this.publish(lobby, {
      round: { phase: "finished", roster, result },
      queue: queue && queueAfter(queue, roster, result),
    });
  }

  #halt(lobby: Lobby): void {
    this.#matches.get(lobby)?.close();
    this.#matches.delete(lobby);
  }
}

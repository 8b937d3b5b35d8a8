import { isDailyLobby } from "../../shared/daily.ts";
import { Emitter } from "../../shared/emitter.ts";
import type { GameNightEvent } from "../../shared/game-night/events.ts";
import { reduce } from "../../shared/game-night/reducer.ts";
import { type Attendance, queuedIds } from "../../shared/game-night/seating.ts";
import { type GameNight, gameNightOf, newGameNight, viewOf } from "../../shared/game-night/state.ts";
import type { GameId } from "../../shared/games/contract.ts";
import type { Games, InstalledGame } from "../../shared/games/registry.ts";
import { RelayError } from "../../shared/protocol/errors.ts";
import type { Metadata } from "../../shared/protocol/lobby.ts";
import type { Context } from "../context.ts";
import type { Origin } from "../identity.ts";
import { Queue } from "../queue.ts";
import type { Lobbies } from "../relay/lobbies.ts";
import { type Lobby, membersOf } from "../relay/lobby.ts";
import { requireOwner } from "../relay/rules.ts";

/** What any client of the relay can read of a game night. The server never reads it back. */
function summaryOf(night: GameNight): Metadata {
  const { gameId, options, file, nicknames, format, epoch, seating, round } = viewOf(night);
  const queue = queuedIds(seating);
  const summary = {
    gameId,
    options,
    file,
    nicknames,
    format,
    queue: queue.length > 0 ? queue : undefined,
    epoch,
  };
  return { "moulin.table": JSON.stringify({ version: 1, ...summary, round }) };
}

/** The fields that make a new lobby play this game night. */
export function lobbyFieldsOf(night: GameNight): Pick<Lobby, "gameNight" | "metadata"> {
  return { gameNight: night, metadata: summaryOf(night) };
}

export const attendanceOf = (lobby: Lobby): Attendance => ({
  members: membersOf(lobby),
  bannedIds: lobby.bannedIds,
  ownerId: lobby.owner.id,
});

/** A lobby of a developer's own game has no game night, and only its owner may give it one. */
export function requireGameNight(lobby: Lobby, userId: string): void {
  if (lobby.gameNight === null) requireOwner(lobby, userId);
}

/** The games that are turned off where a lobby was opened. */
export type DisabledGames = (origin: Origin) => readonly GameId[];

/** The owner of every lobby's game night. Nothing else changes one. */
export class GameNights extends Emitter<{ change: Lobby }> {
  /** The node is stopping. */
  isClosed = false;

  readonly #context: Context;
  readonly #lobbies: Lobbies;
  readonly #games: Games;
  readonly #disabledGames: DisabledGames;
  /** Some requests wait for the disk, and those behind them must not overtake. */
  readonly #queues = new WeakMap<Lobby, Queue>();
  readonly #unsettled = new WeakSet<Lobby>();

  constructor(context: Context, lobbies: Lobbies, games: Games, disabledGames: DisabledGames) {
    super();
    this.#disabledGames = disabledGames;
    this.#context = context;
    this.#lobbies = lobbies;
    this.#games = games;
    lobbies.on("change", (lobby) => this.#settleSoon(lobby));
  }

  of(lobby: Lobby): GameNight {
    return gameNightOf(lobby) ?? newGameNight(this.#games.first);
  }

  gameOf(lobby: Lobby): InstalledGame {
    return this.#games.get(this.of(lobby).gameId);
  }

  isOpen(lobby: Lobby): boolean {
    return !this.isClosed && this.#lobbies.directory.byId(lobby.id) === lobby;
  }

  /** A request that waited for the disk may find its lobby gone. */
  requireOpen(lobby: Lobby): void {
    if (this.isClosed) throw new RelayError("server-error", "The server is stopping.");
    this.#lobbies.directory.require(lobby.id);
  }

  /** Refuses with `game-turned-off`. */
  requireEnabled({ origin }: Lobby, gameId: GameId): void {
    if (this.#disabledGames(origin).includes(gameId))
      throw new RelayError("game-turned-off", "This Discord server has turned that game off.");
  }

  /** Call when a Discord server has turned games on or off. */
  recheckGames(guildId: string): void {
    for (const lobby of this.#lobbies.directory.all())
      if (lobby.origin.guildId === guildId) this.#settleSoon(lobby);
  }

  dispatch(lobby: Lobby, event: GameNightEvent): void {
    this.requireOpen(lobby);
    const { clock, limits } = this.#context;
    const context = {
      ...attendanceOf(lobby),
      games: this.#games,
      // A daily lobby has no other game to turn to. Its start is refused instead.
      disabledGameIds: isDailyLobby(lobby.metadata) ? [] : this.#disabledGames(lobby.origin),
      now: clock.now(),
      times: limits,
    };
    // A copy, since a change to what the game night shared with a match would reach no client.
    const night = reduce(this.of(lobby), structuredClone(event), context);
    if (this.#lobbies.setGameNight(lobby, night, summaryOf(night))) this.emit("change", lobby);
  }

  /** Runs `work` after all that was asked of this lobby before. */
  run<Answer>(lobby: Lobby, work: () => Promise<Answer>): Promise<Answer> {
    const queue = this.#queues.get(lobby) ?? new Queue();
    this.#queues.set(lobby, queue);
    return queue.run(work);
  }

  /** For work that nobody waits for. A refusal means that the lobby or its people have gone meanwhile. */
  runUnasked(lobby: Lobby, work: () => Promise<void>): void {
    this.run(lobby, work).catch((err: unknown) => {
      if (!(err instanceof RelayError))
        this.#context.log.error({ err, lobbyId: lobby.id }, "Could not update a game night");
    });
  }

  close(): void {
    this.isClosed = true;
  }

  /** In its turn, so that the game never changes under a start that waits for the disk. */
  #settleSoon(lobby: Lobby): void {
    if (lobby.gameNight === null || this.#unsettled.has(lobby)) return;
    this.#unsettled.add(lobby);
    this.runUnasked(lobby, async () => {
      this.#unsettled.delete(lobby);
      this.dispatch(lobby, { type: "members-changed" });
    });
  }
}

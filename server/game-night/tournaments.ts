import { randomInt } from "node:crypto";
import { setImmediate as nextTurnOfLoop } from "node:timers/promises";
import { openTournament } from "../../shared/game-night/opening.ts";
import { offeredOptions } from "../../shared/game-night/reducer.ts";
import { presentPlayers } from "../../shared/game-night/seating.ts";
import { RelayError } from "../../shared/protocol/errors.ts";
import { dueTables } from "../../shared/tournament/progress.ts";
import { isRunning, type Table } from "../../shared/tournament/state.ts";
import type { Context } from "../context.ts";
import { type Lobby, membersOf } from "../relay/lobby.ts";
import type { GameNights } from "./game-nights.ts";
import type { LobbyMatches, LobbyMatchParts } from "./lobby-matches.ts";

/** The text of a lobby's file, if it has one, once its host may have another world built. */
export type FileReader = (lobby: Lobby) => Promise<string | undefined>;

/** Carries out what the tournaments of this node's lobbies have come to: it starts their tables, and stops those that are forfeited. */
export class Tournaments {
  readonly #context: Context;
  readonly #nights: GameNights;
  readonly #matches: LobbyMatches;
  readonly #readFile: FileReader;
  readonly #underWay = new Set<Lobby>();
  /** Those that wait for their turn in their lobby's queue. */
  readonly #queued = new Set<Lobby>();
  /** Nobody could connect to these for a while. */
  readonly #cutOff = new WeakSet<Lobby>();

  constructor(
    { context, lobbies }: LobbyMatchParts,
    nights: GameNights,
    matches: LobbyMatches,
    readFile: FileReader,
  ) {
    this.#context = context;
    this.#nights = nights;
    this.#matches = matches;
    this.#readFile = readFile;
    lobbies.on("takeUp", (lobby) => this.#underWay.add(lobby));
  }

  /** Resolves to false, having done nothing, if the lobby's next start is of a single match. */
  async start(lobby: Lobby): Promise<boolean> {
    const { clock, limits } = this.#context;
    const [night, game] = [this.#nights.of(lobby), this.#nights.gameOf(lobby)];
    const options = offeredOptions(game, night.options);
    const tournament = openTournament(
      game,
      { ...night, options },
      {
        present: presentPlayers(membersOf(lobby)),
        now: clock.now(),
        forfeitMs: limits.forfeitMs,
        random: { seed: randomInt(2 ** 31) },
      },
    );
    if (tournament === null) return false;
    this.#nights.requireEnabled(lobby, game.id);
    this.#nights.dispatch(lobby, { type: "tournament-started", tournament, options });
    this.#underWay.add(lobby);
    await this.#startDueTables(lobby).catch((error: unknown) => {
      this.#nights.dispatch(lobby, { type: "matches-ended", interruption: null });
      throw error;
    });
    return true;
  }

  /** Call when this node has lost all its sockets. */
  excuseAbsences(): void {
    for (const lobby of this.#underWay) this.#cutOff.add(lobby);
  }

  sweep(): void {
    for (const lobby of this.#underWay) {
      const { tournament } = this.#nights.of(lobby);
      if (!this.#nights.isOpen(lobby) || tournament === undefined || tournament.isOver)
        this.#underWay.delete(lobby);
      else if (!this.#queued.has(lobby)) {
        this.#queued.add(lobby);
        this.#nights.runUnasked(lobby, () => this.#advance(lobby).finally(() => this.#queued.delete(lobby)));
      }
    }
  }

  async #advance(lobby: Lobby): Promise<void> {
    if (this.#cutOff.delete(lobby)) this.#nights.dispatch(lobby, { type: "absences-excused" });
    this.#nights.dispatch(lobby, { type: "time-passed" });
    const { format, tables = [] } = this.#nights.of(lobby).tournament ?? {};
    if (format !== "tables")
      await Promise.all(tables.filter(isRunning).map((table) => this.#stopIfForfeited(lobby, table)));
    await this.#startDueTables(lobby).catch((err: unknown) => {
      // A server that is full for now is tried again with the next sweep.
      if (err instanceof RelayError) return;
      this.#context.log.error({ err, lobbyId: lobby.id }, "Could not start a table");
      this.#nights.dispatch(lobby, { type: "matches-ended", interruption: "error" });
    });
  }

  async #stopIfForfeited(lobby: Lobby, { id: tableId, matchId, forfeitedIds }: Table): Promise<void> {
    const { clock, limits } = this.#context;
    const match = this.#matches.of(lobby)?.all.find(({ id }) => id === matchId);
    if (match === undefined) return;
    if (forfeitedIds) return match.stop(forfeitedIds[0] ?? null, "left");
    if (match.stall.idleMs(clock.elapsed()) < limits.stallMs) return;
    const userIds = match.stall.stallerIds;
    this.#nights.dispatch(lobby, { type: "table-stalled", tableId, userIds });
    if (userIds.length === 0) match.interrupt(null);
  }

  /** One at a time, so that other matches keep their ticks. */
  async #startDueTables(lobby: Lobby): Promise<void> {
    while (this.#nextDueTable(lobby)) {
      const file = await this.#readFile(lobby);
      const table = this.#nextDueTable(lobby);
      if (table) this.#matches.start(lobby, file, table);
      await nextTurnOfLoop();
    }
  }

  #nextDueTable(lobby: Lobby): Table | undefined {
    const { tournament } = this.#nights.of(lobby);
    return (
      tournament &&
      dueTables(tournament, { now: this.#context.clock.now(), present: presentPlayers(membersOf(lobby)) })[0]
    );
  }
}

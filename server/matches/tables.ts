import { randomInt } from "node:crypto";
import { type ZodType, z } from "zod";
import type { Game, GameOptions } from "../../shared/games/contract.ts";
import { type GameId, isGameId } from "../../shared/games/registry.ts";
import {
  type Round,
  readTable,
  type Sitter,
  seatingOrder,
  TABLE_KEY,
  type Table,
  type TableRequest,
} from "../../shared/matches/table.ts";
import { decodeClientFrame } from "../../shared/netcode/frames.ts";
import { RelayError } from "../../shared/protocol/errors.ts";
import type { Context } from "../context.ts";
import { validate } from "../refusals.ts";
import type { Lobbies, PresenceChange } from "../relay/lobbies.ts";
import { type Lobby, memberInfo } from "../relay/lobby.ts";
import type { Peer } from "../relay/peer.ts";
import type { MatchService } from "../relay/requests.ts";
import { requireOwner } from "../relay/rules.ts";
import { Match } from "./match.ts";
import { Scheduler } from "./scheduler.ts";

export type Games = Readonly<Record<GameId, Game>>;

const requestSchema: ZodType<TableRequest> = z.discriminatedUnion("action", [
  z.object({ action: z.literal("choose"), gameId: z.string(), options: z.record(z.string(), z.string()) }),
  z.object({ action: z.literal("start") }),
  z.object({ action: z.literal("stop") }),
]);

function checkOptions({ optionChoices }: Game, options: GameOptions): void {
  for (const [name, value] of Object.entries(options)) {
    const choices = Object.hasOwn(optionChoices, name) ? optionChoices[name] : undefined;
    if (choices?.includes(value)) continue;
    const expected = choices ? `expected one of ${choices.join(", ")}` : "the game has no such option";
    throw new RelayError("bad-request", `options.${name}: ${expected}`);
  }
}

function seatMembers(lobby: Lobby, game: Game, options: GameOptions): Sitter[] {
  const people = seatingOrder([...lobby.members.values()].map(memberInfo), lobby.owner.id)
    .slice(0, game.maxSeats(options))
    .map(({ id, name }) => ({ id, name }));
  return [...people, ...Array.from({ length: game.computerSeats(options, people.length) }, () => null)];
}

/** What each lobby is playing: it takes the owner's choices, and starts and ends the matches. */
export class Tables implements MatchService {
  readonly #context: Context;
  readonly #lobbies: Lobbies;
  readonly #games: Games;
  readonly #scheduler = new Scheduler();
  readonly #matches = new Map<Lobby, Match>();

  constructor(context: Context, lobbies: Lobbies, games: Games) {
    this.#context = context;
    this.#lobbies = lobbies;
    this.#games = games;
    lobbies.on("presence", (change) => this.#follow(change));
    lobbies.on("end", ({ lobby }) => this.#halt(lobby));
    for (const lobby of lobbies.directory.all()) {
      if (readTable(lobby.metadata).round.phase === "playing")
        this.#conclude(lobby, { phase: "waiting", interruption: "restart" });
    }
  }

  get runningMatches(): number {
    return this.#matches.size;
  }

  request(lobby: Lobby, userId: string, body: unknown): void {
    const request = validate(requestSchema, body);
    requireOwner(lobby, userId);
    const isRunning = this.#matches.has(lobby);
    if (request.action === "stop")
      this.#conclude(lobby, { phase: "waiting", interruption: isRunning ? "host" : null });
    else if (isRunning) throw new RelayError("match-running", "A match is already running.");
    else if (request.action === "start") this.#start(lobby);
    else this.#choose(lobby, request.gameId, request.options);
  }

  frame(lobby: Lobby, peer: Peer, data: Uint8Array): void {
    this.#matches.get(lobby)?.receive(peer, decodeClientFrame(data));
  }

  close(): void {
    for (const lobby of this.#matches.keys()) this.#halt(lobby);
  }

  #choose(lobby: Lobby, gameId: string, chosen: GameOptions): void {
    if (!isGameId(gameId))
      throw new RelayError("bad-request", `gameId: expected one of ${Object.keys(this.#games).join(", ")}`);
    const game = this.#games[gameId];
    checkOptions(game, chosen);
    const table = readTable(lobby.metadata);
    const options = { ...game.defaultOptions, ...(table.gameId === gameId && table.options), ...chosen };
    this.#publish(lobby, { gameId, options, round: { phase: "waiting", interruption: null } });
  }

  #start(lobby: Lobby): void {
    const { limits, log } = this.#context;
    const table = readTable(lobby.metadata);
    const { gameId } = table;
    const game = this.#games[gameId];
    // A stored table may be older than one of the game's options.
    const options = { ...game.defaultOptions, ...table.options };
    const roster = seatMembers(lobby, game, options);
    const computers = roster.map((sitter) => sitter === null);
    const epoch = table.epoch + 1;
    const rules = game.rules(options);
    if (rules.kind !== "realtime") throw new RelayError("bad-request", "That mode cannot be played here.");
    const match = new Match(lobby, {
      game: rules,
      setup: { gameId, rulesVersion: game.rulesVersion, seed: randomInt(2 ** 31), options, computers },
      epoch,
      roster,
      standInMs: limits.standInMs,
      onResult: (result) => this.#conclude(lobby, { phase: "finished", roster, result }),
      onCrash: (error) => {
        log.error({ err: error, lobbyId: lobby.id, gameId }, "A match crashed");
        this.#conclude(lobby, { phase: "waiting", interruption: "error" });
      },
    });
    this.#matches.set(lobby, match);
    this.#scheduler.add(match);
    this.#publish(lobby, { epoch, round: { phase: "playing", roster } });
  }

  #follow(change: PresenceChange): void {
    const { lobby } = change;
    const match = this.#matches.get(lobby);
    if (match && lobby.members.size === 0) this.#conclude(lobby, { phase: "waiting", interruption: null });
    else match?.follow(change);
  }

  #conclude(lobby: Lobby, round: Round): void {
    this.#halt(lobby);
    this.#publish(lobby, { round });
  }

  #halt(lobby: Lobby): void {
    const match = this.#matches.get(lobby);
    if (match) this.#scheduler.remove(match);
    this.#matches.delete(lobby);
  }

  #publish(lobby: Lobby, changes: Partial<Table>): void {
    const table = JSON.stringify({ ...readTable(lobby.metadata), ...changes });
    this.#lobbies.edit(lobby, { metadata: { ...lobby.metadata, [TABLE_KEY]: table } });
  }
}

import type { GameOptions } from "../../shared/games/contract.ts";
import { isGameId } from "../../shared/games/registry.ts";
import { playerIds } from "../../shared/matches/seating.ts";
import {
  type BroughtFile,
  isSolePlayer,
  readTable,
  TABLE_KEY,
  type Table,
  type TableRequest,
  WAITING,
} from "../../shared/matches/table.ts";
import { leadingGame } from "../../shared/matches/voting.ts";
import { decodeClientFrame } from "../../shared/netcode/frames.ts";
import { RelayError } from "../../shared/protocol/errors.ts";
import type { Library } from "../library/library.ts";
import { Queue } from "../queue.ts";
import { validate } from "../refusals.ts";
import { type Lobby, membersOf } from "../relay/lobby.ts";
import type { Peer } from "../relay/peer.ts";
import type { MatchService } from "../relay/requests.ts";
import { requireOwner } from "../relay/rules.ts";
import { tableWithout } from "./anonymous.ts";
import { Ballots } from "./ballots.ts";
import { checkOptions, requestSchema } from "./choices.ts";
import { requireNoMatch, requireTable } from "./guards.ts";
import { changedQueue, seatingWithoutHost } from "./roster.ts";
import { Rounds } from "./rounds.ts";
import type { MemberService } from "./service.ts";
import { type StartParts, Starts } from "./starts.ts";

export interface TableParts extends StartParts {
  readonly library: Library;
  readonly services: readonly MemberService[];
}

/** What a player may ask without being the host. */
function isOwnAffair(lobby: Lobby, table: Table, userId: string, action: TableRequest["action"]): boolean {
  if (action === "name-seats") return playerIds(table, membersOf(lobby), lobby.owner.id).includes(userId);
  return ["pause", "resume", "save", "stop"].includes(action) && isSolePlayer(table.round, userId);
}

/** What each lobby is to play: it takes the owner's requests, one after another. */
export class Tables implements MatchService {
  readonly #parts: TableParts;
  readonly #rounds: Rounds;
  readonly #ballots: Ballots;
  readonly #starts: Starts;
  /** Some requests wait for the disk, and those behind them must not overtake. */
  readonly #queues = new WeakMap<Lobby, Queue>();

  constructor(parts: TableParts) {
    this.#parts = parts;
    this.#rounds = new Rounds(parts);
    this.#ballots = new Ballots(parts.context, this.#rounds);
    this.#starts = new Starts(parts, this.#rounds);
    parts.lobbies.on("takeUp", (lobby) => {
      // Nobody is here yet, which ends a countdown. It begins afresh when the voters are back.
      this.#keepSettled(lobby);
      void this.#enqueue(lobby, () => this.#rounds.recover(lobby));
    });
    parts.lobbies.on("change", (lobby) => this.#keepSettled(lobby));
  }

  get runningMatches(): number {
    return this.#rounds.size;
  }

  request(lobby: Lobby, peer: Peer, body: unknown): Promise<unknown> {
    const action = (body as { action?: unknown } | null)?.action;
    const service = this.#parts.services.find(({ actions }) => actions.some((each) => each === action));
    if (service) return service.answer(lobby, peer, body);
    const request = validate(requestSchema, body);
    return this.#enqueue(lobby, () => this.#carryOut(lobby, peer, request));
  }

  frame(lobby: Lobby, peer: Peer, data: Uint8Array): void {
    this.#rounds.of(lobby)?.match.receive(peer, decodeClientFrame(data));
  }

  /** Makes a file the one that the lobby's game plays. Refuses with `bad-file`. */
  async attach(lobby: Lobby, userId: string, file: BroughtFile): Promise<void> {
    await this.#enqueue(lobby, () => this.#starts.attach(lobby, userId, file));
  }

  /** Starts the matches whose countdown has run out. */
  sweep(): void {
    for (const lobby of this.#ballots.takeDue()) this.#inTurn(lobby, () => this.#startByVote(lobby));
  }

  /** Takes someone who has left out of every table and every running match. */
  async forget(userId: string): Promise<void> {
    const naming = [...this.#parts.lobbies.directory.all()].filter(({ metadata }) =>
      metadata[TABLE_KEY]?.includes(JSON.stringify(userId)),
    );
    const erase = async (lobby: Lobby): Promise<void> => {
      this.#rounds.of(lobby)?.forget(userId);
      this.#rounds.publish(lobby, tableWithout(readTable(lobby.metadata), userId));
    };
    // One that has ended meanwhile names nobody.
    await Promise.allSettled(naming.map((lobby) => this.#enqueue(lobby, () => erase(lobby))));
  }

  /** Holds every match until its players are back. */
  regroup(): void {
    this.#rounds.regroup();
  }

  /** Resolves once every saved game has been written. The journals are left to the writer. */
  async close(): Promise<void> {
    await Promise.all([this.#rounds.close(), this.#parts.saves.flush()]);
  }

  #enqueue(lobby: Lobby, work: () => Promise<unknown>): Promise<unknown> {
    const queue = this.#queues.get(lobby) ?? new Queue();
    this.#queues.set(lobby, queue);
    return queue.run(work);
  }

  /** For work that nobody asked for. A refusal means that the lobby or its people have gone meanwhile. */
  #inTurn(lobby: Lobby, work: () => Promise<void>): void {
    this.#enqueue(lobby, work).catch((err: unknown) => {
      if (!(err instanceof RelayError))
        this.#parts.context.log.error({ err, lobbyId: lobby.id }, "Could not follow a lobby's votes");
    });
  }

  /** In its turn, so that the game never changes under a start that waits for the disk. */
  #keepSettled(lobby: Lobby): void {
    if (this.#ballots.isUnsettled(lobby)) this.#inTurn(lobby, async () => this.#ballots.settle(lobby));
  }

  /** What any member may ask comes first. The rest is the host's, or a player's own affair. */
  async #carryOut(lobby: Lobby, peer: Peer, request: TableRequest): Promise<unknown> {
    const table = readTable(lobby.metadata);
    const { userId } = peer;
    if (this.#parts.fixture.covers(lobby) && request.action !== "stop")
      return this.#starts.startFixture(lobby, peer, request.action);
    switch (request.action) {
      case "join-queue":
      case "leave-queue":
        requireTable(lobby, userId);
        return this.#rounds.publish(
          lobby,
          changedQueue(lobby, table, userId, request.action === "join-queue"),
        );
      case "vote":
        requireTable(lobby, userId);
        return this.#ballots.vote(lobby, userId, request.gameId);
      case "find-save":
        return (await this.#parts.saves.find({ userId, gameId: table.gameId }))?.summary ?? null;
    }
    if (!isOwnAffair(lobby, table, userId, request.action)) requireOwner(lobby, userId);
    switch (request.action) {
      case "stop": {
        if (await this.#rounds.of(lobby)?.stopWithResult(userId)) return undefined;
        const cutsOthersShort = table.round.phase === "playing" && !isSolePlayer(table.round, userId);
        return this.#rounds.conclude(lobby, cutsOthersShort ? "host" : null);
      }
      case "pause":
      case "resume":
        return this.#rounds.of(lobby)?.setPaused(request.action === "pause", userId);
      case "save":
        return this.#starts.save(lobby);
    }
    if (request.action !== "restart") requireNoMatch(table);
    switch (request.action) {
      case "wait":
        return this.#ballots.postpone(lobby, this.#parts.context.limits.votePatienceMs, true);
      case "end-evening":
        return this.#endEvening(lobby, table);
      case "new-evening":
        return this.#rounds.publish(lobby, { evening: undefined });
    }
    return this.#setUp(lobby, peer, request);
  }

  async #setUp(lobby: Lobby, peer: Peer, request: TableRequest): Promise<void> {
    // A host who is still setting up is not cut short.
    this.#ballots.postpone(lobby, this.#parts.context.limits.voteCountdownMs);
    switch (request.action) {
      case "choose":
        return this.#choose(lobby, request.gameId, request.options);
      case "name-seats":
        return this.#rounds.publish(lobby, { nicknames: request.nicknames });
      case "detach":
        return this.#rounds.publish(lobby, { file: undefined });
    }
    this.#starts.chargeBuild(lobby);
    switch (request.action) {
      case "attach":
        return this.#starts.attach(lobby, peer.userId, request);
      case "attach-published":
        return this.#attachPublished(lobby, peer, request.id);
      case "load-save":
        return this.#starts.loadSave(lobby, peer);
      case "start":
      case "restart":
        if (request.action === "start") this.#takeLeadingGame(lobby);
        else await this.#rounds.of(lobby)?.stopWithResult(peer.userId);
        return this.#starts.start(lobby, peer.userId, request);
    }
  }

  #endEvening(lobby: Lobby, { evening }: Table): void {
    if (evening === undefined) throw new RelayError("bad-request", "No match has finished this evening.");
    this.#ballots.settle(lobby, { evening: { ...evening, isOver: true }, votes: undefined, round: WAITING });
  }

  /** Leaves a result whose game has been outvoted. */
  #takeLeadingGame(lobby: Lobby): void {
    const table = readTable(lobby.metadata);
    if (leadingGame(table, lobby.owner.id) !== table.gameId) this.#ballots.settle(lobby, { round: WAITING });
  }

  async #startByVote(lobby: Lobby): Promise<void> {
    this.#ballots.settle(lobby);
    if (!this.#ballots.isDue(lobby)) return;
    this.#takeLeadingGame(lobby);
    const game = this.#parts.games[readTable(lobby.metadata).gameId];
    // The votes go now, so that a start that fails is not tried for ever.
    this.#rounds.publish(lobby, {
      ...seatingWithoutHost(lobby, game),
      votes: undefined,
      countdown: undefined,
    });
    await this.#starts.start(lobby, lobby.owner.id, { action: "start" });
  }

  #choose(lobby: Lobby, gameId: string, chosen: GameOptions): void {
    const { games } = this.#parts;
    if (!isGameId(gameId))
      throw new RelayError("bad-request", `gameId: expected one of ${Object.keys(games).join(", ")}`);
    checkOptions(games[gameId], chosen);
    const table = readTable(lobby.metadata);
    const options = {
      ...games[gameId].defaultOptions,
      ...(table.gameId === gameId ? table.options : table.setAside?.[gameId]),
      ...chosen,
    };
    // The host overrules a vote by choosing another game than its leader.
    const votes = leadingGame(table, lobby.owner.id) === gameId ? table.votes : undefined;
    const setAside = table.setAside && { ...table.setAside, [gameId]: undefined };
    this.#ballots.settle(lobby, { gameId, options, votes, setAside, round: WAITING });
  }

  async #attachPublished(lobby: Lobby, peer: Peer, id: string): Promise<void> {
    const { gameId, file } = await this.#parts.library.read(peer.identity.origin, id);
    peer.charge(file.text.length);
    this.#choose(lobby, gameId, {});
    await this.#starts.attach(lobby, peer.userId, file);
  }
}

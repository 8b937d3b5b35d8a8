import type { BroughtFile } from "../../shared/files/format.ts";
import { checkPermission } from "../../shared/game-night/permissions.ts";
import type { GameNightRequest } from "../../shared/game-night/requests.ts";
import { gameNightOf, isSolePlayer, isUnderWay, roundOf } from "../../shared/game-night/state.ts";
import type { GameId, GameOptions } from "../../shared/games/contract.ts";
import { decodeClientFrame } from "../../shared/netcode/frames.ts";
import { RelayError } from "../../shared/protocol/errors.ts";
import type { Origin } from "../identity.ts";
import { checkOptions } from "../matches/options.ts";
import { validate } from "../refusals.ts";
import type { Lobby } from "../relay/lobby.ts";
import type { Peer } from "../relay/peer.ts";
import { attendanceOf, type DisabledGames, GameNights, requireGameNight } from "./game-nights.ts";
import { LobbyMatches } from "./lobby-matches.ts";
import { SOMEONE } from "./roster.ts";
import { requestSchema } from "./schemas.ts";
import { type StartParts, Starts } from "./starts.ts";

export interface RequestParts extends StartParts {
  readonly disabledGames: DisabledGames;
  /** Refuses with `not-published`. */
  readPublished(origin: Origin, id: string): Promise<{ readonly gameId: GameId; readonly file: BroughtFile }>;
}

/** Carries out what members ask of their game night, one request after another, and starts what they vote for. */
export class GameNightRequests {
  readonly nights: GameNights;
  readonly matches: LobbyMatches;
  readonly starts: Starts;

  readonly #parts: RequestParts;
  readonly #countingDown = new Set<Lobby>();

  constructor(parts: RequestParts) {
    const { context, lobbies, games } = parts;
    this.#parts = parts;
    this.nights = new GameNights(context, lobbies, games, parts.disabledGames);
    this.matches = new LobbyMatches(parts, this.nights);
    this.starts = new Starts(parts, this.nights, this.matches);
    this.nights.on("change", (lobby) => this.nights.of(lobby).countdown && this.#countingDown.add(lobby));
  }

  get runningMatches(): number {
    return this.matches.runningCount;
  }

  answer(lobby: Lobby, peer: Peer, body: unknown): Promise<unknown> {
    const request = validate(requestSchema, body);
    return this.nights.run(lobby, () => this.#carryOut(lobby, peer, request));
  }

  receiveFrame(lobby: Lobby, peer: Peer, data: Uint8Array): void {
    this.matches.of(lobby)?.receive(peer, decodeClientFrame(data));
  }

  /** Makes a file the one that the lobby's game plays. Refuses with `bad-file`. */
  attach(lobby: Lobby, userId: string, file: BroughtFile): Promise<void> {
    return this.nights.run(lobby, () => this.starts.attach(lobby, userId, file));
  }

  /** Starts the matches whose countdown has run out, and moves the tournaments on. */
  sweep(): void {
    this.starts.tournaments.sweep();
    for (const lobby of this.#countingDown) {
      const isDue = this.#isDue(lobby);
      if (isDue || this.nights.of(lobby).countdown === undefined) this.#countingDown.delete(lobby);
      if (isDue) this.nights.runUnasked(lobby, () => this.#startByVote(lobby));
    }
  }

  /** Takes someone who has left out of every game night and every running match. */
  async forget(userId: string): Promise<void> {
    const naming = [...this.#parts.lobbies.directory.all()].filter((lobby) =>
      JSON.stringify(gameNightOf(lobby)).includes(JSON.stringify(userId)),
    );
    const erase = async (lobby: Lobby): Promise<void> => {
      for (const match of this.matches.of(lobby)?.all ?? []) await match.forget(userId);
      this.nights.dispatch(lobby, { type: "user-forgotten", userId, replacement: SOMEONE });
    };
    // One that has ended meanwhile names nobody.
    await Promise.allSettled(naming.map((lobby) => this.nights.run(lobby, () => erase(lobby))));
  }

  /** Holds every match until its players are back. */
  regroup(): void {
    this.matches.regroup();
    this.starts.tournaments.excuseAbsences();
  }

  /** Resolves once every saved game has been written. The journals are left to the writer. */
  async close(): Promise<void> {
    this.nights.close();
    await Promise.all([this.matches.close(), this.#parts.saves.flush()]);
  }

  async #carryOut(lobby: Lobby, peer: Peer, request: GameNightRequest): Promise<unknown> {
    const { userId } = peer;
    const { action } = request;
    const { context, games, preset, saves } = this.#parts;
    const nights = this.nights;
    const night = nights.of(lobby);
    const isPreset = preset.covers(lobby);
    if (isPreset && !["start", "stop", "resume"].includes(action))
      throw new RelayError("bad-request", "action: this lobby's match can only be started and stopped");
    if (action !== "find-save") requireGameNight(lobby, userId);
    checkPermission(action, nights.gameOf(lobby), night, { userId, ...attendanceOf(lobby) });
    switch (request.action) {
      case "find-save":
        return (await saves.find({ userId, gameId: night.gameId }))?.summary ?? null;
      case "read-attached":
        return this.starts.readAttached(lobby, peer);
      case "join-queue":
        return nights.dispatch(lobby, { type: "queue-joined", userId });
      case "leave-queue":
        return nights.dispatch(lobby, { type: "queue-left", userId });
      case "vote":
        if (request.gameId !== null) nights.requireEnabled(lobby, request.gameId);
        return nights.dispatch(lobby, {
          type: "voted",
          userId,
          gameId: request.gameId === null ? null : games.get(request.gameId).id,
        });
      case "wait":
        return nights.dispatch(lobby, {
          type: "countdown-postponed",
          ms: context.limits.votePatienceMs,
          isFirm: true,
        });
      case "stop":
        return this.#stop(lobby, userId);
      case "pause":
      case "resume":
        return this.#setPaused(lobby, userId, action === "pause");
      case "save":
        return this.starts.save(lobby);
      case "end-evening":
        if (night.evening === undefined)
          throw new RelayError("bad-request", "No match has finished this evening.");
        return nights.dispatch(lobby, { type: "evening-ended" });
      case "new-evening":
        return nights.dispatch(lobby, { type: "evening-cleared" });
      default:
        return isPreset ? this.starts.startPreset(lobby, peer) : this.#setUp(lobby, peer, request);
    }
  }

  async #setUp(lobby: Lobby, peer: Peer, request: GameNightRequest): Promise<void> {
    const nights = this.nights;
    // A host who is still setting up is not cut short.
    if (nights.of(lobby).countdown)
      nights.dispatch(lobby, { type: "countdown-postponed", ms: this.#parts.context.limits.voteCountdownMs });
    switch (request.action) {
      case "choose":
        return this.#choose(lobby, request.gameId, request.options);
      case "name-seats":
        return nights.dispatch(lobby, {
          type: "seats-named",
          userId: peer.userId,
          nicknames: request.nicknames,
        });
      case "format":
        return nights.dispatch(lobby, {
          type: "format-chosen",
          format: request.format,
          minutes: request.minutes,
        });
      case "detach":
        return nights.dispatch(lobby, { type: "file-detached" });
    }
    this.starts.chargeBuild(lobby);
    switch (request.action) {
      case "attach":
        return this.starts.attach(lobby, peer.userId, request);
      case "attach-published":
        return this.#attachPublished(lobby, peer, request.id);
      case "load-save":
        return this.starts.loadSave(lobby, peer);
      case "start":
        nights.dispatch(lobby, { type: "vote-closed" });
        return this.starts.start(lobby, peer.userId, request);
      case "restart":
        await this.matches.stopAll(lobby, peer.userId);
        return this.starts.start(lobby, peer.userId, request);
    }
  }

  /** The host stops a whole tournament. Anyone else who may ask is alone at their table, and stops that. */
  async #stop(lobby: Lobby, userId: string): Promise<void> {
    const night = this.nights.of(lobby);
    const { tournament } = night;
    if (tournament && userId !== lobby.owner.id)
      return this.matches.of(lobby)?.playedBy(userId)?.stop(userId, null);
    if ((await this.matches.stopAll(lobby, userId)) && !tournament) return;
    const cutsOthersShort =
      isUnderWay(night) && (tournament || !isSolePlayer(roundOf(night, userId), userId));
    this.nights.dispatch(lobby, { type: "matches-ended", interruption: cutsOthersShort ? "host" : null });
  }

  #setPaused(lobby: Lobby, userId: string, isPaused: boolean): void {
    const [matches, format] = [this.matches.of(lobby), this.nights.of(lobby).tournament?.format];
    if (format === "knockout" || format === "arena")
      throw new RelayError("bad-request", "action: a pause would hold up the whole tournament");
    (matches?.single ?? matches?.playedBy(userId))?.setPaused(isPaused, userId);
  }

  #isDue(lobby: Lobby): boolean {
    const { countdown } = this.nights.of(lobby);
    return countdown !== undefined && countdown.endsAt <= this.#parts.context.clock.now();
  }

  async #startByVote(lobby: Lobby): Promise<void> {
    this.nights.dispatch(lobby, { type: "members-changed" });
    if (!this.#isDue(lobby)) return;
    this.nights.dispatch(lobby, { type: "countdown-ended" });
    await this.starts.start(lobby, lobby.owner.id, { action: "start" });
  }

  #choose(lobby: Lobby, gameId: GameId, options: GameOptions): void {
    checkOptions(this.#parts.games.get(gameId), options);
    this.nights.requireEnabled(lobby, gameId);
    this.nights.dispatch(lobby, { type: "game-chosen", gameId, options });
  }

  async #attachPublished(lobby: Lobby, peer: Peer, id: string): Promise<void> {
    const { gameId, file } = await this.#parts.readPublished(peer.identity.origin, id);
    peer.charge(file.text.length);
    this.#choose(lobby, gameId, {});
    await this.starts.attach(lobby, peer.userId, file);
  }
}

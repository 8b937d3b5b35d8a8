import { getRandomValues, randomInt } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { memoryFor } from "../../shared/game-night/memory.ts";
import { offeredOptions } from "../../shared/game-night/reducer.ts";
import {
  type FinishedMatch,
  fileOf,
  gameNightOf,
  isSolePlayer,
  type RunningMatch,
  roundOf,
} from "../../shared/game-night/state.ts";
import { keepsSave, type MatchResult, type MatchSetup } from "../../shared/games/contract.ts";
import { type Player, userIdsOf } from "../../shared/games/players.ts";
import { stoppedResult } from "../../shared/games/standings.ts";
import { type MatchLog, turnEntry } from "../../shared/netcode/match-log.ts";
import { TurnLog } from "../../shared/netcode/turn-log.ts";
import type { User } from "../../shared/protocol/lobby.ts";
import type { SaveSummary } from "../../shared/saves.ts";
import type { Journal } from "../matches/journal.ts";
import type { Remarks } from "../matches/journal-store.ts";
import { newPlay, OtherRules, type Play, recoverPlay } from "../matches/play.ts";
import { Scheduler } from "../matches/scheduler.ts";
import { SearchPool } from "../matches/search-pool.ts";
import type { Lobbies, PresenceChange } from "../relay/lobbies.ts";
import type { Lobby } from "../relay/lobby.ts";
import { notInLobby } from "../relay/rules.ts";
import type { SaveSlot } from "../saves/store.ts";
import { attendanceOf, type GameNights } from "./game-nights.ts";
import { LiveMatch, type LiveMatchParts, type MatchParts } from "./live-match.ts";
import { nextRoster } from "./roster.ts";

const READ_AGAIN_MS = 500;

/** Roughly what a match takes of the heap: its world, its states and its log. */
const weightOf = ({ file }: MatchSetup): number =>
  file === undefined ? 96 * 1024 : 1024 * 1024 + 8 * file.length;

/** A crash may come between storing a result and showing it. */
function resultOf(play: Play, remarks: Remarks | undefined): MatchResult | null {
  if (play instanceof TurnLog || remarks?.stoppedBy === undefined) return play.result;
  return play.resultSoFar && stoppedResult(play.resultSoFar, remarks.stoppedBy);
}

function presenceOf({ members }: Lobby, userId: string): PresenceChange["presence"] {
  const member = members.get(userId);
  if (member === undefined) return "left";
  return member.peer === null ? "away" : "connected";
}

type Past = Omit<MatchLog, "setup">;

export interface LobbyMatchParts extends MatchParts {
  readonly lobbies: Lobbies;
}

/** Each lobby's match on this node. It starts and recovers them, and ends each when its game night does. */
export class LobbyMatches {
  readonly #parts: LobbyMatchParts & LiveMatchParts;
  readonly #nights: GameNights;
  /** A finished one stays while its result is on show, since one that is not real-time still sends its snapshot. */
  readonly #matches = new Map<Lobby, LiveMatch>();

  constructor(parts: LobbyMatchParts, nights: GameNights) {
    this.#parts = {
      ...parts,
      nights,
      scheduler: new Scheduler(parts.context.clock, () => parts.cluster.leaseStatus.isHeld),
      searchPool: new SearchPool(parts.context),
    };
    this.#nights = nights;
    nights.on("change", (lobby) => this.#isAt(lobby, this.of(lobby)?.id) || this.#end(lobby));
    parts.lobbies.on("takeUp", (lobby) => this.#load(lobby));
    parts.lobbies.on("presence", (change) => this.#follow(change));
    parts.lobbies.on("end", ({ lobby, byUserId }) => {
      void this.of(lobby)?.stopWithResult(byUserId);
      this.#end(lobby);
    });
  }

  get runningCount(): number {
    return [...this.#matches.values()].filter(({ isPlaying }) => isPlaying).length;
  }

  of(lobby: Lobby): LiveMatch | undefined {
    return this.#matches.get(lobby);
  }

  /** Starts what the game night says, in place of any match that is running. */
  start(lobby: Lobby, file: string | undefined): void {
    const night = this.#nights.of(lobby);
    const game = this.#nights.gameOf(lobby);
    const options = offeredOptions(game, night.options);
    const roster = nextRoster(game, { ...night, options }, attendanceOf(lobby));
    const computers = roster.map((player) => player === null);
    const { id: gameId, rulesVersion } = game;
    const kit = game.kit && { ...game.kit, entropy: [...getRandomValues(new Int32Array(3))] };
    const memory = memoryFor(night, roster);
    const setup = { gameId, rulesVersion, seed: randomInt(2 ** 31), options, computers, file, memory, kit };
    const startedAtMs = performance.now();
    this.#open(lobby, roster, newPlay(game, setup, night.epoch + 1));
    if (file !== undefined) this.#parts.cpu.charge(lobby.owner.id, performance.now() - startedAtMs, true);
  }

  startAlone(lobby: Lobby, { id, name }: User, setup: MatchSetup): void {
    const game = this.#parts.games.get(setup.gameId);
    this.#open(lobby, [{ id, name }], newPlay(game, setup, this.#nights.of(lobby).epoch + 1));
  }

  resume(lobby: Lobby, { id, name }: User, log: TurnLog, { hadUndo }: SaveSummary): void {
    if (!lobby.members.has(id)) throw notInLobby();
    const entries = log.moves.flatMap(([seat, move]) => turnEntry(0, seat, move));
    this.#open(
      lobby,
      [{ id, name }],
      log,
      { entries, lastStep: 0 },
      hadUndo === undefined ? { isResumed: true } : { hadUndo },
    );
  }

  /** Starts a match that has already got as far as `past`. */
  reopen(lobby: Lobby, roster: readonly Player[], play: Play, past: Past): LiveMatch {
    const match = this.#open(lobby, roster, play, past);
    if (play.result !== null) void match.finish(play.result);
    return match;
  }

  /** Holds every match until its players are back. */
  regroup(): void {
    for (const match of this.#matches.values()) match.regroup();
  }

  /** Ends the match that writes to this save in any other lobby, or it would overwrite what is played next. */
  closeSlot({ userId, gameId }: SaveSlot, exceptLobbyId: string): void {
    for (const lobby of this.#parts.lobbies.directory.ofUser(userId)) {
      const night = this.#nights.of(lobby);
      const isSaved = night.gameId === gameId && keepsSave(this.#nights.gameOf(lobby).rules(night.options));
      if (isSaved && isSolePlayer(roundOf(night, userId), userId) && lobby.id !== exceptLobbyId)
        this.#nights.dispatch(lobby, { type: "matches-ended", interruption: "moved" });
    }
  }

  close(): Promise<void> {
    for (const match of this.#matches.values()) match.close();
    this.#matches.clear();
    this.#parts.journals.writeAll();
    return this.#parts.searchPool.close();
  }

  /** For a lobby that another process ran. Nobody is here yet, so a countdown begins afresh when they are. */
  #load(lobby: Lobby): void {
    const stored = gameNightOf(lobby);
    if (stored === null) return;
    this.#nights.dispatch(lobby, { type: "loaded" });
    for (const match of stored.matches) {
      if (this.#isAt(lobby, match.matchId)) this.#nights.runUnasked(lobby, () => this.#recover(lobby, match));
      else if (match.phase === "playing") this.#parts.journals.abandon(match.matchId);
    }
  }

  async #recover(lobby: Lobby, match: RunningMatch | FinishedMatch): Promise<void> {
    const { context, journals } = this.#parts;
    const { gameId, options, epoch } = this.#nights.of(lobby);
    const game = this.#nights.gameOf(lobby);
    const { matchId, phase } = match;
    // The game night was stored, and so the result was too.
    if (phase === "finished") this.#nights.dispatch(lobby, { type: "result-stored", matchId });
    if (phase === "finished" && game.rules(options).kind === "realtime") return;
    const nextEpoch = phase === "playing" ? epoch + 1 : epoch;
    try {
      const journal = await this.#findJournal(lobby, matchId);
      const play = await recoverPlay(game, journal, nextEpoch);
      if (!this.#isAt(lobby, matchId)) throw new Error("It was ended meanwhile.");
      if (phase === "playing") this.#carryOn(lobby, journal, play);
      else this.#add(lobby, journal, play, epoch).keepOnShow();
    } catch (error) {
      if (phase === "finished" || this.#nights.isClosed) return;
      journals.abandon(matchId);
      if (!this.#isAt(lobby, matchId)) return;
      context.log.warn({ err: error, lobbyId: lobby.id, gameId }, "Could not recover a match");
      this.#nights.dispatch(lobby, {
        type: "matches-ended",
        interruption: error instanceof OtherRules ? "game-changed" : "restart",
      });
    }
  }

  #isAt(lobby: Lobby, id: string | undefined): boolean {
    return this.#nights.isOpen(lobby) && this.#nights.of(lobby).matches.some(({ matchId }) => matchId === id);
  }

  /** A database that is away for a moment must not cost the match. */
  async #findJournal(lobby: Lobby, matchId: string): Promise<Journal> {
    while (this.#isAt(lobby, matchId)) {
      const journal = await this.#parts.journals.find(matchId).catch(() => sleep(READ_AGAIN_MS, null));
      if (journal === undefined) break;
      if (journal !== null) return journal;
    }
    throw new Error("It has no log.");
  }

  #open(
    lobby: Lobby,
    roster: readonly Player[],
    play: Play,
    past: Past = { entries: [], lastStep: 0 },
    remarks?: Remarks,
  ): LiveMatch {
    this.#nights.requireOpen(lobby);
    const night = this.#nights.of(lobby);
    const { setup } = play;
    this.#nights.requireEnabled(lobby, setup.gameId);
    this.#parts.lobbies.memory.check(this.of(lobby) ?? null, weightOf(setup), setup.file === undefined);
    if (keepsSave(play.rules) && roster[0])
      this.closeSlot({ userId: roster[0].id, gameId: setup.gameId }, lobby.id);
    const journal = this.#parts.journals.open(
      { lobbyId: lobby.id, origin: lobby.origin, setup, roster, startedBy: lobby.owner.id },
      [...past.entries],
      past.lastStep,
    );
    const file = fileOf(night);
    if (file || remarks)
      journal.remark({ ...remarks, fileName: file && String(file.facts.name ?? file.name) });
    this.#end(lobby);
    const match = this.#add(lobby, journal, play, night.epoch + 1);
    this.#nights.dispatch(lobby, {
      type: "match-started",
      matchId: match.id,
      roster,
      options: setup.options,
    });
    return match;
  }

  #add(lobby: Lobby, journal: Journal, play: Play, epoch: number): LiveMatch {
    const match = new LiveMatch(this.#parts, lobby, journal, play, epoch);
    this.#matches.set(lobby, match);
    this.#parts.lobbies.memory.set(match, weightOf(play.setup));
    return match;
  }

  #carryOn(lobby: Lobby, journal: Journal, play: Play): void {
    // Before any snapshot, so that a client knows it for the match that it already has.
    this.#nights.dispatch(lobby, { type: "match-recovered" });
    const match = this.#add(lobby, journal, play, this.#nights.of(lobby).epoch);
    const result = resultOf(play, journal.remarks);
    if (result !== null) return void match.finish(result);
    match.tellChanges();
    match.regroup();
    for (const userId of userIdsOf(journal.head.roster))
      this.#follow({ lobby, userId, presence: presenceOf(lobby, userId) });
  }

  #follow(change: PresenceChange): void {
    const { lobby } = change;
    const match = this.of(lobby);
    if (!match?.isPlaying || lobby.members.size > 0) return void match?.follow(change);
    void match.stopWithResult(null);
    this.#nights.dispatch(lobby, { type: "matches-ended", interruption: null });
  }

  #end(lobby: Lobby): void {
    const match = this.of(lobby);
    if (match === undefined) return;
    match.end();
    this.#parts.lobbies.memory.release(match);
    this.#matches.delete(lobby);
  }
}

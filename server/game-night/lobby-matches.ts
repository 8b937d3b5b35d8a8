import { getRandomValues, randomInt } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { memoryFor } from "../../shared/game-night/memory.ts";
import { offeredOptions } from "../../shared/game-night/reducer.ts";
import {
  epochOf,
  type FinishedMatch,
  fileOf,
  gameNightOf,
  isSolePlayer,
  isUnderWay,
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
import type { Table } from "../../shared/tournament/state.ts";
import type { Journal } from "../matches/journal.ts";
import type { Remarks } from "../matches/journal-store.ts";
import { newPlay, OtherRules, type Play, recoverPlay } from "../matches/play.ts";
import { Scheduler } from "../matches/scheduler.ts";
import { SearchPool } from "../matches/search-pool.ts";
import { WritePace } from "../matches/write-pace.ts";
import type { Lobbies, PresenceChange } from "../relay/lobbies.ts";
import type { Lobby } from "../relay/lobby.ts";
import { notInLobby } from "../relay/rules.ts";
import type { SaveSlot } from "../saves/store.ts";
import { attendanceOf, type GameNights } from "./game-nights.ts";
import { LiveMatch, type LiveMatchParts, type MatchParts, type Venue } from "./live-match.ts";
import { MatchSet } from "./match-set.ts";
import { nextRoster, tableRoster } from "./roster.ts";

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

/** How a match comes to be opened, if not as a lobby's single match from its start. */
interface Opening {
  readonly tableId?: string;
  readonly past?: Past;
  readonly remarks?: Remarks;
}

/** The matches of this node's lobbies. It starts and recovers them, and ends each when its game night does. */
export class LobbyMatches {
  readonly #parts: LobbyMatchParts & LiveMatchParts;
  readonly #nights: GameNights;
  readonly #sets = new Map<Lobby, MatchSet>();

  constructor(parts: LobbyMatchParts, nights: GameNights) {
    this.#parts = {
      ...parts,
      nights,
      pace: new WritePace(),
      scheduler: new Scheduler(parts.context.clock, () => parts.cluster.leaseStatus.isHeld),
      searchPool: new SearchPool(parts.context),
    };
    this.#nights = nights;
    nights.on("change", (lobby) => {
      const ids = new Set(nights.of(lobby).matches.map(({ matchId }) => matchId));
      this.#end(lobby, ({ id }) => !ids.has(id));
    });
    parts.lobbies.on("takeUp", (lobby) => this.#load(lobby));
    parts.lobbies.on("presence", (change) => this.#follow(change));
    parts.lobbies.on("end", ({ lobby, byUserId }) => {
      void this.stopAll(lobby, byUserId);
      this.#end(lobby, () => true);
      this.#sets.delete(lobby);
    });
  }

  get runningCount(): number {
    return this.#all.filter(({ isPlaying }) => isPlaying).length;
  }

  of(lobby: Lobby): MatchSet | undefined {
    return this.#sets.get(lobby);
  }

  /** Stops a lobby's matches that have a result to keep, and resolves to whether any had. */
  async stopAll(lobby: Lobby, userId: string | null): Promise<boolean> {
    const matches = this.of(lobby)?.all ?? [];
    return (await Promise.all(matches.map((match) => match.stopWithResult(userId)))).includes(true);
  }

  /** Starts this table's match. Without one, starts a single match in place of all that are running. */
  start(lobby: Lobby, file: string | undefined, table?: Table): void {
    const stored = this.#nights.of(lobby);
    const game = this.#nights.gameOf(lobby);
    const options = offeredOptions(game, stored.options);
    const night = { ...stored, options };
    const roster = table ? tableRoster(game, night, table) : nextRoster(game, night, attendanceOf(lobby));
    const computers = roster.map((player) => player === null);
    const { id: gameId, rulesVersion } = game;
    const kit = game.kit && { ...game.kit, entropy: [...getRandomValues(new Int32Array(3))] };
    const memory = memoryFor(night, roster);
    const setup = { gameId, rulesVersion, seed: randomInt(2 ** 31), options, computers, file, memory, kit };
    const startedAtMs = performance.now();
    this.#open(lobby, roster, newPlay(game, setup, night.epoch + 1), { tableId: table?.id });
    if (file !== undefined) this.#parts.cpu.charge(lobby.owner.id, performance.now() - startedAtMs, true);
    // A round of tables waits for nobody, so a player may have gone since it began.
    for (const userId of table?.playerIds ?? [])
      if (presenceOf(lobby, userId) !== "connected") this.#tellPresence(lobby, userId);
  }

  startAlone(lobby: Lobby, { id, name }: User, setup: MatchSetup): void {
    const game = this.#parts.games.get(setup.gameId);
    this.#open(lobby, [{ id, name }], newPlay(game, setup, this.#nights.of(lobby).epoch + 1));
  }

  resume(lobby: Lobby, { id, name }: User, log: TurnLog, { hadUndo }: SaveSummary): void {
    if (!lobby.members.has(id)) throw notInLobby();
    const entries = log.moves.flatMap(([seat, move]) => turnEntry(0, seat, move));
    const remarks = hadUndo === undefined ? { isResumed: true } : { hadUndo };
    this.#open(lobby, [{ id, name }], log, { past: { entries, lastStep: 0 }, remarks });
  }

  /** Starts a match that has already got as far as `past`. */
  reopen(lobby: Lobby, roster: readonly Player[], play: Play, past: Past): LiveMatch {
    const match = this.#open(lobby, roster, play, { past });
    if (play.result !== null) void match.finish(play.result);
    return match;
  }

  /** Holds every match until its players are back. */
  regroup(): void {
    for (const match of this.#all) match.regroup();
  }

  /** Ends the match that writes to this save in any other lobby, or it would overwrite what is played next. */
  closeSlot({ userId, gameId }: SaveSlot, exceptLobbyId: string): void {
    for (const lobby of this.#parts.lobbies.directory.ofUser(userId)) {
      const night = this.#nights.of(lobby);
      const isSaved = night.gameId === gameId && keepsSave(this.#nights.gameOf(lobby).rules(night.options));
      if (
        isSaved &&
        !night.tournament &&
        isSolePlayer(roundOf(night, userId), userId) &&
        lobby.id !== exceptLobbyId
      )
        this.#nights.dispatch(lobby, { type: "matches-ended", interruption: "moved" });
    }
  }

  close(): Promise<void> {
    for (const match of this.#all) match.close();
    this.#sets.clear();
    this.#parts.journals.writeAll();
    return this.#parts.searchPool.close();
  }

  get #all(): LiveMatch[] {
    return [...this.#sets.values()].flatMap(({ all }) => all);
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
    const night = this.#nights.of(lobby);
    const { gameId, options } = night;
    const game = this.#nights.gameOf(lobby);
    const { matchId, phase } = match;
    // The game night was stored, and so the result was too.
    if (phase === "finished") this.#nights.dispatch(lobby, { type: "result-stored", matchId });
    if (phase === "finished" && game.rules(options).kind === "realtime") return;
    const epoch = phase === "playing" ? night.epoch + 1 : epochOf(night, match);
    try {
      const journal = await this.#findJournal(lobby, matchId);
      const play = await recoverPlay(game, journal, epoch);
      if (!this.#isAt(lobby, matchId)) throw new Error("It was ended meanwhile.");
      if (phase === "playing") this.#carryOn(lobby, journal, play, match.id !== undefined);
      else this.#add({ lobby, epoch, isTable: match.id !== undefined }, journal, play, []).keepOnShow();
    } catch (error) {
      if (phase === "finished" || this.#nights.isClosed) return;
      journals.abandon(matchId);
      if (!this.#isAt(lobby, matchId)) return;
      context.log.warn({ err: error, lobbyId: lobby.id, gameId }, "Could not recover a match");
      this.#nights.dispatch(lobby, {
        type: "match-interrupted",
        matchId,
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
    { tableId, past = { entries: [], lastStep: 0 }, remarks }: Opening = {},
  ): LiveMatch {
    this.#nights.requireOpen(lobby);
    const night = this.#nights.of(lobby);
    const { setup } = play;
    const isTable = tableId !== undefined;
    if (!isTable) this.#nights.requireEnabled(lobby, setup.gameId);
    this.#parts.lobbies.memory.check(
      this.of(lobby)?.single ?? null,
      weightOf(setup),
      setup.file === undefined,
    );
    if (!isTable && keepsSave(play.rules) && roster[0])
      this.closeSlot({ userId: roster[0].id, gameId: setup.gameId }, lobby.id);
    const journal = this.#parts.journals.open(
      { lobbyId: lobby.id, origin: lobby.origin, setup, roster, startedBy: lobby.owner.id },
      [...past.entries],
      past.lastStep,
    );
    const file = fileOf(night);
    if (file || remarks)
      journal.remark({ ...remarks, fileName: file && String(file.facts.name ?? file.name) });
    if (!isTable) this.#end(lobby, () => true);
    const match = this.#add({ lobby, epoch: night.epoch + 1, isTable }, journal, play, userIdsOf(roster));
    const started = { matchId: match.id, roster };
    this.#nights.dispatch(
      lobby,
      isTable
        ? { type: "table-started", tableId, ...started }
        : { type: "match-started", options: setup.options, ...started },
    );
    return match;
  }

  /** Everyone follows a single match. A table begins with `playerIds` alone. */
  #add(
    venue: Omit<Venue, "audience">,
    journal: Journal,
    play: Play,
    playerIds: readonly string[],
  ): LiveMatch {
    const { lobby, isTable } = venue;
    const set = this.#sets.get(lobby) ?? new MatchSet(lobby);
    this.#sets.set(lobby, set);
    const audience = set.newAudience(isTable ? playerIds : lobby.members.keys());
    const match = new LiveMatch(this.#parts, { ...venue, audience }, journal, play);
    set.add(match);
    this.#parts.lobbies.memory.set(match, weightOf(play.setup));
    return match;
  }

  #carryOn(lobby: Lobby, journal: Journal, play: Play, isTable: boolean): void {
    const playerIds = userIdsOf(journal.head.roster);
    // Before any snapshot, so that a client knows it for the match that it already has.
    this.#nights.dispatch(lobby, { type: "match-recovered", matchId: journal.head.id });
    const match = this.#add(
      { lobby, epoch: this.#nights.of(lobby).epoch, isTable },
      journal,
      play,
      playerIds,
    );
    const result = resultOf(play, journal.remarks);
    if (result !== null) return void match.finish(result);
    match.tellChanges();
    match.regroup();
    for (const userId of playerIds) this.#tellPresence(lobby, userId);
  }

  #tellPresence(lobby: Lobby, userId: string): void {
    this.#follow({ lobby, userId, presence: presenceOf(lobby, userId) });
  }

  #follow(change: PresenceChange): void {
    const { lobby } = change;
    if (lobby.members.size > 0 || !isUnderWay(this.#nights.of(lobby)))
      return void this.of(lobby)?.follow(change);
    void this.stopAll(lobby, null);
    if (!this.#nights.isClosed) this.#nights.dispatch(lobby, { type: "matches-ended", interruption: null });
  }

  #end(lobby: Lobby, isOver: (match: LiveMatch) => boolean): void {
    for (const match of this.of(lobby)?.all.filter(isOver) ?? []) {
      match.end();
      this.#parts.lobbies.memory.release(match);
      this.of(lobby)?.delete(match);
    }
  }
}

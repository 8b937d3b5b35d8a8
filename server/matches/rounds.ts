import { randomInt } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { keepsSave, type MatchResult, type MatchSetup } from "../../shared/games/contract.ts";
import type { Games } from "../../shared/games/registry.ts";
import { rotationAfter, userIdsOf } from "../../shared/matches/seating.ts";
import { stoppedResult } from "../../shared/matches/standings.ts";
import {
  fileOf,
  type Interruption,
  isSolePlayer,
  type Player,
  readTable,
  type SaveSummary,
  TABLE_KEY,
  type Table,
} from "../../shared/matches/table.ts";
import { turnEntry } from "../../shared/netcode/match-log.ts";
import { TurnLog } from "../../shared/netcode/turn-log.ts";
import { RelayError } from "../../shared/protocol/errors.ts";
import type { User } from "../../shared/protocol/lobby.ts";
import type { Cluster } from "../cluster/cluster.ts";
import type { Context } from "../context.ts";
import type { CpuShares } from "../cpu.ts";
import type { Lobbies, PresenceChange } from "../relay/lobbies.ts";
import { type Lobby, membersOf } from "../relay/lobby.ts";
import { notInLobby } from "../relay/rules.ts";
import type { ReplayQuota } from "../replays/quota.ts";
import type { Saves } from "../saves/saves.ts";
import type { SaveSlot } from "../saves/store.ts";
import { isSaved } from "./is-saved.ts";
import type { Journal } from "./journal.ts";
import type { Remarks } from "./journal-store.ts";
import type { Journals } from "./journals.ts";
import { newPlay, type Play, recoverPlay } from "./play.ts";
import { presenceOf, seatingAtStart, seatMembers } from "./roster.ts";
import { LiveRound, type Venue } from "./round.ts";
import { Scheduler } from "./scheduler.ts";
import { SearchPool } from "./search-pool.ts";

const READ_AGAIN_MS = 500;

/** Roughly what a match takes of the heap: its world, its states and its log. */
const weightOf = ({ file }: MatchSetup): number =>
  file === undefined ? 96 * 1024 : 1024 * 1024 + 8 * file.length;

/** A crash may come between storing a result and showing it. */
function resultOf(play: Play, remarks: Remarks | undefined): MatchResult | null {
  if (play instanceof TurnLog || remarks?.stoppedBy === undefined) return play.result;
  return play.resultSoFar && stoppedResult(play.resultSoFar, remarks.stoppedBy);
}

export interface RoundParts {
  readonly context: Context;
  readonly lobbies: Lobbies;
  readonly games: Games;
  readonly cluster: Cluster;
  readonly saves: Saves;
  readonly journals: Journals;
  readonly cpu: CpuShares;
  readonly quota: ReplayQuota;
}

/** Each lobby's match. It starts, recovers and ends them, and keeps the lobby's table saying so. */
export class Rounds {
  readonly #parts: RoundParts;
  readonly #venue: Venue;
  /** A finished one stays while its result is on show, since a turn-based match still sends its snapshot. */
  readonly #rounds = new Map<Lobby, LiveRound>();
  #isClosed = false;

  constructor(parts: RoundParts) {
    this.#parts = parts;
    this.#venue = {
      ...parts,
      scheduler: new Scheduler(() => parts.cluster.leaseStatus.isHeld),
      searchPool: new SearchPool(parts.context),
      publish: (lobby, changes) => this.publish(lobby, changes),
      conclude: (lobby, interruption) => this.conclude(lobby, interruption),
    };
    parts.lobbies.on("presence", (change) => this.#follow(change));
    parts.lobbies.on("end", ({ lobby, byUserId }) => {
      void this.of(lobby)?.stopWithResult(byUserId);
      this.#end(lobby);
    });
  }

  get size(): number {
    return [...this.#rounds.values()].filter(({ isPlaying }) => isPlaying).length;
  }

  of(lobby: Lobby): LiveRound | undefined {
    return this.#rounds.get(lobby);
  }

  /** Starts what the table says, in place of any match that is running. */
  start(lobby: Lobby, file: string | undefined): void {
    const table = readTable(lobby.metadata);
    const { gameId } = table;
    const game = this.#parts.games[gameId];
    // A stored table may be older than one of the game's options.
    const options = { ...game.defaultOptions, ...table.options };
    const roster = seatMembers(lobby, game, { ...table, options });
    const computers = roster.map((player) => player === null);
    const { rulesVersion } = game;
    const setup = { gameId, rulesVersion, seed: randomInt(2 ** 31), options, computers, file };
    const startedAtMs = performance.now();
    this.#open(lobby, roster, newPlay(game, setup, table.epoch + 1));
    if (file !== undefined) this.#parts.cpu.charge(lobby.owner.id, performance.now() - startedAtMs, true);
  }

  startAlone(lobby: Lobby, { id, name }: User, setup: MatchSetup): void {
    const { gameId, epoch } = readTable(lobby.metadata);
    this.#open(lobby, [{ id, name }], newPlay(this.#parts.games[gameId], setup, epoch + 1));
  }

  resume(lobby: Lobby, { id, name }: User, log: TurnLog, { hadUndo }: SaveSummary): void {
    if (!lobby.members.has(id)) throw notInLobby();
    this.#open(lobby, [{ id, name }], log, hadUndo === undefined ? { isResumed: true } : { hadUndo });
  }

  /** Takes up the match of a lobby that another process ran. */
  async recover(lobby: Lobby): Promise<void> {
    const { games, context, journals } = this.#parts;
    const { gameId, options, round, epoch } = readTable(lobby.metadata);
    if (round.phase === "waiting") return;
    // The table was stored, and so the result was too.
    if (round.phase === "finished" && round.unstored)
      this.publish(lobby, { round: { ...round, unstored: undefined } });
    if (round.phase === "finished" && games[gameId].rules(options).kind === "realtime") return;
    const nextEpoch = round.phase === "playing" ? epoch + 1 : epoch;
    try {
      const journal = await this.#findJournal(lobby, round.matchId);
      const play = await recoverPlay(games[gameId], journal, nextEpoch);
      if (!this.#isAt(lobby, round.matchId)) throw new Error("It was ended meanwhile.");
      this.#takeUp(lobby, journal, play, nextEpoch);
    } catch (error) {
      if (round.phase === "finished" || this.#isClosed) return;
      journals.abandon(round.matchId);
      if (!this.#isAt(lobby, round.matchId)) return;
      context.log.warn({ err: error, lobbyId: lobby.id, gameId }, "Could not recover a match");
      this.conclude(lobby, "restart");
    }
  }

  /** Holds every match until its players are back. */
  regroup(): void {
    for (const round of this.#rounds.values()) round.regroup();
  }

  /** Ends the match that writes to this save in any other lobby, or it would overwrite what is played next. */
  closeSlot({ userId, gameId }: SaveSlot, exceptLobbyId: string): void {
    for (const lobby of this.#parts.lobbies.directory.ofUser(userId)) {
      const table = readTable(lobby.metadata);
      const isWriting = table.gameId === gameId && isSaved(table) && isSolePlayer(table.round, userId);
      if (isWriting && lobby.id !== exceptLobbyId) this.conclude(lobby, "moved");
    }
  }

  conclude(lobby: Lobby, interruption: Interruption | null): void {
    const table = readTable(lobby.metadata);
    const played = table.round.phase === "playing" ? userIdsOf(table.round.roster) : [];
    const rotation = rotationAfter(table, played, membersOf(lobby));
    this.publish(lobby, { round: { phase: "waiting", interruption }, rotation });
  }

  publish(lobby: Lobby, changes: Partial<Table>): void {
    this.#requireOpen(lobby);
    if (changes.round?.phase === "waiting") this.#end(lobby);
    const table = JSON.stringify({ ...readTable(lobby.metadata), ...changes });
    this.#parts.lobbies.edit(lobby, { metadata: { ...lobby.metadata, [TABLE_KEY]: table } });
  }

  close(): Promise<void> {
    this.#isClosed = true;
    for (const round of this.#rounds.values()) round.close();
    this.#rounds.clear();
    this.#parts.journals.writeAll();
    return this.#venue.searchPool.close();
  }

  /** A request that waited for the disk may find its lobby gone. */
  #requireOpen(lobby: Lobby): void {
    if (this.#isClosed) throw new RelayError("server-error", "The server is stopping.");
    this.#parts.lobbies.directory.require(lobby.id);
  }

  #isAt(lobby: Lobby, matchId: string): boolean {
    const { round } = readTable(lobby.metadata);
    const isOpen = !this.#isClosed && this.#parts.lobbies.directory.byId(lobby.id) === lobby;
    return isOpen && round.phase !== "waiting" && round.matchId === matchId;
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

  #open(lobby: Lobby, roster: readonly Player[], play: Play, past?: Remarks): void {
    this.#requireOpen(lobby);
    const table = readTable(lobby.metadata);
    const epoch = table.epoch + 1;
    const { setup } = play;
    this.#parts.lobbies.memory.check(this.of(lobby) ?? null, weightOf(setup), setup.file === undefined);
    if (keepsSave(play.rules) && roster[0])
      this.closeSlot({ userId: roster[0].id, gameId: setup.gameId }, lobby.id);
    const saved =
      play instanceof TurnLog ? play.moves.flatMap(([seat, move]) => turnEntry(0, seat, move)) : [];
    const journal = this.#parts.journals.open(
      { lobbyId: lobby.id, origin: lobby.origin, setup, roster, startedBy: lobby.owner.id },
      saved,
    );
    const file = fileOf(table);
    if (file || past) journal.remark({ ...past, fileName: file && String(file.facts.name ?? file.name) });
    this.#end(lobby);
    this.#add(lobby, journal, play, epoch);
    const round = { phase: "playing", matchId: journal.head.id, roster } as const;
    this.publish(lobby, {
      ...seatingAtStart(lobby, table, roster),
      epoch,
      options: setup.options,
      round,
      votes: undefined,
      countdown: undefined,
      evening: table.evening?.isOver ? undefined : table.evening,
    });
  }

  #add(lobby: Lobby, journal: Journal, play: Play, epoch: number): LiveRound {
    const round = new LiveRound(this.#venue, lobby, journal, play, epoch);
    this.#rounds.set(lobby, round);
    this.#parts.lobbies.memory.set(round, weightOf(play.setup));
    return round;
  }

  #takeUp(lobby: Lobby, journal: Journal, play: Play, epoch: number): void {
    const isPlaying = readTable(lobby.metadata).round.phase === "playing";
    // Before any snapshot, so that a client knows it for the match that it already has.
    if (isPlaying) this.publish(lobby, { epoch });
    const round = Object.assign(this.#add(lobby, journal, play, epoch), { isPlaying });
    if (!isPlaying) return;
    const result = resultOf(play, journal.remarks);
    if (result !== null) return void round.finish(result);
    round.regroup();
    for (const userId of userIdsOf(journal.head.roster))
      this.#follow({ lobby, userId, presence: presenceOf(lobby, userId) });
  }

  #follow(change: PresenceChange): void {
    const { lobby } = change;
    const round = this.#rounds.get(lobby);
    if (!round?.isPlaying || lobby.members.size > 0) return void round?.follow(change);
    void round.stopWithResult(null);
    this.conclude(lobby, null);
  }

  #end(lobby: Lobby): void {
    const round = this.#rounds.get(lobby);
    if (round === undefined) return;
    round.end();
    this.#parts.lobbies.memory.release(round);
    this.#rounds.delete(lobby);
  }
}

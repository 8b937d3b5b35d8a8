import type { MatchResult } from "../../shared/games/contract.ts";
import type { Games } from "../../shared/games/registry.ts";
import { eveningAfter } from "../../shared/matches/evening.ts";
import { queueAfter, rotationAfter, userIdsOf } from "../../shared/matches/seating.ts";
import { type Interruption, isSolePlayer, readTable, type Table } from "../../shared/matches/table.ts";
import { TurnLog } from "../../shared/netcode/turn-log.ts";
import { MOST_PAUSES, type Obstacle } from "../../shared/records.ts";
import type { Cluster } from "../cluster/cluster.ts";
import type { Context } from "../context.ts";
import type { CpuShares } from "../cpu.ts";
import { obstaclesIn } from "../records/claims.ts";
import type { PresenceChange } from "../relay/lobbies.ts";
import { type Lobby, membersOf } from "../relay/lobby.ts";
import type { ReplayQuota } from "../replays/quota.ts";
import type { Saves } from "../saves/saves.ts";
import { rosterWithout } from "./anonymous.ts";
import type { Journal } from "./journal.ts";
import type { Journals } from "./journals.ts";
import type { Match, MatchPlan } from "./match.ts";
import type { Play } from "./play.ts";
import { RealtimeMatch } from "./realtime-match.ts";
import { Regrouping } from "./regrouping.ts";
import { savingOf } from "./saving.ts";
import type { Scheduler } from "./scheduler.ts";
import type { SearchPool } from "./search-pool.ts";
import { TurnMatch } from "./turn-match.ts";

/** What all the rounds of a node share. */
export interface Venue {
  readonly context: Context;
  readonly games: Games;
  readonly journals: Journals;
  readonly saves: Saves;
  readonly cluster: Cluster;
  readonly cpu: CpuShares;
  readonly quota: ReplayQuota;
  readonly scheduler: Scheduler;
  readonly searchPool: SearchPool;
  publish(lobby: Lobby, changes: Partial<Table>): void;
  conclude(lobby: Lobby, interruption: Interruption): void;
}

/** One match from its start to its result, and what its lobby's table says of it meanwhile. */
export class LiveRound {
  readonly match: Match;
  /** False once the result is on show. */
  isPlaying = true;

  readonly #venue: Venue;
  readonly #lobby: Lobby;
  readonly #journal: Journal;
  #regrouping: Regrouping | null = null;
  #finishing: Promise<void> | null = null;
  #isClosed = false;

  constructor(venue: Venue, lobby: Lobby, journal: Journal, play: Play, epoch: number) {
    const { context, journals, saves, scheduler, searchPool, cpu } = venue;
    this.#venue = venue;
    this.#lobby = lobby;
    this.#journal = journal;
    const plan: MatchPlan = {
      lobby,
      epoch,
      journal,
      roster: journal.head.roster,
      onResult: (result) => void this.finish(result),
      onCrash: (error) => {
        context.log.error({ err: error, lobbyId: lobby.id, gameId: journal.setup.gameId }, "A match crashed");
        if (!this.#isClosed) venue.conclude(lobby, "error");
      },
    };
    this.match =
      play instanceof TurnLog
        ? new TurnMatch({
            ...plan,
            log: play,
            clock: context.clock,
            journals,
            searchPool,
            saving: savingOf(saves, plan, play),
            onAbandoned: () => venue.conclude(lobby, "left"),
          })
        : new RealtimeMatch({
            simulation: play,
            scheduler,
            cpu,
            payerId: journal.head.startedBy ?? lobby.owner.id,
            log: context.log,
            standInMs: this.#hasRivals ? context.limits.standInMs : Number.POSITIVE_INFINITY,
            ...plan,
          });
  }

  follow(change: PresenceChange): void {
    this.match.follow(change);
    if (change.presence === "away") this.#pauseIfAlone(change.userId);
    this.#keepSeatIfAlone();
    this.#regrouping?.check();
  }

  /** Resolves to whether the match had a result that stopping must not undo, which is then on show. */
  async stopWithResult(userId: string | null): Promise<boolean> {
    if (!this.isPlaying) return false;
    const { roster } = this.#journal.head;
    const seat = userId === null ? null : this.#seatThatForfeits(userId);
    // Nobody forfeits to someone who has walked out.
    const hasRivals = roster.some(
      (player, index) => index !== seat && this.#lobby.members.has(player?.id ?? ""),
    );
    const result = this.#finishing === null ? this.match.stop(seat, hasRivals) : null;
    await (result === null ? this.#finishing : this.finish(result));
    return !this.isPlaying;
  }

  setPaused(paused: boolean, userId: string): void {
    // A turn has no clock that its players may stop.
    if (!(this.match instanceof RealtimeMatch)) return;
    const { round } = readTable(this.#lobby.metadata);
    if (paused && round.phase === "playing" && !round.paused) this.#countPause(userId);
    this.#hold({ paused });
  }

  /** In place, since the match and its journal share the roster. */
  forget(userId: string): void {
    const { roster } = this.#journal.head;
    Object.assign(roster, rosterWithout(roster, userId));
  }

  /** Holds the match until its players are back. */
  regroup(): void {
    if (!this.isPlaying) return;
    const { regroupMs } = this.#venue.context.limits;
    this.#regrouping?.stop();
    this.#regrouping = new Regrouping(this.#lobby, this.#journal.head.roster, regroupMs, () => {
      this.#stopRegrouping();
      this.#hold({ regrouping: undefined });
    });
    this.#hold({ regrouping: true });
  }

  /** Resolves once the result is on show. Only the first call counts. */
  finish(result: MatchResult): Promise<void> {
    this.#finishing ??= this.#storeAndShow(result);
    return this.#finishing;
  }

  /** The result is shown once it is stored, or else marked until it is. */
  async #storeAndShow(result: MatchResult): Promise<void> {
    const { context, journals, publish, quota } = this.#venue;
    const { id: matchId, roster } = this.#journal.head;
    this.match.close();
    this.#stopRegrouping();
    this.#journal.end(result, context.clock.now());
    const isStored = await journals.store(this.#journal);
    // The next result, or the next purge, makes up for a failure.
    quota.noteStored(this.#journal.head).catch(() => {});
    if (this.#isClosed) return;
    this.isPlaying = false;
    const table = readTable(this.#lobby.metadata);
    const { queue, bench = [] } = table;
    const members = membersOf(this.#lobby);
    const unranked = this.#obstacles(table, result);
    const round = { phase: "finished", matchId, roster, result, unranked } as const;
    publish(this.#lobby, {
      round: isStored ? round : { ...round, unstored: true },
      queue: queue && queueAfter(queue, roster, result),
      rotation: rotationAfter(table, userIdsOf(roster), members),
      // In one write with the phase: a crash keeps both, or loses both and finishes the match again.
      evening: eveningAfter(table.evening, { matchId, roster, result, bench }, members),
    });
    if (isStored) return;
    void journals
      .mended(this.#journal)
      .then((isMended) => isMended && !this.#isClosed && publish(this.#lobby, { round }));
  }

  /** Ends the match for good. */
  end(): void {
    this.close();
    for (const member of this.#lobby.members.values()) member.graceMs = undefined;
    if (this.isPlaying) this.#journal.end(null, this.#venue.context.clock.now());
    this.#venue.journals.write(this.#journal);
  }

  /** Lets go of the match, and leaves its journal open for the next node. */
  close(): void {
    this.#isClosed = true;
    this.#stopRegrouping();
    this.match.close();
  }

  get #hasRivals(): boolean {
    return this.#journal.head.setup.computers.filter((isComputer) => !isComputer).length > 1;
  }

  /** That of the user who stops the match, or else of a host who has handed them the lobby and is still here. */
  #seatThatForfeits(userId: string): number | null {
    const { roster, startedBy } = this.#journal.head;
    const seatOf = (id: string | null): number => roster.findIndex((player) => player?.id === id);
    const isStarterHere = Boolean(this.#lobby.members.get(startedBy ?? "")?.peer);
    return [seatOf(userId), isStarterHere ? seatOf(startedBy) : -1].find((seat) => seat !== -1) ?? null;
  }

  /** Nobody is waiting for someone who plays alone, so their paused match waits as long as an empty lobby does. */
  #keepSeatIfAlone(): void {
    const { round } = readTable(this.#lobby.metadata);
    const isPaused = round.phase === "playing" && round.paused === true;
    for (const member of this.#lobby.members.values())
      member.graceMs =
        isPaused && isSolePlayer(round, member.user.id) ? this.#venue.context.limits.emptyLobbyMs : undefined;
  }

  /** A daily run cannot be paused by choice, so its drops pause it only as often as a record allows. */
  #pauseIfAlone(userId: string): void {
    const { setup, remarks } = this.#journal;
    const isServerAway = this.#regrouping !== null || !this.#venue.cluster.leaseStatus.isHeld;
    const isUsedUp = setup.daily !== undefined && (remarks?.pauses?.[0] ?? 0) >= MOST_PAUSES;
    if (isServerAway || isUsedUp || this.#finishing !== null) return;
    if (isSolePlayer(readTable(this.#lobby.metadata).round, userId)) this.setPaused(true, userId);
  }

  #countPause(userId: string): void {
    const { head, remarks } = this.#journal;
    const pauses = head.roster.map(
      (player, seat) => (remarks?.pauses?.[seat] ?? 0) + Number(player?.id === userId),
    );
    this.#journal.remark({ pauses });
  }

  /** A fault in a game's ranking must not keep its result from being shown. */
  #obstacles({ gameId }: Table, result: MatchResult): (Obstacle | null)[] | undefined {
    try {
      return obstaclesIn(this.#venue.games[gameId], this.#journal, result);
    } catch (error) {
      this.#venue.context.log.error({ err: error, gameId }, "Could not tell who misses a record");
      return undefined;
    }
  }

  #stopRegrouping(): void {
    this.#regrouping?.stop();
    this.#regrouping = null;
  }

  #hold(change: { readonly paused?: boolean; readonly regrouping?: true }): void {
    const { round } = readTable(this.#lobby.metadata);
    if (round.phase !== "playing") return;
    const changed = { ...round, ...change };
    this.match.setHeld(changed.paused === true || changed.regrouping === true);
    this.#venue.publish(this.#lobby, { round: changed });
  }
}

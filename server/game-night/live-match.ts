import { repeat } from "../../shared/clock.ts";
import {
  type FinishedMatch,
  fileOf,
  type Interruption,
  isSolePlayer,
  type RunningMatch,
} from "../../shared/game-night/state.ts";
import type { Game, MatchResult } from "../../shared/games/contract.ts";
import { userIdsOf } from "../../shared/games/players.ts";
import type { Games } from "../../shared/games/registry.ts";
import { LANGUAGES } from "../../shared/language.ts";
import { ActionLog } from "../../shared/netcode/action-log.ts";
import { actionEventsOf } from "../../shared/netcode/match-log.ts";
import { TurnLog } from "../../shared/netcode/turn-log.ts";
import { MOST_PAUSES } from "../../shared/records.ts";
import type { Cluster } from "../cluster/cluster.ts";
import type { Context } from "../context.ts";
import type { CpuShares } from "../cpu.ts";
import { ActionMatch } from "../matches/action-match.ts";
import type { Audience } from "../matches/audience.ts";
import { actionsWithout, allBy, type Selection } from "../matches/forgetting.ts";
import type { Journal } from "../matches/journal.ts";
import type { Journals } from "../matches/journals.ts";
import type { Match, MatchPlan } from "../matches/match.ts";
import type { Play } from "../matches/play.ts";
import { RealtimeMatch } from "../matches/realtime-match.ts";
import { Regrouping } from "../matches/regrouping.ts";
import type { Scheduler } from "../matches/scheduler.ts";
import type { SearchPool } from "../matches/search-pool.ts";
import { StallWatch } from "../matches/stall.ts";
import { TurnMatch } from "../matches/turn-match.ts";
import type { WritePace } from "../matches/write-pace.ts";
import type { PresenceChange } from "../relay/lobbies.ts";
import type { Lobby, Membership } from "../relay/lobby.ts";
import type { Saves } from "../saves/saves.ts";
import { savingOf } from "../saves/saving.ts";
import type { GameNights } from "./game-nights.ts";
import { rosterWithout } from "./roster.ts";

/** Each change of a game's status is stored, and edits its card. */
const STATUS_MS = 2000;
const STATUS_LENGTH = 100;

export interface MatchParts {
  readonly context: Context;
  readonly games: Games;
  readonly journals: Journals;
  readonly saves: Saves;
  readonly cluster: Cluster;
  readonly cpu: CpuShares;
  /** By seat, why it misses a record. */
  findUnranked(game: Game, journal: Journal, result: MatchResult): FinishedMatch["unranked"];
  onResultStored(journal: Journal): void;
}

/** What all the matches of a node share. */
export interface LiveMatchParts extends MatchParts {
  readonly nights: GameNights;
  readonly scheduler: Scheduler;
  readonly pace: WritePace;
  readonly searchPool: SearchPool;
}

/** Where a match is played, and to whom. */
export interface Venue {
  readonly lobby: Lobby;
  readonly audience: Audience;
  readonly epoch: number;
  /** It is one of a tournament's. */
  readonly isTable: boolean;
}

/** One match from its start to its result. It tells its lobby's game night how it goes. */
export class LiveMatch {
  readonly match: Match;
  readonly journal: Journal;
  readonly play: Play;
  readonly venue: Venue;
  readonly stall: StallWatch;
  /** False once the result is on show. */
  isPlaying = true;

  readonly #parts: LiveMatchParts;
  readonly #lobby: Lobby;
  readonly #stopTellingStatus: () => void;
  #regrouping: Regrouping | null = null;
  #finishing: Promise<void> | null = null;
  #isClosed = false;

  constructor(parts: LiveMatchParts, venue: Venue, journal: Journal, play: Play) {
    const { lobby, audience, epoch, isTable } = venue;
    const { context, journals, saves, scheduler, pace, searchPool, cpu, nights } = parts;
    this.#parts = parts;
    this.#lobby = lobby;
    this.journal = journal;
    this.play = play;
    this.venue = venue;
    this.stall = new StallWatch(journal, play);
    const plan: MatchPlan = {
      lobby,
      audience,
      clock: context.clock,
      epoch,
      journal,
      journals,
      log: context.log,
      roster: journal.head.roster,
      onResult: (result) => void this.finish(result),
      onCrash: (error) => {
        context.log.error({ err: error, lobbyId: lobby.id, gameId: journal.setup.gameId }, "A match crashed");
        this.interrupt("error");
      },
    };
    const onAbandoned = (): void => this.interrupt("left");
    if (play instanceof TurnLog) {
      // A table must not replace the game that its player has saved.
      const saving = isTable ? null : savingOf(saves, journal, play, fileOf(nights.of(lobby)));
      this.match = new TurnMatch({ ...plan, play, searchPool, saving, onAbandoned });
    } else if (play instanceof ActionLog) {
      const onSeated = isTable ? null : (): void => this.tellChanges();
      const erase = (isSelected: Selection): void => void this.#erase(isSelected).catch(plan.onCrash);
      this.match = new ActionMatch({ ...plan, play, onSeated, onAbandoned, erase });
    } else {
      const payerId = journal.head.startedBy ?? lobby.owner.id;
      const standInMs = this.#hasRivals ? context.limits.standInMs : Number.POSITIVE_INFINITY;
      this.match = new RealtimeMatch({ ...plan, simulation: play, scheduler, pace, cpu, payerId, standInMs });
    }
    this.#stopTellingStatus =
      play.rules.status && !isTable
        ? repeat(context.clock, STATUS_MS, () => this.tellChanges())
        : (): void => {};
  }

  get id(): string {
    return this.journal.head.id;
  }

  follow(change: PresenceChange): void {
    this.match.follow(change);
    if (change.presence === "away") this.#pauseIfAlone(change.userId);
    this.#keepSeatIfAlone();
    this.#regrouping?.check();
  }

  /** Ends it with no result. */
  interrupt(interruption: Interruption | null): void {
    if (this.#isClosed || !this.isPlaying) return;
    this.#parts.nights.dispatch(this.#lobby, { type: "match-interrupted", matchId: this.id, interruption });
  }

  /** Resolves to whether the match had a result that stopping must not undo, which is then on show. */
  async stopWithResult(userId: string | null): Promise<boolean> {
    if (!this.isPlaying) return false;
    const { roster } = this.journal.head;
    const seat = userId === null ? null : this.#seatThatForfeits(userId);
    // Nobody forfeits to someone who has walked out.
    const hasRivals = roster.some(
      (player, index) => index !== seat && this.#lobby.members.has(player?.id ?? ""),
    );
    const result = this.#finishing === null ? this.match.stop(seat, hasRivals) : null;
    await (result === null ? this.#finishing : this.finish(result));
    return !this.isPlaying;
  }

  /** Ends it, with a result if it has one. `userId` is whoever gives it up. */
  async stop(userId: string | null, interruption: Interruption | null): Promise<void> {
    if (!(await this.stopWithResult(userId))) this.interrupt(interruption);
  }

  setPaused(paused: boolean, userId: string): void {
    // A turn has no clock that its players may stop.
    if (this.match instanceof TurnMatch) return;
    if (paused && this.#running && !this.#running.paused) this.#countPause(userId);
    this.#hold({ paused });
  }

  /** Resolves once its stored log has nothing that this user typed or drew. */
  async forget(userId: string): Promise<void> {
    const { roster } = this.journal.head;
    // A copy, since their id is about to leave the roster.
    const isTheirs = allBy([...roster], userId);
    // In place, since the match and its journal share the roster.
    Object.assign(roster, rosterWithout(roster, userId));
    await this.#erase(isTheirs);
  }

  async #erase(isSelected: Selection): Promise<void> {
    const [journal, play] = [this.journal, this.play];
    const edits = await actionsWithout(journal, isSelected, this.#parts.games.get(journal.setup.gameId));
    if (edits?.size === 0) return;
    if (edits !== null) journal.edit(edits);
    if (edits === null || (play instanceof ActionLog && !play.retake(actionEventsOf(journal))))
      journal.remark({ hasNoReplay: true });
    if (this.match instanceof ActionMatch) this.match.refresh();
    await this.#parts.journals.store(journal);
  }

  /** Gives the game night the roster and the game's line for the card, as they are now. */
  tellChanges(): void {
    const { nights } = this.#parts;
    if (this.#running && nights.isOpen(this.#lobby))
      nights.dispatch(this.#lobby, {
        type: "match-changed",
        matchId: this.id,
        roster: this.journal.head.roster,
        status: this.#status,
      });
  }

  /** Holds the match until its players are back. */
  regroup(): void {
    if (!this.isPlaying) return;
    this.stall.restart();
    this.#regrouping?.stop();
    this.#regrouping = new Regrouping(this.#parts.context, this.#lobby, this.journal.head.roster, () => {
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
    const { context, journals, nights, onResultStored } = this.#parts;
    const { id: matchId, roster } = this.journal.head;
    this.match.close();
    this.#stopRegrouping();
    this.journal.end(result, context.clock.now());
    const isStored = await journals.store(this.journal);
    onResultStored(this.journal);
    if (this.#isClosed) return;
    this.isPlaying = false;
    const match = { phase: "finished", matchId, roster, result, unranked: this.#unranked(result) } as const;
    nights.dispatch(this.#lobby, {
      type: "match-finished",
      match: isStored ? match : { ...match, unstored: true },
    });
    if (isStored) return;
    void journals
      .mended(this.journal)
      .then(
        (isMended) =>
          isMended && !this.#isClosed && nights.dispatch(this.#lobby, { type: "result-stored", matchId }),
      );
  }

  /** For a match that was recovered with its result already on show. */
  keepOnShow(): void {
    this.isPlaying = false;
    this.match.close();
  }

  /** Ends the match for good. */
  end(): void {
    this.close();
    for (const member of this.#seatedMembers) member.graceMs = undefined;
    if (this.isPlaying) this.journal.end(null, this.#parts.context.clock.now());
    this.#parts.journals.write(this.journal);
  }

  /** Lets go of the match, and leaves its journal open for the next node. */
  close(): void {
    this.#isClosed = true;
    this.#stopTellingStatus();
    this.#stopRegrouping();
    this.match.close();
  }

  /** This match as the game night has it, until it has a result. */
  get #running(): RunningMatch | undefined {
    const match = this.#parts.nights.of(this.#lobby).matches.find(({ matchId }) => matchId === this.id);
    return match?.phase === "playing" ? match : undefined;
  }

  /** A fault in it must not end the match. */
  get #status(): RunningMatch["status"] {
    const { rules, world, state } = this.play;
    try {
      const lines = LANGUAGES.map((language) => [
        language,
        rules.status?.(world, state, language)?.slice(0, STATUS_LENGTH),
      ]);
      return lines.every(([, line]) => line) ? Object.fromEntries(lines) : undefined;
    } catch (err) {
      this.#parts.context.log.error({ err, gameId: this.journal.setup.gameId }, "A game's status failed");
      return undefined;
    }
  }

  get #seatedMembers(): Membership[] {
    return userIdsOf(this.journal.head.roster).flatMap((id) => this.#lobby.members.get(id) ?? []);
  }

  get #hasRivals(): boolean {
    return this.journal.head.setup.computers.filter((isComputer) => !isComputer).length > 1;
  }

  /** That of the user who stops the match, or else of a host who has handed them the lobby and is still here. */
  #seatThatForfeits(userId: string): number | null {
    const { roster, startedBy } = this.journal.head;
    const seatOf = (id: string | null): number => roster.findIndex((player) => player?.id === id);
    const isStarterHere = Boolean(this.#lobby.members.get(startedBy ?? "")?.peer);
    return [seatOf(userId), isStarterHere ? seatOf(startedBy) : -1].find((seat) => seat !== -1) ?? null;
  }

  /** Nobody is waiting for someone who plays alone, so their paused match waits as long as an empty lobby does. */
  #keepSeatIfAlone(): void {
    const running = this.#running;
    for (const member of this.#seatedMembers)
      member.graceMs =
        running?.paused && isSolePlayer(running, member.user.id)
          ? this.#parts.context.limits.emptyLobbyMs
          : undefined;
  }

  /** A daily run cannot be paused by choice, so its drops pause it only as often as a record allows. */
  #pauseIfAlone(userId: string): void {
    const { setup, remarks } = this.journal;
    const isServerAway = this.#regrouping !== null || !this.#parts.cluster.leaseStatus.isHeld;
    const isUsedUp = setup.daily !== undefined && (remarks?.pauses?.[0] ?? 0) >= MOST_PAUSES;
    if (isServerAway || isUsedUp || this.#finishing !== null) return;
    if (this.#running && isSolePlayer(this.#running, userId)) this.setPaused(true, userId);
  }

  #countPause(userId: string): void {
    const { head, remarks } = this.journal;
    const pauses = head.roster.map(
      (player, seat) => (remarks?.pauses?.[seat] ?? 0) + Number(player?.id === userId),
    );
    this.journal.remark({ pauses });
  }

  /** A fault in a game's ranking must not keep its result from being shown. */
  #unranked(result: MatchResult): FinishedMatch["unranked"] {
    const { gameId } = this.journal.setup;
    try {
      return this.#parts.findUnranked(this.#parts.games.get(gameId), this.journal, result);
    } catch (error) {
      this.#parts.context.log.error({ err: error, gameId }, "Could not tell who misses a record");
      return undefined;
    }
  }

  #stopRegrouping(): void {
    this.#regrouping?.stop();
    this.#regrouping = null;
  }

  #hold(change: { readonly paused?: boolean; readonly regrouping?: true }): void {
    if (this.#running === undefined) return;
    const { matchId, paused, regrouping } = { ...this.#running, ...change };
    this.match.setHeld(paused === true || regrouping === true, paused === true);
    this.#parts.nights.dispatch(this.#lobby, { type: "match-held", matchId, paused, regrouping });
  }
}

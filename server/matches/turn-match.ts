import { Budget } from "../../shared/budget.ts";
import type { MatchResult } from "../../shared/games/contract.ts";
import { haveAllOpened } from "../../shared/games/under-way.ts";
import { checksum } from "../../shared/netcode/checksum.ts";
import type { ClientFrame, SelfContainedFrame } from "../../shared/netcode/frames.ts";
import { turnEntry } from "../../shared/netcode/match-log.ts";
import type { TurnAction, TurnRequest } from "../../shared/netcode/turn-frames.ts";
import type { TurnLog } from "../../shared/netcode/turn-log.ts";
import type { PresenceChange } from "../relay/lobbies.ts";
import type { Peer } from "../relay/peer.ts";
import { type Match, type MatchPlan, packetOf, type Saving, seatsOf, snapshotFor } from "./match.ts";
import type { SearchPool } from "./search-pool.ts";
import { TurnDriver } from "./turn-driver.ts";

/** Above any keyboard's repeat rate. Every turn is sent to the whole audience. */
const TURNS_PER_SECOND = 40;
const TURN_BURST = 400;

export interface TurnPlan extends MatchPlan {
  /** With the moves of a saved game, if it is one. */
  readonly play: TurnLog;
  readonly searchPool: SearchPool;
  readonly saving: Saving | null;
  /** The last of its people has left. */
  onAbandoned(): void;
}

/** The authority on a turn-based match: it checks each numbered turn, stores it, and then tells its audience. */
export class TurnMatch implements Match {
  readonly #plan: TurnPlan;
  readonly #budget: Budget;
  readonly #turnDriver: TurnDriver | undefined;
  /** Set while a turn waits for the disk. Whatever is said after it must wait too. */
  #telling: Promise<void> | null = null;
  #isHeld = false;
  #isClosed = false;
  #saved: Extract<SelfContainedFrame, { kind: "saved" }> | null = null;

  constructor(plan: TurnPlan) {
    const { rivalry } = plan.play.rules;
    this.#plan = plan;
    this.#budget = new Budget(plan.clock, TURNS_PER_SECOND, TURN_BURST);
    this.#turnDriver =
      rivalry &&
      new TurnDriver({ ...plan, log: plan.play, rivalry, play: (seat, move) => this.#take(seat, move) });
    if (plan.play.result === null) this.#turnDriver?.beginTurn();
    for (const userId of plan.audience.userIds) this.#greet(userId);
    if (plan.play.result === null && plan.saving) void this.save();
  }

  receive(peer: Peer, frame: ClientFrame): void {
    if (frame.epoch !== this.#plan.epoch) return;
    try {
      if (frame.kind === "resync") this.#greet(peer.userId);
      else if (frame.kind === "turn") this.#judge(peer, frame);
    } catch (error) {
      this.#plan.onCrash(error);
    }
  }

  /** It is still told after its result, so that someone who reloads gets the game to look back on. */
  follow({ userId, presence }: PresenceChange): void {
    if (presence === "connected") this.#greet(userId);
    const seats = seatsOf(this.#plan, userId);
    if (seats.length === 0 || this.#plan.play.result !== null) return;
    for (const seat of seats) this.#turnDriver?.setVacated(seat, presence === "left");
    if (presence === "left" && !this.#turnDriver?.hasPeople) this.#plan.onAbandoned();
  }

  setHeld(isHeld: boolean): void {
    this.#isHeld = isHeld;
    if (isHeld || this.#plan.play.result !== null) return void this.#turnDriver?.stop();
    this.#turnDriver?.beginTurn();
    const clock = this.#clockFrame;
    this.#inTurn(() => this.#tell(clock));
  }

  /** Resolves to whether every turn so far is stored, in the player's save too if there is one. */
  async save(): Promise<boolean> {
    const { saving, journal, journals } = this.#plan;
    const turn = this.#turn;
    if (this.#saved?.ok && this.#saved.turn === turn) return true;
    // Once this match is over, the save is no longer its to write.
    const isOver = this.#isClosed || this.#plan.play.result !== null;
    const ok = await (saving === null || isOver ? journals.store(journal) : saving.write());
    // One write covers many turns, and only the last of them is worth a frame.
    if (turn === this.#turn || ok !== this.#saved?.ok) this.#report(turn, ok);
    return ok;
  }

  /** A player who stops a duel that is under way resigns it. */
  stop(seat: number | null, hasRivals: boolean): MatchResult | null {
    const { play: log, roster } = this.#plan;
    const { rivalry } = log.rules;
    const mayResign = log.result === null && rivalry !== undefined && seat !== null && hasRivals;
    if (mayResign && haveAllOpened(rivalry, roster.length, log.moves)) this.#take(seat, rivalry.resignMove);
    return log.result;
  }

  close(): void {
    this.#isClosed = true;
    this.#turnDriver?.stop();
  }

  get #turn(): number {
    return this.#plan.journal.lastStep;
  }

  get #clockFrame(): SelfContainedFrame | null {
    const remainingMs = this.#turnDriver?.remainingMs ?? null;
    return remainingMs === null
      ? null
      : { kind: "clock", epoch: this.#plan.epoch, turn: this.#turn, remainingMs };
  }

  #tell(frame: SelfContainedFrame | null): void {
    if (frame !== null) this.#plan.audience.write(packetOf(this.#plan, frame));
  }

  #report(turn: number, ok: boolean): void {
    const hadFailed = this.#saved?.ok === false;
    this.#saved = { kind: "saved", epoch: this.#plan.epoch, turn, ok };
    this.#tell(this.#saved);
    if (!ok && !hadFailed) void this.#saveOnceMended();
  }

  async #saveOnceMended(): Promise<void> {
    while (await this.#plan.journals.mended(this.#plan.journal))
      if ((await this.save()) || this.#isClosed) return;
  }

  /** Says something after the turns that are waiting to be stored, and after `stored` itself. */
  #inTurn(say: (isStored: boolean) => void, stored?: Promise<boolean>): void {
    if (this.#telling === null && stored === undefined) return void say(true);
    const telling = Promise.all([stored ?? true, this.#telling]).then(([isStored]) => {
      if (this.#telling === telling) this.#telling = null;
      say(isStored);
    });
    this.#telling = telling;
  }

  #greet(userId: string): void {
    const plan = this.#plan;
    const peer = plan.audience.peerOf(userId);
    if (peer === null) return;
    const { setup, moves } = plan.play;
    const seats = seatsOf(plan, userId);
    const { epoch } = plan;
    const snapshot = snapshotFor(plan, peer, {
      kind: "turn-snapshot",
      epoch,
      turn: this.#turn,
      setup,
      seats,
      moves,
    });
    const clock = this.#clockFrame;
    this.#inTurn(() => {
      // It would take the place of the match that they have turned to meanwhile.
      if (!plan.audience.has(userId)) return;
      peer.write(snapshot);
      for (const frame of [this.#saved, clock]) if (frame !== null) peer.write(packetOf(plan, frame));
    });
  }

  #judge(peer: Peer, request: TurnRequest): void {
    const plan = this.#plan;
    const seat = plan.play.activeSeat(seatsOf(plan, peer.userId));
    const reason = seat === null ? "not-seated" : this.#refuse(seat, request);
    if (reason !== null) {
      const refusal = packetOf(plan, { kind: "turn-refusal", epoch: plan.epoch, turn: request.turn, reason });
      this.#inTurn(() => peer.write(refusal));
    } else if (seat !== null) this.#take(seat, request.action);
  }

  #refuse(seat: number, { turn, action }: TurnRequest): string | null {
    if (turn !== this.#turn + 1) return turn <= this.#turn ? "repeated-turn" : "skipped-turn";
    // Only a turn that stands is charged, or a rival could spend the budget out of turn.
    return this.#plan.play.refuse(seat, action) ?? (this.#budget.take(1) ? null : "rate-limited");
  }

  #take(seat: number, action: TurnAction): void {
    const { play: log, epoch, journal, journals, saving } = this.#plan;
    const turn = this.#turn + 1;
    log.take(seat, action);
    journal.note(turn, turnEntry(turn, seat, action));
    const frame = { kind: "turn", epoch, turn, seat, action, checksum: checksum(log.state) } as const;
    const { result } = log;
    // With the turn, so that no stop or restart can come between the two.
    if (result !== null) journal.end(result, this.#plan.clock.now());
    if (result === null && !this.#isHeld) this.#turnDriver?.beginTurn();
    const clock = result === null ? this.#clockFrame : null;
    this.#inTurn((isStored) => {
      if (!isStored && this.#saved?.ok !== false) this.#report(turn, false);
      this.#tell(frame);
      this.#tell(clock);
      if (result !== null && !this.#isClosed) this.#plan.onResult(result);
    }, journals.store(journal));
    if (result === null) return void (saving && this.save());
    this.#turnDriver?.stop();
    saving?.remove();
  }
}

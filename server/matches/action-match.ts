import { randomInt } from "node:crypto";
import { presentPlayers } from "../../shared/game-night/seating.ts";
import type { Action, ActionEvent, MatchResult } from "../../shared/games/contract.ts";
import { userIdsOf } from "../../shared/games/players.ts";
import { OPENING_MS } from "../../shared/games/under-way.ts";
import type { ActionLog } from "../../shared/netcode/action-log.ts";
import { refusal } from "../../shared/netcode/answers.ts";
import type { ClientFrame } from "../../shared/netcode/frames.ts";
import { actionEntry } from "../../shared/netcode/match-log.ts";
import type { PresenceChange } from "../relay/lobbies.ts";
import { memberInfo } from "../relay/lobby.ts";
import type { Peer } from "../relay/peer.ts";
import { ActionGate } from "./action-gate.ts";
import type { Selection } from "./forgetting.ts";
import { type Match, type MatchPlan, packetOf, resultOnStop, seatOf } from "./match.ts";
import { ViewStream, Views } from "./view-stream.ts";

/** How long computers wait after a change, so that people can follow. */
const THINK_MS = { turns: 700, ticking: 100 };
/** While a timer runs, the time is stored this often, so that a crash does not start it afresh. */
const NOTE_TIME_MS = 2000;
/** After a stall, the match carries on from the last of these instead of racing to catch up. */
const TIMERS_AT_ONCE = 100;

export interface ActionPlan extends MatchPlan {
  readonly play: ActionLog;
  /** A latecomer has been added to the roster. Null where none may be. */
  readonly onSeated: (() => void) | null;
  /** The last of its people has left. */
  onAbandoned(): void;
  /** Takes what was typed or drawn in these actions out of the log. */
  erase(isSelected: Selection): void;
}

/** The authority on a match of actions and timers. It stores each change, and then tells each seat what it may see. */
export class ActionMatch implements Match {
  readonly #plan: ActionPlan;
  readonly #play: ActionLog;
  readonly #gate: ActionGate;
  readonly #stream: ViewStream;
  readonly #random = { seed: randomInt(2 ** 31) };
  /** Users who get a snapshot with the next change. */
  readonly #needSnapshot: Set<string>;
  /** The match's time, as it was at this reading of the clock. */
  #time: { readonly atMs: number; readonly elapsedMs: number };
  /** By user, when the seat of someone who has lost their connection is vacated. */
  readonly #vacateAtMs = new Map<string, number>();
  #erasuresDone = 0;
  #thinkAtMs = Number.POSITIVE_INFINITY;
  #cancelWake = (): void => {};
  #isHeld = false;
  #isPaused = false;
  #isClosed = false;
  #isPublishing = false;
  #hasNews = false;
  #wasStored = true;

  constructor(plan: ActionPlan) {
    this.#plan = plan;
    this.#play = plan.play;
    this.#gate = new ActionGate(plan);
    this.#stream = new ViewStream(plan);
    this.#needSnapshot = new Set(plan.audience.userIds);
    this.#time = { atMs: plan.journal.lastStep, elapsedMs: plan.clock.elapsed() };
    for (const userId of plan.audience.userIds)
      if (plan.audience.peerOf(userId) === null) this.#noteAway(userId);
    this.#thinkSoon();
    this.#afterChange();
  }

  receive({ userId }: Peer, frame: ClientFrame): void {
    if (frame.epoch !== this.#plan.epoch) return;
    if (frame.kind === "resync" || frame.kind === "watch") this.#update(() => this.#needSnapshot.add(userId));
    else if (frame.kind === "input" && typeof frame.input !== "number") {
      const { receipt, input } = frame;
      // Writes are what a player costs, so a real-time game's views wait for its next tick.
      const waitsForTick = this.#play.rules.isTicking && !this.#isHeld;
      this.#update(() => this.#judge(userId, receipt, input), waitsForTick);
    }
  }

  /** It is still told after its result, so that someone who reloads gets the last view. */
  follow({ userId, presence }: PresenceChange): void {
    this.#update(() => {
      if (presence === "connected") this.#greet(userId);
      else this.#stream.remove(userId);
      this.#vacateAtMs.delete(userId);
      if (presence === "away") this.#noteAway(userId);
      if (presence === "away" || !this.#isRunning) return;
      const seat = seatOf(this.#plan, userId);
      if (seat !== null) this.#setVacant(seat, presence === "left");
      else if (presence === "connected") this.#seatLatecomer(userId);
    });
  }

  setHeld(isHeld: boolean, isPaused: boolean): void {
    this.#update(() => {
      this.#setTime(this.#now);
      this.#isHeld = isHeld;
      this.#isPaused = isPaused;
    });
  }

  stop(seat: number | null, hasRivals: boolean): MatchResult | null {
    return resultOnStop(this.#plan, this.#play, seat, hasRivals && this.#now >= OPENING_MS);
  }

  /** Call when its play has been changed from outside. */
  refresh(): void {
    this.#afterChange();
  }

  close(): void {
    this.#isClosed = true;
    this.#cancelWake();
  }

  get #now(): number {
    const { atMs, elapsedMs } = this.#time;
    return this.#isHeld ? atMs : atMs + Math.floor(this.#plan.clock.elapsed() - elapsedMs);
  }

  get #isRunning(): boolean {
    return !this.#isClosed && this.#play.result === null;
  }

  #setTime(atMs: number): void {
    this.#time = { atMs, elapsedMs: this.#plan.clock.elapsed() };
  }

  /** Every way in comes through here, after the timers that are due. Whatever throws here ends the match. */
  #update(change: () => void, mayWait = false): void {
    try {
      const { state } = this.#play;
      this.#fireTimers();
      const hasTicked = state !== this.#play.state;
      change();
      if (!mayWait || hasTicked || !this.#isRunning) this.#afterChange();
    } catch (error) {
      this.#plan.onCrash(error);
    }
  }

  #fireTimers(): void {
    for (let fired = 0; !this.#isClosed; fired++) {
      const timer = this.#play.timerBy(this.#now);
      if (timer === null) return;
      if (fired === TIMERS_AT_ONCE) return void this.#setTime(this.#play.atMs);
      this.#take(timer);
    }
  }

  #take(event: ActionEvent): void {
    this.#play.take(event);
    this.#plan.journal.note(event.atMs, actionEntry(event));
    const { result } = this.#play;
    // With the event, so that no stop or restart can come between the two.
    if (result !== null) this.#plan.journal.end(result, this.#plan.clock.now());
    this.#thinkSoon();
  }

  #greet(userId: string): void {
    this.#stream.remove(userId);
    this.#gate.dropAnswersTo(userId);
    this.#needSnapshot.add(userId);
  }

  #judge(userId: string, receipt: number, action: Action): void {
    const seat = seatOf(this.#plan, userId);
    try {
      if (seat === null) throw refusal("not-seated");
      if (!this.#isRunning) throw refusal("match-over");
      if (this.#isPaused) throw refusal("paused");
      this.#take({ kind: "input", seat, input: this.#gate.admit(userId, seat, action), atMs: this.#now });
      this.#gate.accept(userId, receipt);
    } catch (error) {
      this.#gate.refuse(userId, receipt, action, error);
    }
  }

  #setVacant(seat: number, isVacant: boolean): void {
    const { lobby, roster } = this.#plan;
    if (isVacant && !userIdsOf(roster).some((id) => lobby.members.has(id)))
      return void this.#plan.onAbandoned();
    if (this.#play.computers[seat] !== isVacant)
      this.#take({ kind: "driver", seat, computer: isVacant, atMs: this.#now });
  }

  #noteAway(userId: string): void {
    const { away } = this.#play.rules;
    if (away) this.#vacateAtMs.set(userId, this.#now + away.ms);
  }

  #vacateAwaySeats(): void {
    for (const [userId, atMs] of this.#vacateAtMs) {
      if (atMs > this.#now) continue;
      this.#vacateAtMs.delete(userId);
      const { computers, rules } = this.#play;
      const seat = seatOf(this.#plan, userId);
      const people = computers.filter((isVacant) => !isVacant).length;
      if (seat !== null && this.#isRunning && people > (rules.away?.fewest ?? 0)) this.#setVacant(seat, true);
    }
  }

  #eraseAsAsked(): void {
    const erasures = this.#play.rules.erasures(this.#play.state);
    if (erasures.length === this.#erasuresDone) return;
    this.#erasuresDone = erasures.length;
    this.#plan.erase((seat, atMs) =>
      erasures.some((each) => each.seat === seat && each.fromMs <= atMs && atMs <= each.toMs),
    );
  }

  #seatLatecomer(userId: string): void {
    const { lobby, roster, journal, onSeated } = this.#plan;
    const membership = lobby.members.get(userId);
    const [member] = presentPlayers(membership ? [memberInfo(membership)] : []);
    if (onSeated === null || member === undefined || roster.length >= this.#play.rules.joinableSeats) return;
    this.#take({ kind: "driver", seat: roster.length, computer: false, atMs: this.#now });
    journal.addPlayer({ id: member.id, name: member.name });
    onSeated();
  }

  #thinkSoon(): void {
    const { rules, computers } = this.#play;
    if (rules.think && computers.includes(true))
      this.#thinkAtMs = Math.min(
        this.#thinkAtMs,
        this.#now + THINK_MS[rules.isTicking ? "ticking" : "turns"],
      );
  }

  /** All of them look at the same state, or those whose turns follow each other would move in one instant. */
  #letComputersAct(): void {
    const { rules, world, state, computers } = this.#play;
    this.#thinkAtMs = Number.POSITIVE_INFINITY;
    for (const [seat, isComputer] of computers.entries()) {
      let input: Action | null | undefined;
      try {
        input = isComputer ? rules.think?.(world, state, seat, this.#random) : null;
        if (input) this.#take({ kind: "input", seat, input, atMs: this.#now });
      } catch (error) {
        this.#gate.report(input?.[0] ?? "computer", error);
        this.#thinkSoon();
      }
    }
  }

  #wake(): void {
    this.#update(() => {
      const { journal } = this.#plan;
      if (!this.#isRunning) return;
      if (this.#now >= this.#thinkAtMs) this.#letComputersAct();
      this.#vacateAwaySeats();
      if (this.#now - journal.lastStep >= NOTE_TIME_MS) journal.note(this.#now, []);
    });
  }

  #afterChange(): void {
    this.#cancelWake();
    const timer = this.#play.rules.nextTimer(this.#play.state);
    this.#eraseAsAsked();
    const wakeAtMs = Math.min(
      this.#thinkAtMs,
      ...this.#vacateAtMs.values(),
      timer ? Math.min(timer.atMs, this.#plan.journal.lastStep + NOTE_TIME_MS) : Number.POSITIVE_INFINITY,
    );
    if (this.#isRunning && !this.#isHeld && Number.isFinite(wakeAtMs))
      this.#cancelWake = this.#plan.clock.after(Math.max(1, wakeAtMs - this.#now), () => this.#wake());
    this.#hasNews = true;
    if (!this.#isPublishing) this.#publishAll().catch(this.#plan.onCrash);
  }

  /** One write and one frame cover all that happened while the last write was under way. */
  async #publishAll(): Promise<void> {
    const { journal, journals } = this.#plan;
    this.#isPublishing = true;
    // The game night says first that the match has begun.
    await null;
    while (this.#hasNews) {
      this.#hasNews = false;
      const { rules, world, state, computers, result } = this.#play;
      const { length } = journal.entries;
      const mustWait =
        journal.storedLength < length && (!rules.isTicking || result !== null || journal.isFarAheadOfDisk);
      const isStored = !mustWait || (await journals.store(journal));
      const views = new Views(computers.length, (seat) => rules.view(world, state, seat));
      this.#publish(views, mustWait ? length : journal.storedLength, isStored);
      if (result !== null && !this.#isClosed) this.#plan.onResult(result);
    }
    this.#isPublishing = false;
  }

  #publish(views: Views, answeredLength: number, isStored: boolean): void {
    const { audience, epoch } = this.#plan;
    const time = {
      atMs: this.#isRunning ? this.#now : this.#play.atMs,
      isHeld: this.#isHeld || !this.#isRunning,
    };
    for (const userId of this.#needSnapshot) {
      const peer = audience.peerOf(userId);
      if (peer) this.#stream.add(peer, views, time);
    }
    this.#needSnapshot.clear();
    this.#stream.publish(views, time, this.#gate.takeAnswers(answeredLength, isStored));
    if (isStored !== this.#wasStored)
      audience.write(packetOf(this.#plan, { kind: "saved", epoch, turn: 0, ok: isStored }));
    this.#wasStored = isStored;
  }
}

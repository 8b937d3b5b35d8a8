import { randomInt } from "node:crypto";
import type { Action, MatchResult } from "../../shared/games/contract.ts";
import { OPENING_MS, timeAtTick } from "../../shared/games/under-way.ts";
import { refusal } from "../../shared/netcode/answers.ts";
import type { ClientFrame, InputFrame, RefusalCode, TickFrame } from "../../shared/netcode/frames.ts";
import { tickEntries } from "../../shared/netcode/match-log.ts";
import { RESUME_MS } from "../../shared/netcode/match-time.ts";
import type { Simulation } from "../../shared/netcode/simulation.ts";
import { TickWriter } from "../../shared/netcode/tick-stream.ts";
import { RelayError } from "../../shared/protocol/errors.ts";
import type { CpuShares } from "../cpu.ts";
import type { PresenceChange } from "../relay/lobbies.ts";
import type { Peer } from "../relay/peer.ts";
import { ActionGate } from "./action-gate.ts";
import { type Match, type MatchPlan, packetOf, resultOnStop, seatOf, snapshotFor, wrapped } from "./match.ts";
import { inPhase, type Scheduler, type Ticking } from "./scheduler.ts";
import { ViewStream, Views } from "./view-stream.ts";
import type { WritePace } from "./write-pace.ts";

/** After a stall longer than this, the match carries on from where it was instead of racing to catch up. */
const CATCH_UP_MS = 500;
/** At most this much of a match is played again to recover it. */
const CHECKPOINT_MS = 5000;
/** What docs/recovery.md promises that a crash takes back at most, unless the log has said otherwise. */
const REWIND_MS = 1000;
/** A match that takes more than this share of the core is slowed down when its user has had theirs. */
const COSTLY_SHARE = 0.035;
/** The weight of the latest tick in the average cost. */
const SMOOTHING = 0.05;

export interface RealtimePlan extends MatchPlan {
  readonly simulation: Simulation;
  readonly scheduler: Scheduler;
  readonly pace: WritePace;
  readonly cpu: CpuShares;
  /** The user whom its ticks are charged to. */
  readonly payerId: string;
  /** How long a seat waits for its person before a computer stands in. Infinite for someone who plays alone. */
  readonly standInMs: number;
}

/** Joins a simulation to its audience's sockets and to the time. */
export class RealtimeMatch implements Match, Ticking {
  readonly #plan: RealtimePlan;
  readonly #simulation: Simulation;
  readonly #tickMs: number;
  readonly #writer: TickWriter;
  readonly #gate: ActionGate;
  readonly #stream: ViewStream;
  /** Users who get a snapshot before the next tick: the one path for starting, joining, resuming and resyncing. */
  readonly #needSnapshot: Set<string>;
  /** For each seat whose person is away, the tick at which a computer stands in. */
  readonly #standInTicks = new Map<number, number>();
  #startedAtMs: number;
  #wroteAtMs = 0;
  /** How many the pace counts for this match. */
  #readers = 0;
  /** How many more beats pass without a tick. Infinite during a pause. */
  #heldBeats = 0;
  /** The share of the core that it has lately taken. */
  #share = 0;
  #isAheadOfDisk = false;

  constructor(plan: RealtimePlan) {
    this.#plan = plan;
    this.#simulation = plan.simulation;
    this.#tickMs = 1000 / plan.simulation.rules.ticksPerSecond;
    this.#writer = new TickWriter(plan.simulation.setup.computers.length);
    plan.simulation.listener = this.#writer;
    this.#startedAtMs = inPhase(plan.clock.elapsed() - plan.simulation.tick * this.#tickMs);
    this.#gate = new ActionGate(plan);
    this.#stream = new ViewStream(plan);
    this.#needSnapshot = new Set(plan.audience.userIds);
    plan.scheduler.add(this);
  }

  get dueAtMs(): number {
    return this.#startedAtMs + (this.#simulation.tick + 1) * this.#tickMs;
  }

  tick(nowMs: number): void {
    if (nowMs - this.dueAtMs > CATCH_UP_MS) this.#startedAtMs += inPhase(nowMs - this.dueAtMs);
    try {
      this.#countReaders(this.#plan.audience.size);
      this.#sendSnapshots();
      if (this.#heldBeats > 0) this.#skipBeat();
      else if (this.#share > COSTLY_SHARE && !this.#plan.cpu.allowsCostlyWork(this.#plan.payerId))
        // By chance, or the first of a user's costly matches would always take the whole of their share.
        this.#startedAtMs += this.#tickMs * randomInt(1, 4);
      else this.#advance(nowMs);
      this.#writeIfDue(nowMs);
      this.#publishViews();
    } catch (error) {
      this.#plan.onCrash(error);
    }
  }

  /** The clock starts again only after a moment for players to find their keys. */
  setHeld(isHeld: boolean): void {
    if (isHeld === (this.#heldBeats === Number.POSITIVE_INFINITY)) return;
    const isCountingDown = this.#simulation.tick < this.#simulation.rules.countdownTicks;
    const resumeBeats = isCountingDown ? 0 : Math.ceil(RESUME_MS / this.#tickMs);
    this.#heldBeats = isHeld ? Number.POSITIVE_INFINITY : resumeBeats;
    this.#write(false);
    this.#plan.audience.write(this.#holdPacket());
  }

  receive(peer: Peer, frame: ClientFrame): void {
    const plan = this.#plan;
    const { epoch } = plan;
    if (frame.epoch !== epoch) return;
    if (frame.kind === "resync") {
      this.#needSnapshot.add(peer.userId);
    } else if (frame.kind === "watch") {
      this.#needSnapshot.delete(peer.userId);
      this.#stream.add(peer, this.#views, this.#time);
    } else if (frame.kind === "probe" && this.#heldBeats === 0) {
      const matchMs = Math.max(0, Math.round(plan.clock.elapsed() - this.#startedAtMs));
      peer.transport.enclose(packetOf(plan, { kind: "time", epoch, sentMs: frame.sentMs, matchMs }));
    } else if (frame.kind === "input") {
      const seat = seatOf(plan, peer.userId);
      const code =
        typeof frame.input === "number"
          ? this.#simulation.submit(seat, frame)
          : this.#submitAction(peer, seat, frame, frame.input);
      if (code === null) this.#writeIfDue(plan.clock.elapsed());
      else peer.write(packetOf(plan, { kind: "refusal", epoch, receipt: frame.receipt, code }));
    }
  }

  follow({ userId, presence }: PresenceChange): void {
    if (presence === "connected") this.#needSnapshot.add(userId);
    const seat = seatOf(this.#plan, userId);
    if (seat === null) return;
    if (presence === "away") {
      this.#simulation.release(seat);
      this.#standInTicks.set(seat, this.#simulation.tick + this.#plan.standInMs / this.#tickMs);
    } else {
      this.#standInTicks.delete(seat);
      this.#simulation.setDriver(seat, presence === "left");
    }
  }

  stop(seat: number | null, hasRivals: boolean): MatchResult | null {
    this.#write(false);
    return resultOnStop(this.#plan, this.#simulation, seat, hasRivals && this.#time.atMs >= OPENING_MS);
  }

  close(): void {
    this.#plan.scheduler.remove(this);
    this.#countReaders(0);
  }

  get #time(): { readonly atMs: number; readonly isHeld: boolean } {
    const { rules, tick } = this.#simulation;
    return {
      atMs: Math.max(0, Math.floor(timeAtTick(rules, tick))),
      isHeld: this.#heldBeats > 0 || tick < rules.countdownTicks,
    };
  }

  get #views(): Views {
    const { rules, world, state, setup } = this.#simulation;
    return new Views(setup.computers.length, () => (rules.view ? rules.view(world, state) : state));
  }

  /** Returns the reason when it refuses, for the client's prediction. Its answer goes through the gate. */
  #submitAction(
    { userId }: Peer,
    seat: number | null,
    frame: InputFrame,
    action: Action,
  ): RefusalCode | null {
    try {
      if (seat === null) throw refusal("not-seated");
      const code = this.#simulation.submit(seat, { ...frame, input: this.#gate.admit(userId, seat, action) });
      if (code !== null)
        throw code === "rate-limited" ? new RelayError(code, "Too many actions are waiting.") : refusal(code);
      return null;
    } catch (error) {
      this.#gate.refuse(userId, frame.receipt, action, error);
      return "illegal-move";
    }
  }

  #noteAnswers({ events }: TickFrame): void {
    const failures = this.#simulation.rules.failuresOf?.(this.#simulation.state);
    for (const event of events) {
      if (event.kind !== "input" || typeof event.input === "number") continue;
      const { seat, receipt, input } = event;
      const userId = receipt === 0 ? undefined : this.#plan.roster[seat]?.id;
      if (!failures?.has(input)) userId && this.#gate.accept(userId, receipt);
      else if (userId) this.#gate.refuse(userId, receipt, input, failures.get(input));
      else this.#gate.report(input[0], failures.get(input));
    }
  }

  /** For clients that have no rules, and for the answers to actions. */
  #publishViews(isGivingUp = this.#plan.journal.isFarAheadOfDisk): void {
    const { storedLength, entries } = this.#plan.journal;
    const dueLength = isGivingUp ? entries.length : storedLength;
    if (!this.#stream.hasViewers && !this.#gate.hasAnswersBy(dueLength)) return;
    const isTicking = this.#heldBeats === 0 && this.#simulation.result === null;
    this.#stream.publish(this.#views, this.#time, this.#gate.takeAnswers(dueLength, !isGivingUp), isTicking);
  }

  #countReaders(readers: number): void {
    this.#plan.pace.count(readers - this.#readers);
    this.#readers = readers;
  }

  #writeIfDue(nowMs: number): void {
    if (this.#plan.pace.isDue(nowMs - this.#wroteAtMs, this.#writer.unsentEvents)) this.#write(false, nowMs);
  }

  /** Whoever waits for a snapshot could not place it. */
  #write(isAtTick: boolean, nowMs = this.#plan.clock.elapsed()): void {
    if (this.#writer.isEmpty) return;
    this.#wroteAtMs = nowMs;
    const exceptIds = this.#needSnapshot.size > 0 ? this.#needSnapshot : undefined;
    this.#plan.audience.write(wrapped(this.#plan, this.#writer.write(isAtTick)), exceptIds);
  }

  #charge(tookMs: number): void {
    const { cpu, payerId } = this.#plan;
    // One tick that the machine interrupted must not make a match count as costly.
    this.#share += SMOOTHING * (Math.min(0.25, tookMs / this.#tickMs) - this.#share);
    cpu.charge(payerId, tookMs, this.#share > COSTLY_SHARE);
  }

  /** Before the ticks go out, so that the log has said it by the time that anyone has seen them. */
  #warnIfAheadOfDisk(): void {
    const isAhead = this.#plan.journal.unstoredSteps * this.#tickMs > REWIND_MS;
    if (isAhead && !this.#isAheadOfDisk)
      this.#plan.log.warn("The disk is behind: a crash now would rewind matches by more than a second");
    this.#isAheadOfDisk = isAhead;
  }

  #advance(nowMs: number): void {
    const startedAtMs = performance.now();
    this.#callStandIns();
    const { pace, journal } = this.#plan;
    const frame = this.#simulation.advance();
    const { result } = this.#simulation;
    journal.note(frame.tick, tickEntries(frame.tick, frame.events));
    if (this.#simulation.rules.failuresOf) this.#noteAnswers(frame);
    this.#warnIfAheadOfDisk();
    if (result !== null || pace.isDue(nowMs - this.#wroteAtMs, this.#writer.unsentEvents, this.#tickMs))
      this.#write(true, nowMs);
    this.#charge(performance.now() - startedAtMs);
    if ((this.#simulation.tick - (journal.checkpoint?.tick ?? 0)) * this.#tickMs >= CHECKPOINT_MS)
      journal.checkpoint = this.#simulation.checkpoint;
    if (result === null) return;
    this.#plan.onResult(result);
    if (this.#gate.hasAnswersBy(journal.entries.length))
      void this.#plan.journals.store(journal).then((isStored) => this.#publishViews(!isStored));
  }

  #skipBeat(): void {
    this.#heldBeats--;
    this.#startedAtMs += this.#tickMs;
  }

  #holdPacket(): Uint8Array {
    const leftMs =
      this.#startedAtMs +
      (this.#simulation.tick + this.#heldBeats) * this.#tickMs -
      this.#plan.clock.elapsed();
    const remainingMs = Number.isFinite(leftMs) ? Math.max(0, Math.round(leftMs)) : null;
    return packetOf(this.#plan, { kind: "hold", epoch: this.#plan.epoch, remainingMs });
  }

  #sendSnapshots(): void {
    if (this.#needSnapshot.size === 0) return;
    for (const userId of this.#needSnapshot) {
      const seat = seatOf(this.#plan, userId);
      if (seat !== null) this.#simulation.release(seat);
    }
    this.#write(false);
    for (const userId of this.#needSnapshot) {
      this.#stream.remove(userId);
      this.#gate.dropAnswersTo(userId);
      const peer = this.#plan.audience.peerOf(userId);
      if (!peer) continue;
      this.#writer.startAfresh();
      peer.write(snapshotFor(this.#plan, peer, this.#simulation.snapshot(seatOf(this.#plan, userId))));
      if (this.#heldBeats > 0) peer.write(this.#holdPacket());
    }
    this.#needSnapshot.clear();
  }

  #callStandIns(): void {
    for (const [seat, tick] of this.#standInTicks) {
      if (this.#simulation.tick < tick) continue;
      this.#standInTicks.delete(seat);
      this.#simulation.setDriver(seat, true);
    }
  }
}

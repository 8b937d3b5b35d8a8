import { Emitter } from "../emitter.ts";
import type { MatchSetup, Move, TurnRules } from "../games/contract.ts";
import { checksum } from "./checksum.ts";
import type { ClientFrame, ServerFrame } from "./frames.ts";
import type { TurnAction, TurnFrame, TurnSnapshot } from "./turn-frames.ts";
import { TurnLog } from "./turn-log.ts";

/** A turn that is unanswered for this long was lost on the way. */
const ANSWER_MS = 5000;
const MAX_UNANSWERED = 32;

export interface TurnChange<State> {
  /** After a `snapshot`, `before` may be any number of moves away. */
  readonly cause: "move" | "undo" | "snapshot";
  readonly before: State;
}

/** Whether the state on screen is in the player's saved game. */
export type SaveStatus = "saved" | "saving" | "failed";

export interface TurnEvents<State> {
  change: TurnChange<State>;
  saveStatus: SaveStatus;
}

/** One client's copy of a turn-based match. Its own turns show at once; if one is refused, it starts afresh. */
export class TurnClient<World = unknown, State = unknown> extends Emitter<TurnEvents<State>> {
  readonly kind = "turns";
  readonly setup: MatchSetup;
  /** Raise it to go on with the same match once the server has recovered it. A snapshot follows. */
  epoch: number;
  /** None for a spectator, and several for people who share this device. */
  readonly seats: readonly number[];

  readonly #send: (frame: ClientFrame) => void;
  readonly #log: TurnLog<World, State>;
  #confirmedTurn: number;
  /** The checksum after each own turn that is not yet confirmed. */
  #unanswered: number[] = [];
  /** An unanswered action made while the rival was to move, such as resigning. Their move may take its number. */
  #outOfTurn: { readonly action: TurnAction; isCrossed: boolean } | null = null;
  #awaitingSnapshot = false;
  #deadline: ReturnType<typeof setTimeout> | undefined;
  #saved = { turn: -1, ok: true };
  #clock = { turn: -1, endsAtMs: 0 };

  constructor(rules: TurnRules<World, State>, first: TurnSnapshot, send: (frame: ClientFrame) => void) {
    super();
    this.setup = first.setup;
    this.epoch = first.epoch;
    this.seats = first.seats;
    this.#send = send;
    this.#log = new TurnLog(rules, first.setup);
    this.#log.follow(first.moves);
    this.#confirmedTurn = first.turn;
  }

  /** The seat for which this client acts now. Null for a spectator. */
  get seat(): number | null {
    return this.#log.activeSeat(this.seats);
  }

  get world(): World {
    return this.#log.world;
  }

  get state(): State {
    return this.#log.state;
  }

  /** Those that were taken back are not among them. */
  get moves(): readonly Move[] {
    return this.#log.moves;
  }

  get saveStatus(): SaveStatus {
    if (!this.#saved.ok) return "failed";
    return this.#saved.turn === this.#confirmedTurn + this.#unanswered.length ? "saved" : "saving";
  }

  get mayUndo(): boolean {
    return this.seat !== null && this.#log.refuse(this.seat, "undo") === null;
  }

  /** What is left of the turn clock, or null while none runs. */
  remainingMs(nowMs: number): number | null {
    const isCurrent = this.#clock.turn === this.#confirmedTurn + this.#unanswered.length;
    return isCurrent ? Math.max(0, this.#clock.endsAtMs - nowMs) : null;
  }

  /** Returns the reason if the move cannot be played, and null if it was. */
  play(move: number): string | null {
    return this.#take(move);
  }

  undo(): string | null {
    return this.#take("undo");
  }

  receive(frame: ServerFrame, nowMs: number): void {
    if (frame.epoch !== this.epoch) return;
    if (frame.kind === "turn-snapshot") this.#restore(frame);
    else if (frame.kind === "turn") this.#confirm(frame);
    else if (frame.kind === "turn-refusal") this.#resync();
    else if (frame.kind === "clock") this.#clock = { turn: frame.turn, endsAtMs: nowMs + frame.remainingMs };
    else if (frame.kind === "saved") {
      this.#saved = frame;
      this.emit("saveStatus", this.saveStatus);
    }
  }

  close(): void {
    clearTimeout(this.#deadline);
  }

  #take(action: TurnAction): string | null {
    const { seat } = this;
    if (seat === null) return "not-seated";
    if (this.#awaitingSnapshot || this.#unanswered.length >= MAX_UNANSWERED) return "unanswered";
    const refusal = this.#log.refuse(seat, action);
    if (refusal !== null) return refusal;
    const before = this.state;
    const toMove = this.#log.rules.rivalry?.toMove(this.world, before) ?? seat;
    if (toMove !== seat) this.#outOfTurn = { action, isCrossed: false };
    this.#log.take(seat, action);
    const waiting = this.#unanswered.push(checksum(this.state));
    this.#send({ kind: "turn", epoch: this.epoch, turn: this.#confirmedTurn + waiting, action });
    if (waiting === 1) this.#armDeadline();
    this.#announce(action === "undo" ? "undo" : "move", before);
    return null;
  }

  #confirm({ turn, seat, action, checksum: expected }: TurnFrame): void {
    if (this.#awaitingSnapshot || turn <= this.#confirmedTurn) return;
    const before = this.state;
    const predicted = this.#unanswered.shift();
    if (this.#outOfTurn && !this.seats.includes(seat)) this.#outOfTurn.isCrossed = true;
    else if (this.#unanswered.length === 0) this.#outOfTurn = null;
    const isNext = turn === ++this.#confirmedTurn;
    if (isNext && predicted === undefined) this.#log.take(seat, action);
    if (!isNext || (predicted ?? checksum(this.state)) !== expected) this.#resync();
    else if (predicted === undefined) this.#announce(action === "undo" ? "undo" : "move", before);
    this.#armDeadline();
  }

  #restore(snapshot: TurnSnapshot): void {
    const before = this.state;
    this.#log.follow(snapshot.moves);
    this.#confirmedTurn = snapshot.turn;
    this.#unanswered = [];
    this.#awaitingSnapshot = false;
    this.#armDeadline();
    this.#announce("snapshot", before);
    const lost = this.#outOfTurn;
    this.#outOfTurn = null;
    if (lost?.isCrossed) this.#take(lost.action);
  }

  #resync(): void {
    if (this.#awaitingSnapshot) return;
    this.#awaitingSnapshot = true;
    this.#send({ kind: "resync", epoch: this.epoch });
    this.#armDeadline();
  }

  #armDeadline(): void {
    clearTimeout(this.#deadline);
    if (this.#unanswered.length === 0 && !this.#awaitingSnapshot) return;
    this.#deadline = setTimeout(() => {
      this.#awaitingSnapshot = false;
      this.#resync();
    }, ANSWER_MS);
  }

  #announce(cause: TurnChange<State>["cause"], before: State): void {
    this.emit("change", { cause, before });
    this.emit("saveStatus", this.saveStatus);
  }
}

import { Emitter } from "../emitter.ts";
import type { Action, ActionRules, MatchSetup } from "../games/contract.ts";
import { Answers, asSent } from "./answers.ts";
import type { ClientFrame, ServerFrame } from "./frames.ts";
import { patchJson } from "./json-patch.ts";
import type { ViewChange, ViewSnapshot } from "./view-frames.ts";

interface PendingAction {
  readonly receipt: number;
  readonly input: Action;
  readonly atMs: number;
}

/** One client's view of a match whose state stays on the server. With rules that can predict, its own actions show at once. */
export class ViewClient extends Emitter<{ change: null }> {
  readonly kind = "actions";
  readonly setup: MatchSetup;
  /** Raise it to go on with the same match once the server has recovered it. A snapshot follows. */
  epoch: number;
  /** Null for a spectator. A latecomer may be given one. */
  seat: number | null = null;
  view: unknown;

  readonly #rules: ActionRules | null;
  readonly #send: (frame: ClientFrame) => void;
  readonly #answers = new Answers();
  #confirmed: unknown;
  #pending: PendingAction[] = [];
  #lastReceipt = 0;
  #time = { atMs: 0, heardMs: 0, isHeld: false };

  constructor(
    rules: ActionRules | null,
    first: ViewSnapshot,
    send: (frame: ClientFrame) => void,
    nowMs: number,
  ) {
    super();
    this.setup = first.setup;
    this.epoch = first.epoch;
    this.#rules = rules;
    this.#send = send;
    this.receive(first, nowMs);
  }

  /** The match's time, which is behind the server's by the trip down. */
  timeAt(nowMs: number): number {
    const { atMs, heardMs, isHeld } = this.#time;
    return isHeld ? atMs : atMs + nowMs - heardMs;
  }

  async act(action: Action, nowMs: number): Promise<void> {
    const pending = { receipt: ++this.#lastReceipt, input: asSent(action), atMs: this.timeAt(nowMs) };
    this.#send({ kind: "input", epoch: this.epoch, receipt: pending.receipt, tick: 0, input: pending.input });
    this.#pending.push(pending);
    const answer = this.#answers.expect(pending.receipt);
    this.#show();
    return answer.finally(() => this.#withdraw(pending));
  }

  /** For a game whose inputs are numbers. */
  input(input: number, _nowMs: number): void {
    this.#send({ kind: "input", epoch: this.epoch, receipt: 0, tick: 0, input });
  }

  receive(frame: ServerFrame, nowMs: number): void {
    if (frame.epoch !== this.epoch || (frame.kind !== "view-snapshot" && frame.kind !== "view-change"))
      return;
    this.#time = { atMs: frame.atMs, heardMs: nowMs, isHeld: frame.isHeld ?? this.#time.isHeld };
    if (frame.kind === "view-snapshot") this.#restore(frame);
    else this.#change(frame);
    this.#show();
  }

  close(): void {
    this.#pending = [];
    this.#answers.abandon();
  }

  #restore({ seat, view, isRepeat }: ViewSnapshot): void {
    if (!isRepeat) this.close();
    this.seat = seat;
    this.#confirmed = view;
  }

  #change({ patch, answers = [] }: ViewChange): void {
    if (patch) this.#confirmed = patchJson(this.#confirmed, patch);
    this.#pending = this.#pending.filter(
      ({ receipt }) => !answers.some(([answered]) => answered === receipt),
    );
    this.#answers.settle(answers);
  }

  /** One that the server never answered must not stay predicted. */
  #withdraw(action: PendingAction): void {
    if (!this.#pending.includes(action)) return;
    this.#pending = this.#pending.filter((each) => each !== action);
    this.#show();
  }

  #show(): void {
    this.view = this.#predicted();
    this.emit("change", null);
  }

  #predicted(): unknown {
    const [rules, seat] = [this.#rules, this.seat];
    let view = this.#confirmed;
    if (!rules?.predict || seat === null) return view;
    try {
      const world = rules.createWorld(this.setup);
      for (const { input, atMs } of this.#pending)
        view = rules.predict(world, view, { kind: "input", seat, input, atMs });
    } catch {
      // That action, and any after it, show once the server has answered.
    }
    return view;
  }
}

import { Budget } from "../../shared/budget.ts";
import type { Clock } from "../../shared/clock.ts";
import { checksum } from "../../shared/netcode/checksum.ts";
import type { ClientFrame, ServerFrame } from "../../shared/netcode/frames.ts";
import type { TurnAction, TurnRequest } from "../../shared/netcode/turn-frames.ts";
import type { TurnLog } from "../../shared/netcode/turn-log.ts";
import type { PresenceChange } from "../relay/lobbies.ts";
import { broadcast, connectedMembers } from "../relay/lobby.ts";
import type { Peer } from "../relay/peer.ts";
import { type Match, type MatchPlan, packetOf, seatsOf, sendSnapshot } from "./match.ts";
import type { Thinkers } from "./thinkers.ts";
import { Umpire } from "./umpire.ts";

/** Above any keyboard's repeat rate. Every turn is sent to the whole lobby. */
const TURNS_PER_SECOND = 40;
const TURN_BURST = 400;

export interface TurnPlan extends MatchPlan {
  /** With the moves of a saved game, if it is one. */
  readonly log: TurnLog;
  readonly clock: Clock;
  readonly thinkers: Thinkers;
  /** Stores the log as it is now, and resolves to whether that worked. Null for a game that is not saved. */
  readonly save: (() => Promise<boolean>) | null;
  /** The last of its people has left. */
  onAbandoned(): void;
}

/** The authority on a turn-based match: it checks each numbered turn, and tells the lobby of those that stand. */
export class TurnMatch implements Match {
  readonly #plan: TurnPlan;
  readonly #budget: Budget;
  readonly #umpire: Umpire | undefined;
  #turn = 0;
  #saved: Extract<ServerFrame, { kind: "saved" }> | null = null;

  constructor(plan: TurnPlan) {
    const { rivalry } = plan.log.rules;
    this.#plan = plan;
    this.#budget = new Budget(plan.clock, TURNS_PER_SECOND, TURN_BURST);
    this.#umpire = rivalry && new Umpire({ ...plan, rivalry, play: (seat, move) => this.#take(seat, move) });
    this.#umpire?.beginTurn();
    for (const { peer } of connectedMembers(plan.lobby)) if (peer) this.#greet(peer);
    void this.save();
  }

  receive(peer: Peer, frame: ClientFrame): void {
    if (frame.epoch !== this.#plan.epoch) return;
    try {
      if (frame.kind === "resync") this.#greet(peer);
      else if (frame.kind === "turn") this.#judge(peer, frame);
    } catch (error) {
      this.#plan.onCrash(error);
    }
  }

  /** It is still told after its result, so that someone who reloads gets the game to look back on. */
  follow({ lobby, userId, presence }: PresenceChange): void {
    const peer = lobby.members.get(userId)?.peer;
    if (presence === "connected" && peer) this.#greet(peer);
    const seats = seatsOf(this.#plan, userId);
    if (seats.length === 0 || this.#plan.log.result !== null) return;
    for (const seat of seats) this.#umpire?.setVacated(seat, presence === "left");
    if (presence === "left" && !this.#umpire?.hasPeople) this.#plan.onAbandoned();
  }

  /** Resolves to whether every turn so far is in the player's save. */
  async save(): Promise<boolean> {
    const turn = this.#turn;
    if (this.#plan.save === null || (this.#saved?.ok && this.#saved.turn === turn)) return true;
    const ok = await this.#plan.save();
    // One write covers many turns, and only the last of them is worth a frame.
    if (turn !== this.#turn && ok === this.#saved?.ok) return ok;
    this.#saved = { kind: "saved", epoch: this.#plan.epoch, turn, ok };
    this.#tell(this.#saved);
    return ok;
  }

  close(): void {
    this.#umpire?.stop();
  }

  get #clockFrame(): ServerFrame | null {
    const remainingMs = this.#umpire?.remainingMs ?? null;
    return remainingMs === null
      ? null
      : { kind: "clock", epoch: this.#plan.epoch, turn: this.#turn, remainingMs };
  }

  #tell(frame: ServerFrame | null): void {
    if (frame !== null) broadcast(this.#plan.lobby, packetOf(this.#plan, frame));
  }

  #greet(peer: Peer): void {
    const plan = this.#plan;
    const { setup, moves } = plan.log;
    const seats = seatsOf(plan, peer.userId);
    sendSnapshot(plan, peer, {
      kind: "turn-snapshot",
      epoch: plan.epoch,
      turn: this.#turn,
      setup,
      seats,
      moves,
    });
    for (const frame of [this.#saved, this.#clockFrame])
      if (frame !== null) peer.write(packetOf(plan, frame));
  }

  #judge(peer: Peer, request: TurnRequest): void {
    const plan = this.#plan;
    const seat = plan.log.activeSeat(seatsOf(plan, peer.userId));
    const reason = seat === null ? "not-seated" : this.#refuse(seat, request);
    if (reason !== null)
      peer.write(packetOf(plan, { kind: "turn-refusal", epoch: plan.epoch, turn: request.turn, reason }));
    else if (seat !== null) this.#take(seat, request.action);
  }

  #refuse(seat: number, { turn, action }: TurnRequest): string | null {
    if (turn !== this.#turn + 1) return turn <= this.#turn ? "repeated-turn" : "skipped-turn";
    // Only a turn that stands is charged, or a rival could spend the budget out of turn.
    return this.#plan.log.refuse(seat, action) ?? (this.#budget.take(1) ? null : "rate-limited");
  }

  #take(seat: number, action: TurnAction): void {
    const { log, epoch } = this.#plan;
    log.take(seat, action);
    this.#tell({ kind: "turn", epoch, turn: ++this.#turn, seat, action, checksum: checksum(log.state) });
    const { result } = log;
    if (result !== null) {
      this.#plan.onResult(result);
      return;
    }
    this.#umpire?.beginTurn();
    this.#tell(this.#clockFrame);
    void this.save();
  }
}

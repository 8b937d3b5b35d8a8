import { Budget } from "../../shared/budget.ts";
import type { Clock } from "../../shared/clock.ts";
import { checksum } from "../../shared/netcode/checksum.ts";
import type { ClientFrame } from "../../shared/netcode/frames.ts";
import type { TurnRequest } from "../../shared/netcode/turn-frames.ts";
import type { TurnLog } from "../../shared/netcode/turn-log.ts";
import type { PresenceChange } from "../relay/lobbies.ts";
import { broadcast, connectedMembers } from "../relay/lobby.ts";
import type { Peer } from "../relay/peer.ts";
import { type Match, type MatchPlan, packetOf, seatOf, seatsOf, sendSnapshot } from "./match.ts";

/** Above any keyboard's repeat rate. Every turn is sent to the whole lobby. */
const TURNS_PER_SECOND = 40;
const TURN_BURST = 400;

export interface TurnPlan extends MatchPlan {
  /** With the moves of a saved game, if it is one. */
  readonly log: TurnLog;
  readonly clock: Clock;
  /** Stores the log as it is now, and resolves to whether that worked. Null for a game that is not saved. */
  readonly save: (() => Promise<boolean>) | null;
  /** A person has left whom the match cannot do without. */
  onAbandoned(): void;
}

/** The authority on a turn-based match: it checks each numbered turn, and tells the lobby of those that stand. */
export class TurnMatch implements Match {
  readonly #plan: TurnPlan;
  readonly #budget: Budget;
  #turn = 0;
  #saved: { readonly turn: number; readonly ok: boolean } | null = null;

  constructor(plan: TurnPlan) {
    this.#plan = plan;
    this.#budget = new Budget(plan.clock, TURNS_PER_SECOND, TURN_BURST);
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

  follow({ lobby, userId, presence }: PresenceChange): void {
    const peer = lobby.members.get(userId)?.peer;
    if (presence === "connected" && peer) this.#greet(peer);
    if (presence === "left" && seatOf(this.#plan, userId) !== null) this.#plan.onAbandoned();
  }

  /** Resolves to whether every turn so far is in the player's save. */
  async save(): Promise<boolean> {
    const turn = this.#turn;
    if (this.#plan.save === null || (this.#saved?.ok && this.#saved.turn === turn)) return true;
    const ok = await this.#plan.save();
    // One write covers many turns, and only the last of them is worth a frame.
    if (turn !== this.#turn && ok === this.#saved?.ok) return ok;
    this.#saved = { turn, ok };
    broadcast(this.#plan.lobby, packetOf(this.#plan, { kind: "saved", epoch: this.#plan.epoch, turn, ok }));
    return ok;
  }

  close(): void {
    // It holds no timer, and a save that is under way finishes by itself.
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
    if (this.#saved !== null)
      peer.write(packetOf(plan, { kind: "saved", epoch: plan.epoch, ...this.#saved }));
  }

  #judge(peer: Peer, request: TurnRequest): void {
    const plan = this.#plan;
    const seat = seatOf(plan, peer.userId);
    const reason = seat === null ? "not-seated" : this.#refuse(seat, request);
    if (reason !== null)
      peer.write(packetOf(plan, { kind: "turn-refusal", epoch: plan.epoch, turn: request.turn, reason }));
    else if (seat !== null) this.#take(seat, request);
  }

  #refuse(seat: number, { turn, action }: TurnRequest): string | null {
    if (turn !== this.#turn + 1) return turn <= this.#turn ? "repeated-turn" : "skipped-turn";
    return this.#budget.take(1) ? this.#plan.log.refuse(seat, action) : "rate-limited";
  }

  #take(seat: number, request: TurnRequest): void {
    const { log, lobby } = this.#plan;
    log.take(seat, request.action);
    this.#turn++;
    broadcast(lobby, packetOf(this.#plan, { ...request, seat, checksum: checksum(log.state) }));
    const { result } = log;
    if (result === null) void this.save();
    else this.#plan.onResult(result);
  }
}

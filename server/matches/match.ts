import type { MatchResult, MatchSetup, RealtimeRules } from "../../shared/games/contract.ts";
import type { Sitter } from "../../shared/matches/table.ts";
import { type ClientFrame, encodeServerFrame, type ServerFrame } from "../../shared/netcode/frames.ts";
import { Referee } from "../../shared/netcode/referee.ts";
import { encodePacket } from "../../shared/protocol/packets.ts";
import type { PresenceChange } from "../relay/lobbies.ts";
import { broadcast, type Lobby } from "../relay/lobby.ts";
import type { Peer } from "../relay/peer.ts";
import type { Ticking } from "./scheduler.ts";

/** After a stall longer than this, the match carries on from where it was instead of racing to catch up. */
const CATCH_UP_MS = 500;

export interface MatchPlan {
  readonly game: RealtimeRules;
  readonly setup: MatchSetup;
  readonly epoch: number;
  readonly roster: readonly Sitter[];
  /** How long a seat waits for its person before a computer stands in. */
  readonly standInMs: number;
  onResult(result: MatchResult): void;
  onCrash(error: unknown): void;
}

/** A running match: it joins a referee to a lobby's sockets and to the time. */
export class Match implements Ticking {
  readonly #lobby: Lobby;
  readonly #plan: MatchPlan;
  readonly #referee: Referee;
  readonly #tickMs: number;
  /** Users who get a snapshot before the next tick: the one path for starting, joining, resuming and resyncing. */
  readonly #needSnapshot: Set<string>;
  /** For each seat whose person is away, the tick at which a computer stands in. */
  readonly #standInTicks = new Map<number, number>();
  #startedAtMs = performance.now();

  constructor(lobby: Lobby, plan: MatchPlan) {
    this.#lobby = lobby;
    this.#plan = plan;
    this.#referee = new Referee(plan.game, plan.setup, plan.epoch);
    this.#tickMs = 1000 / plan.game.ticksPerSecond;
    this.#needSnapshot = new Set(lobby.members.keys());
  }

  get dueAtMs(): number {
    return this.#startedAtMs + (this.#referee.tick + 1) * this.#tickMs;
  }

  tick(nowMs: number): void {
    if (nowMs - this.dueAtMs > CATCH_UP_MS) this.#startedAtMs += nowMs - this.dueAtMs;
    try {
      this.#sendSnapshots();
      this.#callStandIns();
      broadcast(this.#lobby, this.#encode(this.#referee.advance()));
      const { result } = this.#referee;
      if (result !== null) this.#plan.onResult(result);
    } catch (error) {
      this.#plan.onCrash(error);
    }
  }

  receive(peer: Peer, frame: ClientFrame): void {
    const { epoch } = this.#plan;
    if (frame.epoch !== epoch) return;
    if (frame.kind === "resync") {
      this.#needSnapshot.add(peer.userId);
    } else if (frame.kind === "probe") {
      const matchMs = Math.round(performance.now() - this.#startedAtMs);
      peer.write(this.#encode({ kind: "time", epoch, sentMs: frame.sentMs, matchMs }));
    } else if (frame.kind === "input") {
      const code = this.#referee.submit(this.#seatOf(peer.userId), frame);
      if (code !== null) peer.write(this.#encode({ kind: "refusal", epoch, receipt: frame.receipt, code }));
    }
  }

  follow({ userId, presence }: PresenceChange): void {
    if (presence === "connected") this.#needSnapshot.add(userId);
    const seat = this.#seatOf(userId);
    if (seat === null) return;
    if (presence === "away") {
      this.#referee.release(seat);
      this.#standInTicks.set(seat, this.#referee.tick + this.#plan.standInMs / this.#tickMs);
    } else {
      this.#standInTicks.delete(seat);
      this.#referee.setDriver(seat, presence === "left");
    }
  }

  #seatOf(userId: string): number | null {
    const seat = this.#plan.roster.findIndex((sitter) => sitter?.id === userId);
    return seat === -1 ? null : seat;
  }

  #sendSnapshots(): void {
    for (const userId of this.#needSnapshot) {
      const seat = this.#seatOf(userId);
      if (seat !== null) this.#referee.release(seat);
      this.#lobby.members.get(userId)?.peer?.write(this.#encode(this.#referee.snapshot(seat)));
    }
    this.#needSnapshot.clear();
  }

  #callStandIns(): void {
    for (const [seat, tick] of this.#standInTicks) {
      if (this.#referee.tick < tick) continue;
      this.#standInTicks.delete(seat);
      this.#referee.setDriver(seat, true);
    }
  }

  #encode(frame: ServerFrame): Uint8Array {
    return encodePacket({ kind: "match", handle: this.#lobby.handle, data: encodeServerFrame(frame) });
  }
}

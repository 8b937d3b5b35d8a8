import type { Logger } from "pino";
import type { Clock } from "../../shared/clock.ts";
import type { MatchResult } from "../../shared/games/contract.ts";
import type { Player } from "../../shared/games/players.ts";
import { stoppedResult } from "../../shared/games/standings.ts";
import { type ClientFrame, encodeServerFrame, type SelfContainedFrame } from "../../shared/netcode/frames.ts";
import { encodePacket } from "../../shared/protocol/packets.ts";
import type { PresenceChange } from "../relay/lobbies.ts";
import type { Lobby } from "../relay/lobby.ts";
import type { Peer } from "../relay/peer.ts";
import type { Audience } from "./audience.ts";
import type { Journal } from "./journal.ts";
import type { Journals } from "./journals.ts";

/** What every kind of match is told as it starts. */
export interface MatchPlan {
  readonly lobby: Lobby;
  readonly audience: Audience;
  readonly clock: Clock;
  readonly epoch: number;
  readonly roster: readonly Player[];
  readonly journal: Journal;
  readonly journals: Journals;
  readonly log: Logger;
  onResult(result: MatchResult): void;
  onCrash(error: unknown): void;
}

/** A running match: it joins a game's rules to its audience's sockets. */
export interface Match {
  receive(peer: Peer, frame: ClientFrame): void;
  follow(change: PresenceChange): void;
  /** Stops the match's clock, or starts it again. Unless it is paused, it is only waiting for its players. */
  setHeld(isHeld: boolean, isPaused: boolean): void;
  /**
   * Ends the match now if it has a result that stopping must not undo, and returns that. `seat` is that of the person
   * who stops it, and `hasRivals` says whether other people sat down with them.
   */
  stop(seat: number | null, hasRivals: boolean): MatchResult | null;
  close(): void;
}

/** What somebody has won stays won, and a player who stops a contest that is under way loses it. */
export function resultOnStop(
  { journal, roster }: MatchPlan,
  {
    result,
    resultSoFar: soFar,
  }: { readonly result: MatchResult | null; readonly resultSoFar: MatchResult | null },
  seat: number | null,
  isUnderWay: boolean,
): MatchResult | null {
  if (result !== null || soFar === null) return result;
  const isContest = soFar.outcome === "ranked";
  const hasFinisher = soFar.standings.some((each) => each.timeMs !== null && roster[each.seat]);
  const isForfeit = isContest && seat !== null && isUnderWay;
  if (!(soFar.outcome === "won" || (isContest && hasFinisher) || isForfeit)) return null;
  journal.remark({ stoppedBy: isContest ? seat : null });
  return stoppedResult(soFar, isContest ? seat : null);
}

export function seatOf({ roster }: MatchPlan, userId: string): number | null {
  const seat = roster.findIndex((player) => player?.id === userId);
  return seat === -1 ? null : seat;
}

export function seatsOf({ roster }: MatchPlan, userId: string): number[] {
  return roster.flatMap((player, seat) => (player?.id === userId ? seat : []));
}

export function wrapped({ lobby }: MatchPlan, data: Uint8Array): Uint8Array {
  return encodePacket({ kind: "match", handle: lobby.handle, data });
}

export function packetOf(plan: MatchPlan, frame: SelfContainedFrame): Uint8Array {
  return wrapped(plan, encodeServerFrame(frame));
}

/** A snapshot may carry a whole level, so its receiver pays for it: asking again and again buys nothing. */
export function snapshotFor(plan: MatchPlan, peer: Peer, snapshot: SelfContainedFrame): Uint8Array {
  const packet = packetOf(plan, snapshot);
  peer.charge(packet.length);
  return packet;
}

/** Keeps a match in its player's saved game. */
export interface Saving {
  /** Stores the moves as they are now, and resolves to whether that worked. */
  write(): Promise<boolean>;
  /** The game is over. */
  remove(): void;
}

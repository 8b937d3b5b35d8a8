import type { MatchResult } from "../../shared/games/contract.ts";
import type { Sitter } from "../../shared/matches/table.ts";
import { type ClientFrame, encodeServerFrame, type ServerFrame } from "../../shared/netcode/frames.ts";
import { encodePacket } from "../../shared/protocol/packets.ts";
import type { PresenceChange } from "../relay/lobbies.ts";
import type { Lobby } from "../relay/lobby.ts";
import type { Peer } from "../relay/peer.ts";

/** What both kinds of match are told as they start. */
export interface MatchPlan {
  readonly lobby: Lobby;
  readonly epoch: number;
  readonly roster: readonly Sitter[];
  onResult(result: MatchResult): void;
  onCrash(error: unknown): void;
}

/** A running match: it joins a game's rules to a lobby's sockets. */
export interface Match {
  receive(peer: Peer, frame: ClientFrame): void;
  follow(change: PresenceChange): void;
  close(): void;
}

export function seatOf(plan: MatchPlan, userId: string): number | null {
  return seatsOf(plan, userId)[0] ?? null;
}

export function seatsOf({ roster }: MatchPlan, userId: string): number[] {
  return roster.flatMap((sitter, seat) => (sitter?.id === userId ? seat : []));
}

export function packetOf({ lobby }: MatchPlan, frame: ServerFrame): Uint8Array {
  return encodePacket({ kind: "match", handle: lobby.handle, data: encodeServerFrame(frame) });
}

/** A snapshot may carry a whole level, so its receiver pays for it: asking again and again buys nothing. */
export function sendSnapshot(plan: MatchPlan, peer: Peer, snapshot: ServerFrame): void {
  const packet = packetOf(plan, snapshot);
  peer.charge(packet.length);
  peer.write(packet);
}

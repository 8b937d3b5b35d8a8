import type { Lobby } from "../relay/lobby.ts";
import type { Peer } from "../relay/peer.ts";

/** Match requests that any member may make, and that leave the table as it is. They do not wait in its queue. */
export interface MemberService {
  readonly actions: readonly string[];
  /** `body` is as the client sent it, with one of `actions`. */
  answer(lobby: Lobby, peer: Peer, body: unknown): Promise<unknown>;
}

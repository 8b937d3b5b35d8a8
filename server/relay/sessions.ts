import { RelayError } from "../../shared/protocol/errors.ts";
import type { ServerMessage } from "../../shared/protocol/messages.ts";
import type { Cluster, Procedure } from "../cluster/cluster.ts";
import type { Lobbies } from "./lobbies.ts";
import { type Caller, Peer, type Transport } from "./peer.ts";
import type { UserRateLimit } from "./user-rate-limit.ts";

const ENDED_KEPT_MS = 60_000;

/** Who this node can reach, on its own sockets or through another's. A user has two peers only as one takes over. */
export class Sessions {
  readonly #lobbies: Lobbies;
  readonly #allowances: UserRateLimit;
  readonly #peers = new Map<string, Peer[]>();
  /** Sign-ins that have just ended, for a hello that was past its check by then. */
  readonly #ended = new Set<string>();
  readonly #end: Procedure<{ userId: string; tokenHashes: readonly string[] }, void>;
  readonly #tell: Procedure<{ userId: string; message: ServerMessage }, void>;

  constructor(cluster: Cluster, lobbies: Lobbies, allowances: UserRateLimit) {
    this.#lobbies = lobbies;
    this.#allowances = allowances;
    this.#tell = cluster.define("tell user", ({ userId, message }) => this.socketOf(userId)?.send(message));
    this.#end = cluster.define("end sign-ins", ({ userId, tokenHashes }) => {
      for (const hash of tokenHashes) this.#ended.add(hash);
      setTimeout(() => tokenHashes.map((hash) => this.#ended.delete(hash)), ENDED_KEPT_MS).unref();
      for (const peer of this.peersOf(userId)) if (this.#hasEnded(peer)) peer.transport.refuse("signed-out");
    });
  }

  userIds(): Iterable<string> {
    return this.#peers.keys();
  }

  peersOf(userId: string): readonly Peer[] {
    return this.#peers.get(userId) ?? [];
  }

  /** The user's peer, if their socket is on this node. */
  socketOf(userId: string): Peer | undefined {
    return this.peersOf(userId).findLast(({ transport }) => transport.isDirect);
  }

  /** On whichever node has their socket. */
  async tell(userId: string, message: ServerMessage): Promise<void> {
    await this.#tell.everywhere({ userId, message });
  }

  /** Closes the sockets that were opened with these tokens, on every node. */
  async end(userId: string, tokenHashes: readonly string[]): Promise<void> {
    await this.#end.everywhere({ userId, tokenHashes });
  }

  open(transport: Transport, caller: Caller): Peer {
    if (this.#hasEnded(caller)) throw new RelayError("signed-out", "This sign-in has been ended.");
    const userId = caller.identity.user.id;
    const peer = new Peer(transport, caller, (bytes) => this.#allowances.charge(userId, bytes));
    this.#peers.set(userId, [...this.peersOf(userId), peer]);
    return peer;
  }

  close(peer: Peer, saidGoodbye: boolean): void {
    const others = this.peersOf(peer.userId).filter((other) => other !== peer);
    if (others.length > 0) this.#peers.set(peer.userId, others);
    else this.#peers.delete(peer.userId);
    if (saidGoodbye)
      for (const lobby of this.#lobbies.directory.heardBy(peer).values())
        this.#lobbies.leave(lobby, peer.userId);
    else this.#lobbies.markAway(peer);
  }

  #hasEnded({ identity }: Caller): boolean {
    return this.#ended.has(identity.tokenHash ?? "");
  }
}

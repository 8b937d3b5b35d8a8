import type { ServerMessage } from "../../shared/protocol/messages.ts";
import type { Cluster, Procedure } from "../cluster/cluster.ts";
import type { Allowances } from "./allowances.ts";
import type { Lobbies } from "./lobbies.ts";
import { type Caller, type Line, Peer } from "./peer.ts";

/** Who this node can reach, on its own sockets or through another's. A user has two peers only as one takes over. */
export class Sessions {
  readonly #lobbies: Lobbies;
  readonly #allowances: Allowances;
  readonly #peers = new Map<string, Peer[]>();
  readonly #tell: Procedure<{ userId: string; message: ServerMessage }, void>;

  constructor(cluster: Cluster, lobbies: Lobbies, allowances: Allowances) {
    this.#lobbies = lobbies;
    this.#allowances = allowances;
    this.#tell = cluster.define("tell user", ({ userId, message }) => this.socketOf(userId)?.send(message));
  }

  userIds(): Iterable<string> {
    return this.#peers.keys();
  }

  peersOf(userId: string): readonly Peer[] {
    return this.#peers.get(userId) ?? [];
  }

  /** The user's peer, if their socket is on this node. */
  socketOf(userId: string): Peer | undefined {
    return this.peersOf(userId).findLast(({ line }) => line.isDirect);
  }

  /** On whichever node has their socket. */
  async tell(userId: string, message: ServerMessage): Promise<void> {
    await this.#tell.everywhere({ userId, message });
  }

  open(line: Line, caller: Caller): Peer {
    const userId = caller.identity.user.id;
    const peer = new Peer(line, caller, (bytes) => this.#allowances.charge(userId, bytes));
    this.#peers.set(userId, [...this.peersOf(userId), peer]);
    return peer;
  }

  close(peer: Peer, saidGoodbye: boolean): void {
    const others = this.peersOf(peer.userId).filter((other) => other !== peer);
    if (others.length > 0) this.#peers.set(peer.userId, others);
    else this.#peers.delete(peer.userId);
    if (saidGoodbye) for (const lobby of peer.lobbies.values()) this.#lobbies.leave(lobby, peer.userId);
    else this.#lobbies.markAway(peer);
  }
}

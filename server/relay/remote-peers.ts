import type { ErrorCode } from "../../shared/protocol/errors.ts";
import type { Cluster, Node, Procedure } from "../cluster/cluster.ts";
import type { Link } from "../cluster/link.ts";
import type { Caller, Peer, Transport } from "./peer.ts";
import type { Sessions } from "./sessions.ts";

const LARGE_FRAME_BYTES = 4096;

/** The bits that say what a link's message is. */
export const Tag = { binary: 1, toClient: 2, overBudget: 4, latestOnly: 8, forgetLatest: 16 } as const;

/** Has the node with the socket close it: with a refusal, or else so that the client resumes. */
export type CloseSocket = Procedure<{ socketId: number; code?: ErrorCode; message?: string }, void>;

interface FrameReceiver {
  receive(bytes: Buffer, isBinary: boolean, withinBudget: boolean): void;
}

export interface RemotePeerParts {
  readonly sessions: Sessions;
  handlerFor(peer: Peer): FrameReceiver;
}

class LinkTransport implements Transport {
  readonly isDirect = false;
  /** Only the node with the socket can tell. */
  readonly isCongested = false;
  isOpen = true;
  readonly #link: Link;
  readonly #socketId: number;
  readonly #closeSocket: CloseSocket;

  constructor(link: Link, socketId: number, closeSocket: CloseSocket) {
    this.#link = link;
    this.#socketId = socketId;
    this.#closeSocket = closeSocket;
  }

  write(frame: string | Uint8Array): void {
    if (!this.isOpen) return;
    // The link is everyone's, so only those who are sent large frames make way. They resume, and lose nothing.
    if (frame.length > LARGE_FRAME_BYTES && this.#link.isCongested) this.drop();
    else this.#link.carry(this.#socketId, Tag.toClient | (typeof frame === "string" ? 0 : Tag.binary), frame);
  }

  enclose(frame: Uint8Array): void {
    this.write(frame);
  }

  writeLatest(frame: Uint8Array): void {
    if (this.isOpen && !this.#link.isCongested)
      this.#link.carry(this.#socketId, Tag.toClient | Tag.latestOnly, frame);
  }

  forgetLatest(handle: number, senderId: string): void {
    if (this.isOpen)
      this.#link.carry(this.#socketId, Tag.toClient | Tag.forgetLatest, JSON.stringify([handle, senderId]));
  }

  /** Answers stay on the node with the socket. */
  takeMark(): void {}

  refuse(code?: ErrorCode, message?: string): void {
    this.isOpen = false;
    this.#closeSocket.tell(this.#link, { socketId: this.#socketId, code, message });
  }

  drop(): void {
    this.refuse();
  }
}

interface RemotePeer {
  readonly transport: LinkTransport;
  readonly peer: Peer;
  readonly handler: FrameReceiver;
}

/** Other nodes' sockets that are in this node's lobbies. To a lobby, each is a peer like any other. */
export class RemotePeers {
  readonly hangUp: Procedure<{ socketId: number; saidGoodbye: boolean }, void>;
  readonly #parts: RemotePeerParts;
  readonly #closeSocket: CloseSocket;
  readonly #byLink = new Map<Node, Map<number, RemotePeer>>();

  constructor(cluster: Cluster, closeSocket: CloseSocket, parts: RemotePeerParts) {
    this.#parts = parts;
    this.#closeSocket = closeSocket;
    this.hangUp = cluster.define("hang up", ({ socketId, saidGoodbye }, from) =>
      this.#close(from, socketId, saidGoodbye),
    );
    cluster.on("unlink", (link) => {
      for (const socketId of this.#byLink.get(link)?.keys() ?? []) this.#close(link, socketId, false);
      this.#byLink.delete(link);
    });
    cluster.on("message", ({ link, socketId, tag, data }) => {
      const remote = tag & Tag.toClient ? undefined : this.#byLink.get(link)?.get(socketId);
      if (remote?.transport.isOpen)
        remote.handler.receive(data, (tag & Tag.binary) !== 0, (tag & Tag.overBudget) === 0);
    });
  }

  open(link: Link, socketId: number, caller: Caller): Peer {
    const remotePeers = this.#byLink.get(link) ?? new Map<number, RemotePeer>();
    this.#byLink.set(link, remotePeers);
    const known = remotePeers.get(socketId);
    if (known) return known.peer;
    const transport = new LinkTransport(link, socketId, this.#closeSocket);
    const peer = this.#parts.sessions.open(transport, caller);
    remotePeers.set(socketId, { transport, peer, handler: this.#parts.handlerFor(peer) });
    return peer;
  }

  #close(link: Node, socketId: number, saidGoodbye: boolean): void {
    const remote = this.#byLink.get(link)?.get(socketId);
    if (remote === undefined) return;
    this.#byLink.get(link)?.delete(socketId);
    remote.transport.isOpen = false;
    this.#parts.sessions.close(remote.peer, saidGoodbye);
  }
}

/** As a client sent it. */
export interface Frame {
  readonly bytes: Buffer;
  readonly isBinary: boolean;
  readonly withinBudget: boolean;
}

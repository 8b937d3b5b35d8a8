import type { ErrorCode } from "../../shared/protocol/errors.ts";
import type { Cluster, Node, Procedure } from "../cluster/cluster.ts";
import type { Link } from "../cluster/link.ts";
import type { FrameHandler } from "./frame-handler.ts";
import type { Caller, Peer, Transport } from "./peer.ts";
import type { Sessions } from "./sessions.ts";

const LARGE_FRAME_BYTES = 4096;

/** The bits that say what a link's parcel is. */
export const Tag = { binary: 1, toClient: 2, overBudget: 4 } as const;

/** Has the node with the socket close it: with a refusal, or else so that the client resumes. */
export type Cut = Procedure<{ line: number; code?: ErrorCode; message?: string }, void>;

export interface RemotePeerParts {
  readonly sessions: Sessions;
  inboxFor(peer: Peer): FrameHandler;
}

class BranchLine implements Transport {
  readonly isDirect = false;
  /** Only the node with the socket can tell. */
  readonly isCongested = false;
  isOpen = true;
  readonly #link: Link;
  readonly #line: number;
  readonly #cut: Cut;

  constructor(link: Link, line: number, cut: Cut) {
    this.#link = link;
    this.#line = line;
    this.#cut = cut;
  }

  write(frame: string | Uint8Array): void {
    if (!this.isOpen) return;
    // The link is everyone's, so only those who are sent large frames make way. They resume, and lose nothing.
    if (frame.length > LARGE_FRAME_BYTES && this.#link.isCongested) this.drop();
    else this.#link.carry(this.#line, Tag.toClient | (typeof frame === "string" ? 0 : Tag.binary), frame);
  }

  enclose(frame: Uint8Array): void {
    this.write(frame);
  }

  refuse(code?: ErrorCode, message?: string): void {
    this.isOpen = false;
    this.#cut.tell(this.#link, { line: this.#line, code, message });
  }

  drop(): void {
    this.refuse();
  }
}

interface Branch {
  readonly line: BranchLine;
  readonly peer: Peer;
  readonly inbox: FrameHandler;
}

/** Other nodes' sockets that are in this node's lobbies. To a lobby, each is a peer like any other. */
export class RemotePeers {
  readonly hangUp: Procedure<{ line: number; saidGoodbye: boolean }, void>;
  readonly #parts: RemotePeerParts;
  readonly #cut: Cut;
  readonly #byLink = new Map<Node, Map<number, Branch>>();

  constructor(cluster: Cluster, cut: Cut, parts: RemotePeerParts) {
    this.#parts = parts;
    this.#cut = cut;
    this.hangUp = cluster.define("hang up", ({ line, saidGoodbye }, from) =>
      this.#close(from, line, saidGoodbye),
    );
    cluster.on("unlink", (link) => {
      for (const line of this.#byLink.get(link)?.keys() ?? []) this.#close(link, line, false);
      this.#byLink.delete(link);
    });
    cluster.on("parcel", ({ link, line, tag, data }) => {
      const branch = tag & Tag.toClient ? undefined : this.#byLink.get(link)?.get(line);
      if (branch?.line.isOpen)
        branch.inbox.receive(data, (tag & Tag.binary) !== 0, (tag & Tag.overBudget) === 0);
    });
  }

  open(link: Link, number: number, caller: Caller): Peer {
    const remotePeers = this.#byLink.get(link) ?? new Map<number, Branch>();
    this.#byLink.set(link, remotePeers);
    const known = remotePeers.get(number);
    if (known) return known.peer;
    const line = new BranchLine(link, number, this.#cut);
    const peer = this.#parts.sessions.open(line, caller);
    remotePeers.set(number, { line, peer, inbox: this.#parts.inboxFor(peer) });
    return peer;
  }

  #close(link: Node, number: number, saidGoodbye: boolean): void {
    const branch = this.#byLink.get(link)?.get(number);
    if (branch === undefined) return;
    this.#byLink.get(link)?.delete(number);
    branch.line.isOpen = false;
    this.#parts.sessions.close(branch.peer, saidGoodbye);
  }
}

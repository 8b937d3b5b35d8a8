import { once } from "node:events";
import type { IncomingMessage } from "node:http";
import type { Duplex } from "node:stream";
import { WebSocket, WebSocketServer } from "ws";
import { z } from "zod";
import { carriesSecret } from "../http/secret.ts";
import { turnAway } from "../http/upgrade.ts";
import type { Cluster } from "./cluster.ts";
import type { Lease, NodeList } from "./lease.ts";
import { LINK_VERSION } from "./link.ts";
import type { NodeEntry } from "./node-store.ts";

export const LINK_PATH = "/node";

const SOCKET_OPTIONS = { perMessageDeflate: false, maxPayload: 0, closeTimeout: 1000 };
const callerSchema = z.object({
  "moulin-link": z.literal(String(LINK_VERSION)),
  "moulin-node": z.string(),
  "moulin-slot": z.coerce.number().int(),
});

/** Keeps this node linked to each of the others. Of any two, the newer one dials. */
export class Mesh {
  readonly #cluster: Cluster;
  readonly #lease: Lease;
  readonly #server = new WebSocketServer({ ...SOCKET_OPTIONS, noServer: true });
  readonly #dialling = new Set<string>();
  #others: readonly NodeEntry[] = [];
  #isClosed = false;

  constructor(cluster: Cluster, lease: Lease) {
    this.#cluster = cluster;
    this.#lease = lease;
  }

  /** The addresses of the nodes that keep their lease, and that this one has no link to. */
  get unreachable(): string[] {
    if (!this.#mayLink) return [];
    return this.#others.filter(({ id }) => !this.#cluster.linkTo(id)).map(({ url }) => url);
  }

  /** Resolves once each node that was dialled has answered, or has failed to. */
  async follow({ nodes, readAtMs }: NodeList): Promise<void> {
    for (const link of this.#cluster.links)
      if (link.openedAtMs < readAtMs && !nodes.some(({ id }) => id === link.nodeId)) link.close();
    const live = nodes.filter(({ hasExpired }) => !hasExpired);
    const own = live.findIndex(({ id }) => id === this.#lease.nodeId);
    this.#others = live.filter((_, index) => index !== own);
    await Promise.all(live.slice(0, Math.max(0, own)).map((node) => this.#dial(node)));
  }

  accept(request: IncomingMessage, stream: Duplex, head: Buffer): void {
    const caller = callerSchema.safeParse(request.headers).data;
    if (!carriesSecret(request, this.#lease.secret)) turnAway(stream, 401);
    else if (caller === undefined) turnAway(stream, 400);
    else if (!this.#mayLink) turnAway(stream, 503);
    else {
      this.#server.handleUpgrade(request, stream, head, (socket) =>
        this.#cluster.connect(socket, { nodeId: caller["moulin-node"], slot: caller["moulin-slot"] }),
      );
    }
  }

  unlink(): void {
    for (const link of this.#cluster.links) link.close();
  }

  close(): void {
    this.#isClosed = true;
    this.unlink();
  }

  get #mayLink(): boolean {
    return !this.#isClosed && this.#lease.isHeld;
  }

  async #dial({ id, slot, url, secret }: NodeEntry): Promise<void> {
    if (this.#dialling.has(id) || this.#cluster.linkTo(id) || !this.#mayLink) return;
    this.#dialling.add(id);
    const socket = new WebSocket(`${url}${LINK_PATH}`, {
      ...SOCKET_OPTIONS,
      handshakeTimeout: this.#cluster.silenceMs,
      headers: {
        authorization: `Bearer ${secret}`,
        "moulin-link": String(LINK_VERSION),
        "moulin-node": this.#lease.nodeId,
        "moulin-slot": String(this.#lease.slot),
      },
    });
    // At once, since the other node's first frames may come with its answer.
    socket.once("open", () =>
      this.#mayLink ? this.#cluster.connect(socket, { nodeId: id, slot }) : socket.terminate(),
    );
    socket.on("error", () => {});
    await once(socket, "open").catch(() => {});
    this.#dialling.delete(id);
  }
}

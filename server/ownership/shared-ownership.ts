import type { IncomingMessage } from "node:http";
import type { Duplex } from "node:stream";
import { Cluster } from "../cluster/cluster.ts";
import type { Lease, NodeList } from "../cluster/lease.ts";
import { Mesh } from "../cluster/mesh.ts";
import { offerToRunBot, readNodes, removeExpiredNodes, removeNode } from "../cluster/node-store.ts";
import type { Context } from "../context.ts";
import type { NodeStatus } from "../health.ts";
import type { LobbyLocator } from "../relay/router.ts";
import type { Database } from "../store/schema.ts";
import type { Fence } from "../store/writer.ts";
import type { LobbyOwnership, LocalLobbies } from "./ownership.ts";
import { PlacementStore } from "./placement-store.ts";
import { Takeover } from "./takeover.ts";

/** A node among others. At each renewal of its lease, it picks up what they have dropped. */
export class SharedOwnership implements LobbyOwnership {
  readonly cluster: Cluster;
  readonly fence: Fence;
  readonly locator: LobbyLocator;
  #takeover: Takeover | null = null;

  readonly #context: Context;
  readonly #db: Database;
  readonly #lease: Lease;
  readonly #mesh: Mesh;
  #runBot: LocalLobbies["runBot"] = null;
  #isTidying = false;
  #unreachableSinceMs: number | null = null;

  constructor(context: Context, db: Database, lease: Lease) {
    this.#context = context;
    const placements = new PlacementStore(db);
    this.locator = {
      nodeOf: async (lobbyId) => this.#takeover?.locate(lobbyId),
      byCode: (code) => placements.byCode(code),
      byChannel: (channelId) => placements.byChannel(channelId),
      ofUser: (userId) => placements.ofUser(userId),
    };
    this.#db = db;
    this.#lease = lease;
    this.fence = lease.fence;
    this.cluster = new Cluster(context, lease);
    this.#mesh = new Mesh(this.cluster, lease);
  }

  async begin(localLobbies: LocalLobbies): Promise<void> {
    const { log } = this.#context;
    const lease = this.#lease;
    this.#takeover = new Takeover(this.#db, this.cluster, lease, localLobbies);
    this.#runBot = localLobbies.runBot;
    lease.on("renewal", (roster) => {
      void this.#mesh.follow(roster);
      this.#warnOfUnreachable();
      void this.#tidy(roster);
    });
    lease.on("lapse", () => {
      log.warn("This node could not renew its lease in time. Its matches are paused");
      this.#mesh.unlink();
      localLobbies.onLapse();
    });
    lease.on("regain", () => {
      log.info("This node has its lease again");
      localLobbies.onRegain();
    });
    lease.on("loss", () => localLobbies.onLoss());
    void lease.keep();
    // Linked before it serves, or its first players would be unknown to the other nodes.
    await this.#mesh.follow({ nodes: await readNodes(this.#db), readAtMs: 0, isSteady: false });
  }

  problem(): string | null {
    return this.#lease.isHeld
      ? null
      : `the lease has lapsed: ${this.#lease.failure ?? "its renewal is late"}`;
  }

  status(): NodeStatus {
    return { id: this.#lease.nodeId, peers: this.cluster.links.length, unreachable: this.#mesh.unreachable };
  }

  acceptLink(request: IncomingMessage, stream: Duplex, head: Buffer): void {
    this.#mesh.accept(request, stream, head);
  }

  async withdraw(): Promise<void> {
    this.#runBot = null;
    this.#mesh.close();
    await this.#takeover?.close();
  }

  async end(): Promise<void> {
    this.#lease.stop();
    // If this fails, the lease runs out by itself.
    await removeNode(this.#db, this.#lease.nodeId).catch(() => {});
  }

  async #tidy({ nodes, isSteady }: NodeList): Promise<void> {
    if (this.#isTidying) return;
    this.#isTidying = true;
    const { nodeId } = this.#lease;
    try {
      const botNode = nodes.find(({ runsBot }) => runsBot);
      if (botNode?.id === nodeId) {
        this.#runBot?.();
        this.#runBot = null;
      }
      const isReaping = isSteady && nodes.some(({ hasExpired }) => hasExpired);
      for (const node of isReaping ? await removeExpiredNodes(this.#db) : [])
        this.#context.log.warn({ node }, "A node has lost its lease. Its lobbies are being taken over");
      if (this.#runBot !== null && (botNode === undefined || isReaping))
        await offerToRunBot(this.#db, nodeId);
      await this.#takeover?.claimOrphans(1 + this.cluster.links.length);
    } catch {
      // The next renewal tries again, and `/healthz` tells of a database that keeps failing.
    } finally {
      this.#isTidying = false;
    }
  }

  /** A node that died is unreachable only until its lease ends. Any longer is a mistake in the network. */
  #warnOfUnreachable(): void {
    const { limits, log } = this.#context;
    const { unreachable } = this.#mesh;
    const nowMs = performance.now();
    this.#unreachableSinceMs = unreachable.length === 0 ? null : (this.#unreachableSinceMs ?? nowMs);
    if (this.#unreachableSinceMs === null || nowMs - this.#unreachableSinceMs < 2 * limits.leaseMs) return;
    this.#unreachableSinceMs = Number.POSITIVE_INFINITY;
    log.error({ unreachable }, "No link to other nodes. Check each node's HOST, or set its NODE_URL");
  }
}

import { setTimeout as sleep } from "node:timers/promises";
import { type Cluster, HERE, type Node } from "../cluster/cluster.ts";
import type { Lease } from "../cluster/lease.ts";
import { unreachable } from "../cluster/link.ts";
import { type StoredLobbies, takeLobbies } from "../relay/lobby-store.ts";
import type { Database } from "../store/schema.ts";
import { PlacementStore } from "./placement-store.ts";

const LOOK_AGAIN_MS = 150;
/** Less than a client waits for its welcome. */
const PATIENCE_MS = 8000;
const MAX_AT_ONCE = 500;

/** The lobbies that this node runs. */
export interface HeldLobbies {
  runs(lobbyId: string): boolean;
  /** It has ended here, and the database may not know yet. */
  isRemoving(lobbyId: string): boolean;
  /** How many more bytes of lobbies it can load. */
  room(): number;
  takeUp(stored: StoredLobbies): void;
}

/** Finds the node of any lobby. One that has lost its node is taken over by whichever node is asked for it first. */
export class Takeover {
  readonly #placements: PlacementStore;
  readonly #db: Database;
  readonly #cluster: Cluster;
  readonly #lease: Lease;
  readonly #held: HeldLobbies;
  readonly #claims = new Map<string, Promise<void>>();
  /** The database failed while these were claimed, so they may be this node's without it running them. */
  readonly #uncertain = new Set<string>();
  #isClosed = false;

  constructor(db: Database, cluster: Cluster, lease: Lease, held: HeldLobbies) {
    this.#placements = new PlacementStore(db);
    this.#db = db;
    this.#cluster = cluster;
    this.#lease = lease;
    this.#held = held;
  }

  /** Undefined if there is no such lobby. It waits for the lease of a node that has gone silent. */
  async locate(lobbyId: string): Promise<Node | undefined> {
    const untilMs = performance.now() + PATIENCE_MS;
    while (performance.now() < untilMs && this.#mayClaim) {
      const nodeId = await this.#placements.nodeOf(lobbyId);
      if (nodeId === undefined || this.#held.isRemoving(lobbyId)) return undefined;
      if (nodeId === null || nodeId === this.#lease.nodeId) await this.#claim([lobbyId]);
      const node = this.#held.runs(lobbyId) ? HERE : this.#cluster.linkTo(nodeId ?? "");
      if (node !== undefined) return node;
      await sleep(LOOK_AGAIN_MS);
    }
    throw unreachable();
  }

  /** For the lobbies that nobody asks for. Each node takes its share of what is left, at each renewal. */
  async claimOrphans(nodeCount: number): Promise<void> {
    const orphans = await this.#placements.orphans();
    const share = Math.min(MAX_AT_ONCE, Math.ceil(orphans.length / nodeCount));
    const uncertain = [...this.#uncertain];
    this.#uncertain.clear();
    await this.#claim([...uncertain, ...orphans.slice(0, share)]);
  }

  /** Resolves once no lobby is on its way in. */
  async close(): Promise<void> {
    this.#isClosed = true;
    await Promise.allSettled(this.#claims.values());
  }

  get #mayClaim(): boolean {
    return !this.#isClosed && this.#lease.isHeld;
  }

  async #claim(lobbyIds: readonly string[]): Promise<void> {
    const held = this.#held;
    const fresh = lobbyIds.filter((id) => !this.#claims.has(id) && !held.runs(id) && !held.isRemoving(id));
    if (fresh.length > 0 && !this.#isClosed) {
      const claim = this.#load(fresh).finally(() => {
        for (const id of fresh) this.#claims.delete(id);
      });
      for (const id of fresh) this.#claims.set(id, claim);
    }
    await Promise.all(lobbyIds.map((id) => this.#claims.get(id)));
  }

  async #load(lobbyIds: readonly string[]): Promise<void> {
    const claiming = this.#db.transaction().execute(async (transaction) => {
      await this.#lease.fence(transaction);
      const won = await this.#placements.claim(transaction, lobbyIds, this.#lease.nodeId);
      return won.length === 0 ? null : takeLobbies(transaction, this.#held.room(), won);
    });
    const stored = await claiming.catch((error: unknown) => {
      for (const id of lobbyIds) this.#uncertain.add(id);
      throw error;
    });
    if (stored !== null) this.#held.takeUp(stored);
  }
}

import { randomBytes } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { Emitter } from "../../shared/emitter.ts";
import type { Context } from "../context.ts";
import { StartupError } from "../startup-error.ts";
import { causeOf } from "../store/faults.ts";
import type { Database } from "../store/schema.ts";
import { type LeaseStatus, SLOTS } from "./cluster.ts";
import { addNode, type NodeEntry, pinNode, readNodes, renewNode } from "./node-store.ts";

const RENEWALS_PER_LEASE = 10;
/** A node stops this far into its lease, so that it has stopped before any other can think so. */
const TRUSTED_SHARE = 0.8;

export interface NodeList {
  readonly nodes: readonly NodeEntry[];
  readonly readAtMs: number;
  /** This node has been renewing for long enough that any other could have too. False after an outage. */
  readonly isSteady: boolean;
}

interface LeaseEvents {
  renewal: NodeList;
  lapse: undefined;
  /** After a lapse in which no other node took over. */
  regain: undefined;
  /** For good: this node's lobbies are others' now. */
  loss: undefined;
}

/** Two clocks, since one stands still while a machine sleeps and the other can be set back. */
interface Moment {
  readonly monotonicMs: number;
  readonly wallMs: number;
}

const thisMoment = (): Moment => ({ monotonicMs: performance.now(), wallMs: Date.now() });

/** A node's right to run its lobbies: a row in the database, which it must keep renewing. */
export class Lease extends Emitter<LeaseEvents> implements LeaseStatus {
  readonly nodeId: string;
  readonly slot: number;
  /** Whoever shows this has read the database, and so is one of the nodes. */
  readonly secret: string;
  /** Why the last renewal failed, if it did. */
  failure: string | null = null;

  readonly #context: Context;
  readonly #db: Database;
  readonly #stopping = new AbortController();
  /** When the last renewal that worked was asked for. */
  #renewedAt: Moment;
  #steadySinceMs = performance.now();
  #lapseTimer: NodeJS.Timeout | undefined;
  #hasLapsed = false;
  #isLost = false;

  static async take(context: Context, db: Database, url: string): Promise<Lease> {
    const names = { id: randomBytes(6).toString("hex"), secret: randomBytes(24).toString("base64url") };
    for (;;) {
      const taken = new Set((await readNodes(db)).map(({ slot }) => slot));
      const slot = [...Array(SLOTS).keys()].find((each) => !taken.has(each));
      if (slot === undefined) throw new StartupError(`This database already has ${SLOTS} nodes.`);
      const askedAt = thisMoment();
      if (await addNode(db, { ...names, slot, url }, context.limits.leaseMs))
        return new Lease(context, db, { ...names, slot }, askedAt);
    }
  }

  private constructor(
    context: Context,
    db: Database,
    node: Pick<NodeEntry, "id" | "slot" | "secret">,
    at: Moment,
  ) {
    super();
    this.#context = context;
    this.#db = db;
    this.nodeId = node.id;
    this.slot = node.slot;
    this.secret = node.secret;
    this.#renewedAt = at;
  }

  /** Read from the clocks, and not from a flag, because a node that wakes runs any of its timers first. */
  get isHeld(): boolean {
    const { monotonicMs, wallMs } = this.#renewedAt;
    return !this.#isLost && Math.max(performance.now() - monotonicMs, Date.now() - wallMs) < this.#trustedMs;
  }

  get #trustedMs(): number {
    return this.#context.limits.leaseMs * TRUSTED_SHARE;
  }

  /** A transaction that has passed this commits before any other node can take over. */
  readonly fence = async (transaction: Database): Promise<void> => {
    if (await pinNode(transaction, this.nodeId)) return;
    this.#lose();
    throw new Error("Other nodes have taken over from this one.");
  };

  async keep(): Promise<void> {
    const { signal } = this.#stopping;
    while (!signal.aborted) {
      await this.#renew().catch((error: unknown) => {
        this.failure = causeOf(error);
        this.#steadySinceMs = Number.POSITIVE_INFINITY;
      });
      await sleep(this.#context.limits.leaseMs / RENEWALS_PER_LEASE, undefined, { signal }).catch(() => {});
    }
  }

  stop(): void {
    this.#stopping.abort();
    clearTimeout(this.#lapseTimer);
  }

  async #renew(): Promise<void> {
    const { leaseMs } = this.#context.limits;
    const askedAt = thisMoment();
    if (!(await renewNode(this.#db, this.nodeId, leaseMs))) return this.#lose();
    if (this.#stopping.signal.aborted) return;
    const nowMs = performance.now();
    const wasSteady = nowMs - this.#renewedAt.monotonicMs < leaseMs / 2;
    this.#steadySinceMs = wasSteady ? Math.min(this.#steadySinceMs, nowMs) : nowMs;
    if (!this.isHeld) this.#lapse();
    this.#renewedAt = askedAt;
    this.failure = null;
    if (!this.isHeld) return;
    clearTimeout(this.#lapseTimer);
    this.#lapseTimer = setTimeout(() => this.#lapse(), askedAt.monotonicMs + this.#trustedMs - nowMs);
    if (this.#hasLapsed) {
      this.#hasLapsed = false;
      this.emit("regain", undefined);
    }
    const nodes = await readNodes(this.#db);
    const isSteady = nowMs - this.#steadySinceMs >= leaseMs / 2 && performance.now() - nowMs < leaseMs / 2;
    if (!this.#stopping.signal.aborted) this.emit("renewal", { nodes, readAtMs: nowMs, isSteady });
  }

  #lapse(): void {
    if (this.#hasLapsed) return;
    this.#hasLapsed = true;
    this.emit("lapse", undefined);
  }

  #lose(): void {
    if (this.#stopping.signal.aborted) return;
    this.#isLost = true;
    this.stop();
    this.emit("loss", undefined);
  }
}

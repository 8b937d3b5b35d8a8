import { createHash } from "node:crypto";
import type { WebSocket } from "ws";
import { Emitter } from "../../shared/emitter.ts";
import { RelayError } from "../../shared/protocol/errors.ts";
import type { Context } from "../context.ts";
import { problemOf } from "../refusals.ts";
import { Link, type LinkMessage, type Outcome } from "./link.ts";

/** A binary frame names its lobby by a handle, whose remainder by this is the slot of the lobby's node. */
export const SLOTS = 256;
/** A link is given up on well before its node's lease is, so that players are told early. */
const SILENCE_PER_LEASE = 0.3;

export const HERE = "here";
export type Node = Link | typeof HERE;

/** Who this node is among the others. */
export interface LeaseStatus {
  /** Both are null on SQLite, where there are no others. */
  readonly nodeId: string | null;
  readonly slot: number | null;
  /** False while its lease has lapsed: another node may be running its lobbies. */
  readonly isHeld: boolean;
}

/** A function that every node has. Its argument and its result must be plain JSON. */
export interface Procedure<Args, Result> {
  /** On this node, it starts at once. */
  at(node: Node, args: Args): Promise<Result>;
  /** The results of the other nodes, without those that fail. */
  elsewhere(args: Args): Promise<Result[]>;
  /** This node's result first. */
  everywhere(args: Args): Promise<Result[]>;
  /** Waits for nothing. */
  tell(link: Link, args: Args): void;
}

type Handler<Args, Result> = (args: Args, from: Node) => Result | Promise<Result>;

interface ClusterEvents {
  link: Link;
  unlink: Link;
  message: LinkMessage & { readonly link: Link };
}

/** The nodes that this one is linked to, and the calls between them. Alone, every call is a local one. */
export class Cluster extends Emitter<ClusterEvents> {
  readonly leaseStatus: LeaseStatus;
  readonly #context: Context;
  readonly #links = new Map<string, Link>();
  readonly #handlers = new Map<string, Handler<never, unknown>>();

  constructor(context: Context, leaseStatus: LeaseStatus) {
    super();
    this.#context = context;
    this.leaseStatus = leaseStatus;
  }

  get links(): Link[] {
    return [...this.#links.values()];
  }

  get nodes(): Node[] {
    return [HERE, ...this.#links.values()];
  }

  get silenceMs(): number {
    return this.#context.limits.leaseMs * SILENCE_PER_LEASE;
  }

  linkTo(nodeId: string): Link | undefined {
    return this.#links.get(nodeId);
  }

  /** The node that all others pick for this key too, so that what is done about it is done in one place. */
  nodeForChannel(key: string): Node {
    const weigh = (node: Node): Buffer =>
      createHash("sha256")
        .update(`${node === HERE ? this.leaseStatus.nodeId : node.nodeId} ${key}`)
        .digest();
    return this.links.reduce<Node>(
      (best, link) => (weigh(link).compare(weigh(best)) > 0 ? link : best),
      HERE,
    );
  }

  define<Args, Result>(name: string, handler: Handler<Args, Result>): Procedure<Args, Result> {
    this.#handlers.set(name, handler);
    const at = async (node: Node, args: Args): Promise<Result> =>
      node === HERE ? handler(args, HERE) : ((await node.call(name, args)) as Result);
    const elsewhere = async (args: Args): Promise<Result[]> => {
      const outcomes = await Promise.allSettled(this.links.map((link) => at(link, args)));
      return outcomes.flatMap((outcome) => (outcome.status === "fulfilled" ? [outcome.value] : []));
    };
    return {
      at,
      elsewhere,
      async everywhere(args: Args): Promise<Result[]> {
        const [own, others] = await Promise.all([at(HERE, args), elsewhere(args)]);
        return [own, ...others];
      },
      tell: (link, args) => link.tell(name, args),
    };
  }

  /** Takes a socket whose other end has shown itself to be this node. */
  connect(socket: WebSocket, node: Pick<Link, "nodeId" | "slot">): void {
    this.#links.get(node.nodeId)?.close();
    const link = new Link(socket, node, {
      silenceMs: this.silenceMs,
      mayServe: () => this.leaseStatus.isHeld,
      answer: (from, name, args) => this.#answer(from, name, args),
      onParcel: (from, message) => this.emit("message", { ...message, link: from }),
      onClose: (closed) => {
        this.#links.delete(closed.nodeId);
        this.emit("unlink", closed);
      },
    });
    this.#links.set(node.nodeId, link);
    this.emit("link", link);
  }

  async #answer(from: Link, name: string, args: unknown): Promise<Outcome> {
    try {
      const handler = this.#handlers.get(name);
      if (handler === undefined) throw new RelayError("server-error", "The nodes run different versions.");
      return { value: await handler(args as never, from) };
    } catch (error) {
      return { problem: problemOf(error, this.#context.log) };
    }
  }
}

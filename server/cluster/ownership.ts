import type { IncomingMessage } from "node:http";
import type { Duplex } from "node:stream";
import type { Context } from "../context.ts";
import { turnAway } from "../http/upgrade.ts";
import { takeLobbies } from "../relay/lobby-store.ts";
import type { Database } from "../store/schema.ts";
import type { Fence } from "../store/writer.ts";
import { Cluster } from "./cluster.ts";
import type { Holdings, Takeover } from "./takeover.ts";

/** What a node does as its tenure changes. */
export interface LocalLobbies extends Holdings {
  /** Null without Discord credentials. Called once, if this node is the one to run the bot. */
  readonly runBot: (() => void) | null;
  /** Nobody may be served until `onRegain`. */
  onLapse(): void;
  onRegain(): void;
  /** All that the node has in memory is out of date. */
  onLoss(): void;
}

export interface NodeStatus {
  readonly id: string;
  readonly peers: number;
  readonly unreachable: readonly string[];
}

/** How a node comes by its lobbies, and keeps them: alone on SQLite, or on a lease among others. */
export interface LobbyOwnership {
  readonly cluster: Cluster;
  readonly fence: Fence;
  /** Null while every lobby is this node's. */
  readonly takeover: Takeover | null;
  /** Call once every procedure is defined. */
  begin(localLobbies: LocalLobbies): Promise<void>;
  /** Why the lease has lapsed, if it has. */
  problem(): string | null;
  status(): NodeStatus | undefined;
  acceptLink(request: IncomingMessage, stream: Duplex, head: Buffer): void;
  /** Stops answering other nodes, and taking lobbies. */
  withdraw(): Promise<void>;
  /** Frees its lobbies for the others. Call once they are stored. */
  end(): Promise<void>;
}

/** The lock on the data folder keeps any other process out. */
export function soleOwnership(context: Context, db: Database): LobbyOwnership {
  const nothing = async (): Promise<void> => {};
  return {
    cluster: new Cluster(context, { nodeId: null, slot: null, isHeld: true }),
    fence: nothing,
    takeover: null,
    async begin(localLobbies: LocalLobbies): Promise<void> {
      localLobbies.takeUp(
        await db.transaction().execute((transaction) => takeLobbies(transaction, localLobbies.room())),
      );
      localLobbies.runBot?.();
    },
    problem: () => null,
    status: () => undefined,
    acceptLink: (_request, stream) => turnAway(stream, 404),
    withdraw: nothing,
    end: nothing,
  };
}

import type { IncomingMessage } from "node:http";
import type { Duplex } from "node:stream";
import { Cluster } from "../cluster/cluster.ts";
import type { Context } from "../context.ts";
import type { NodeStatus } from "../health.ts";
import { turnAway } from "../http/upgrade.ts";
import { takeLobbies } from "../relay/lobby-store.ts";
import type { LobbyLocator } from "../relay/router.ts";
import type { Database } from "../store/schema.ts";
import type { Fence } from "../store/writer.ts";
import type { HeldLobbies } from "./takeover.ts";

/** What a node does as its lease is lost and regained. */
export interface LocalLobbies extends HeldLobbies {
  /** Null without Discord credentials. Called once, if this node is the one to run the bot. */
  readonly runBot: (() => void) | null;
  /** Nobody may be served until `onRegain`. */
  onLapse(): void;
  onRegain(): void;
  /** All that the node has in memory is out of date. */
  onLoss(): void;
}

/** How a node comes by its lobbies, and keeps them: alone on SQLite, or on a lease among others. */
export interface LobbyOwnership {
  readonly cluster: Cluster;
  readonly fence: Fence;
  readonly locator: LobbyLocator;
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
  const notFound = async (): Promise<undefined> => undefined;
  return {
    cluster: new Cluster(context, { nodeId: null, slot: null, isHeld: true }),
    fence: nothing,
    locator: { nodeOf: notFound, byCode: notFound, byChannel: notFound, ofUser: async () => [] },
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

import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { answerUnavailable } from "./http/refusal.ts";
import { turnAway, WebSocketOnlyRequest } from "./http/upgrade.ts";
import { type RunningNode, startNode } from "./node.ts";
import { localUrl, type Settings } from "./settings/settings.ts";
import { explainListenError } from "./startup-error.ts";
import type { Surroundings } from "./wiring.ts";

const REJOIN_MS = 1000;
/** Longer than proxies keep an idle connection, so that none sends a request down one that is just being closed. */
const KEEP_ALIVE_MS = 95_000;

export interface App {
  /** The local address. */
  readonly url: string;
  /** Resolves to whether all is stored. The storage is the caller's to close. */
  close(): Promise<boolean>;
}

async function listen({ host, port }: Settings): Promise<Server> {
  const http = createServer({
    keepAliveTimeout: KEEP_ALIVE_MS,
    IncomingMessage: WebSocketOnlyRequest,
  }).listen(port, host);
  await once(http, "listening").catch((error: unknown) => {
    throw explainListenError(error, `${host}:${port}`, "PORT");
  });
  return http;
}

/** Holds the port. A node that others have taken over from is thrown away whole, and a new one takes its place. */
export async function startApp(settings: Settings, surroundings: Surroundings): Promise<App> {
  const { log } = surroundings;
  const http = await listen(settings);
  const { port } = http.address() as AddressInfo;
  let node: RunningNode | null = null;
  let rejoining = Promise.resolve();
  let isClosed = false;
  http.on("request", (request, response) =>
    node ? node.site(request, response) : answerUnavailable(response),
  );
  http.on("upgrade", (request, stream, head) =>
    node ? node.upgrade(request, stream, head) : turnAway(stream, 503),
  );

  async function start(): Promise<void> {
    const started = await startNode({ ...settings, port }, surroundings);
    node = started;
    void started.lost.then(() => {
      if (!isClosed) rejoining = rejoin(started);
    });
  }

  async function rejoin(lost: RunningNode): Promise<void> {
    log.warn("Other nodes have taken over from this one. It joins them afresh");
    node = null;
    await lost.close();
    while (node === null && !isClosed) {
      await start().catch((error: unknown) => {
        log.error({ err: error }, "Could not join the other nodes; trying again");
        return sleep(REJOIN_MS);
      });
    }
  }

  await start().catch((error: unknown) => {
    http.close();
    throw error;
  });
  return {
    url: localUrl(settings.host, port),
    async close(): Promise<boolean> {
      isClosed = true;
      http.close();
      await rejoining;
      const closing = node?.close();
      node = null;
      const isStored = (await closing) ?? true;
      http.closeAllConnections();
      return isStored;
    },
  };
}

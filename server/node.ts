import type { IncomingMessage, RequestListener } from "node:http";
import type { Duplex } from "node:stream";
import { repeat } from "../shared/clock.ts";
import { PROTOCOL_VERSION } from "../shared/protocol/messages.ts";
import { Lease } from "./cluster/lease.ts";
import { LINK_PATH } from "./cluster/mesh.ts";
import type { Health } from "./health.ts";
import { createSite } from "./http/site.ts";
import { turnAway } from "./http/upgrade.ts";
import { type LobbyOwnership, soleOwnership } from "./ownership/ownership.ts";
import { SharedOwnership } from "./ownership/shared-ownership.ts";
import { VERSION } from "./paths.ts";
import { nodeUrlOf, type Settings } from "./settings/settings.ts";
import { loadBot, type Parts, type Surroundings, wire } from "./wiring.ts";

const SWEEP_MS = 250;
const PURGE_MS = 60_000;

export interface RunningNode {
  readonly site: RequestListener;
  /** Resolves if other nodes take over from this one, which must then be closed. */
  readonly lost: Promise<void>;
  upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): void;
  /** Resolves to whether all is stored. */
  close(): Promise<boolean>;
}

async function takeOwnership(
  settings: Settings,
  { storage: { db, sharing }, clock, log }: Surroundings,
): Promise<LobbyOwnership> {
  const context = { clock, log, limits: settings.limits };
  if (sharing === null) return soleOwnership(context, db);
  const url = nodeUrlOf(settings, sharing.localAddress);
  return new SharedOwnership(context, db, await Lease.take(context, sharing.leaseDb, url));
}

/** One life of a node, from taking its lobbies to handing them on. */
export async function startNode(settings: Settings, surroundings: Surroundings): Promise<RunningNode> {
  const { storage, clock, log } = surroundings;
  const { discord, activityDir, adminKey } = settings;
  // Loaded only where the settings ask for them, to save memory, and before there is a lease to keep up.
  const botModule = discord && (await loadBot());
  const metricsModule = adminKey === null ? null : await import("./http/metrics.ts");
  const ownActivity =
    activityDir === null ? null : await (await import("./http/own-activity.ts")).openOwnActivity(activityDir);
  const ownership = await takeOwnership(settings, surroundings);
  const { leaseStatus } = ownership.cluster;
  const parts = wire(settings, surroundings, ownership, ownActivity, botModule);
  surroundings.onWired?.(parts);
  const { writer, gameNights, pictures, startBot } = parts;
  const { lobbies, sockets } = parts.relay;
  let bot: ReturnType<NonNullable<Parts["startBot"]>> | null = null;
  let isClosed = false;

  function health(): Health {
    const problem = writer.problem ?? storage.recentFault() ?? ownership.problem();
    return {
      ok: problem === null,
      version: VERSION,
      protocol: PROTOCOL_VERSION,
      storage: problem === null ? { state: "ok" } : { state: "failing", problem },
      node: ownership.status(),
      bot: bot?.status() ?? { state: startBot ? "standby" : "off" },
      lobbies: lobbies.directory.size,
      matches: gameNights.runningMatches,
      sockets: sockets.size,
      backlogBytes: lobbies.backlog.bytes,
    };
  }

  function purge(): void {
    parts
      .purge()
      .catch((err: unknown) => isClosed || log.error({ err }, "Could not remove what has expired"));
  }
  // Without the lease nobody could come back, so nobody's time runs out.
  const timers = [
    repeat(clock, SWEEP_MS, () => leaseStatus.isHeld && parts.sweep()),
    repeat(clock, PURGE_MS, purge),
  ];

  let announceLoss = (): void => {};
  const lost = new Promise<void>((resolve) => {
    announceLoss = resolve;
  });
  async function close(): Promise<boolean> {
    isClosed = true;
    for (const stopTimer of timers) stopTimer();
    const [matches, partings, links] = [gameNights.close(), sockets.close(), ownership.withdraw()];
    bot?.close();
    const threads = Promise.all([pictures.close(), parts.fileChecker.close()]);
    await Promise.all([matches, links]);
    lobbies.changeTracker.noteMailboxes();
    const isStored = await writer.flush();
    writer.close();
    await threads;
    await Promise.all([ownership.end(), partings]);
    return isStored;
  }

  try {
    await parts.load();
    await ownership.begin({
      runs: (lobbyId) => lobbies.directory.byId(lobbyId) !== undefined,
      isRemoving: (lobbyId) => lobbies.changeTracker.isRemoving(lobbyId),
      room: () => lobbies.memory.loadable,
      takeUp: (stored) => lobbies.takeUp(stored),
      runBot:
        startBot &&
        ((): void => {
          bot = startBot();
        }),
      onLapse(): void {
        sockets.dropAll();
        gameNights.regroup();
      },
      onRegain: () => lobbies.renewGrace(),
      onLoss(): void {
        writer.close();
        announceLoss();
      },
    });
  } catch (error) {
    await close();
    throw error;
  }
  purge();

  const metrics = adminKey && metricsModule ? metricsModule.serveMetrics(adminKey, health, log) : null;
  return {
    site: createSite({
      ...parts.routes,
      log,
      health,
      metrics: metrics?.route ?? null,
      hasAdminKey: adminKey !== null,
      mayServe: () => leaseStatus.isHeld,
    }),
    lost,
    close,
    upgrade(request, stream, head): void {
      if (request.url === LINK_PATH) ownership.acceptLink(request, stream, head);
      else if (ownActivity?.upgrade && request.url?.split("?")[0] !== "/ws")
        ownActivity.upgrade(request, stream, head);
      else if (!leaseStatus.isHeld) turnAway(stream, 503);
      else {
        metrics?.watchSocket(request.socket);
        sockets.upgrade(request, stream, head);
      }
    },
  };
}

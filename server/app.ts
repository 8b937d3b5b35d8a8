// The composition root: every part is made here, and handed what it needs.
import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import type { Logger } from "pino";
import { startBot } from "../bot/bot.ts";
import type { Clock } from "../shared/clock.ts";
import { games as builtInGames, type Games } from "../shared/games/registry.ts";
import { PROTOCOL_VERSION } from "../shared/protocol/messages.ts";
import { ourActivity, ownActivity, readGameName } from "./http/activity.ts";
import { adminRoutes } from "./http/admin.ts";
import { apiRoutes } from "./http/api.ts";
import { createSite } from "./http/site.ts";
import { SignIn } from "./identity/sign-in.ts";
import { createDesk } from "./launch/desk.ts";
import { Launches } from "./launch/launches.ts";
import { Library } from "./library/library.ts";
import { Saves } from "./matches/saves.ts";
import { Tables } from "./matches/tables.ts";
import { VERSION } from "./paths.ts";
import { Invitations } from "./relay/invitations.ts";
import { Lobbies } from "./relay/lobbies.ts";
import { Sessions } from "./relay/sessions.ts";
import { SocketServer } from "./relay/socket-server.ts";
import { localUrl, type Settings } from "./settings/settings.ts";
import { explainListenError } from "./startup-error.ts";
import { cardStore } from "./store/card-store.ts";
import { CredentialStore } from "./store/credential-store.ts";
import { fileStore } from "./store/file-store.ts";
import { LobbyStore } from "./store/lobby-store.ts";
import { PublishedStore } from "./store/published-store.ts";
import { SaveStore } from "./store/save-store.ts";
import type { Database } from "./store/schema.ts";

const SWEEP_MS = 250;
const PURGE_MS = 60_000;

export interface Surroundings {
  readonly db: Database;
  readonly clock: Clock;
  readonly log: Logger;
  readonly games?: Games;
}

export interface App {
  /** The local address. */
  readonly url: string;
  /** Resolves once all is stored. The database is the caller's to close. */
  close(): Promise<void>;
}

async function listen({ host, port }: Settings): Promise<Server> {
  const http = createServer().listen(port, host);
  await once(http, "listening").catch((error: unknown) => {
    throw explainListenError(error, `${host}:${port}`, "PORT");
  });
  return http;
}

export async function startApp(settings: Settings, surroundings: Surroundings): Promise<App> {
  const { db, clock, log, games = builtInGames } = surroundings;
  const { discord, allowGuests, cdnUrl, adminKey, activityDir } = settings;
  const ownGameName = activityDir === null ? null : readGameName(activityDir);
  const offersGames = ownGameName === null;
  const context = { clock, log, limits: settings.limits };
  const lobbies = new Lobbies(context, new LobbyStore(db));
  await lobbies.load();

  // Nothing is written before this, so a second start on the same port leaves the first one's data alone.
  const http = await listen(settings);
  const url = localUrl(settings.host, (http.address() as AddressInfo).port);
  const publicUrl = settings.publicUrl ?? url;

  const credentials = new CredentialStore(db, clock);
  const sessions = new Sessions(context, lobbies);
  const launches = new Launches(context, lobbies, offersGames);
  const invitations = new Invitations(context, lobbies, sessions);
  const signIn = new SignIn(context, settings, credentials, launches);
  const saveStore = new SaveStore(db, clock);
  const saves = new Saves(context, saveStore);
  const library = new Library(context, new PublishedStore(db));
  const tables = new Tables({ context, lobbies, games, saves, library, files: fileStore(db) });
  const sockets = new SocketServer(http, {
    context,
    lobbies,
    sessions,
    invitations,
    matches: tables,
    authenticate: (token) => signIn.identify(token),
    launch: (peer) => launches.arrive(peer),
  });
  const desk = createDesk({
    context,
    lobbies,
    sessions,
    launches,
    tables,
    library,
    credentials,
    publicUrl,
    ownGameName,
  });
  const bot =
    discord && startBot({ ...discord, cdnUrl, offersGames }, { desk, store: cardStore(db), clock, log });

  const lobbyCapacity = Math.min(settings.limits.discordCapacity, settings.limits.maxCapacity);
  const config = { clientId: discord?.clientId ?? null, allowGuests, lobbyCapacity, cdnUrl, publicUrl };
  const admin = adminKey === null ? [] : [adminRoutes(adminKey, { context, lobbies, credentials, library })];
  const api = [...admin, apiRoutes(config, signIn, log)];
  const activity = activityDir === null ? ourActivity(cdnUrl) : ownActivity(activityDir);
  const health = (): object => ({
    ok: true,
    version: VERSION,
    protocol: PROTOCOL_VERSION,
    bot: bot?.status() ?? { state: "off" },
    lobbies: lobbies.directory.size,
    matches: tables.runningMatches,
    sockets: sockets.size,
    backlogBytes: lobbies.backlog.bytes,
  });
  http.on("request", createSite({ api, activity, health }));

  const timers = [
    setInterval(() => {
      lobbies.sweep();
      launches.sweep();
      invitations.sweep();
    }, SWEEP_MS),
    setInterval(() => {
      Promise.all([credentials.removeExpired(), saveStore.removeExpired(), library.removeExpired()]).catch(
        (err: unknown) => log.error({ err }, "Could not remove what has expired"),
      );
    }, PURGE_MS),
  ];

  return {
    url,
    async close(): Promise<void> {
      for (const timer of timers) clearInterval(timer);
      http.close();
      await Promise.all([tables.close(), bot?.close(), sockets.close()]);
      http.closeAllConnections();
      await lobbies.flush();
    },
  };
}

// The composition root: every part of a node is made here, and handed what it needs.

import type { Logger } from "pino";
import type { Bot } from "../bot/bot.ts";
import type { Clock } from "../shared/clock.ts";
import type { Games } from "../shared/games/registry.ts";
import { adminRoutes } from "./api/admin.ts";
import { apiRoutes } from "./api/public.ts";
import { createBotApi } from "./bot-api/bot-api.ts";
import { cardStore } from "./bot-api/card-store.ts";
import { ReplicatedStore } from "./cluster/replicated-store.ts";
import { CpuShares } from "./cpu.ts";
import { Daily } from "./daily/daily.ts";
import { dailyLobbies } from "./daily/lobbies.ts";
import { dailyFeature } from "./daily/requests.ts";
import { DailyStore } from "./daily/store.ts";
import { Downloads } from "./downloads/downloads.ts";
import { downloadsApi, downloadsRoute } from "./downloads/routes.ts";
import { emoteFeature } from "./emotes/requests.ts";
import { answerFeature, featureFor } from "./feature.ts";
import { FileChecker } from "./files/checker.ts";
import { fileStore } from "./files/store.ts";
import { GameNightRequests } from "./game-night/requests.ts";
import { gameRoutes } from "./games/routes.ts";
import { Access } from "./guild-settings/access.ts";
import { GuildSettingsCache } from "./guild-settings/cache.ts";
import { GuildSettingsStore, postStore } from "./guild-settings/store.ts";
import { ourActivity } from "./http/activity.ts";
import type { OwnActivity } from "./http/own-activity.ts";
import type { Routes } from "./http/site.ts";
import { Channels } from "./launch/channels.ts";
import { Guilds } from "./launch/guilds.ts";
import { Launches } from "./launch/launches.ts";
import { Library } from "./library/library.ts";
import { libraryFeature } from "./library/requests.ts";
import { PublishedStore } from "./library/store.ts";
import { JournalStore } from "./matches/journal-store.ts";
import { Journals } from "./matches/journals.ts";
import { ownScopeFeature } from "./own-scope.ts";
import type { LobbyOwnership } from "./ownership/ownership.ts";
import { PictureRenderer } from "./pictures/renderer.ts";
import { powersFeature } from "./powers.ts";
import { privacySections } from "./privacy/page.ts";
import { Privacy } from "./privacy/privacy.ts";
import { privacyApi, privacyPageRoute } from "./privacy/routes.ts";
import { obstaclesIn } from "./records/claims.ts";
import { Records } from "./records/records.ts";
import { recordsFeature } from "./records/requests.ts";
import { RecordStore } from "./records/store.ts";
import { recordsRecorder } from "./records/writes.ts";
import type { EntryRules } from "./relay/admission.ts";
import { LobbyStore } from "./relay/lobby-store.ts";
import type { ModeratorCheck } from "./relay/moderation.ts";
import { createRelay, type Relay } from "./relay/relay.ts";
import { ReplayQuota } from "./replays/quota.ts";
import { replayFeature } from "./replays/requests.ts";
import { ReplayStore } from "./replays/store.ts";
import { Saves } from "./saves/saves.ts";
import { SaveStore } from "./saves/store.ts";
import { localUrl, type Settings } from "./settings/settings.ts";
import { CredentialStore } from "./sign-in/credential-store.ts";
import { SignIn } from "./sign-in/sign-in.ts";
import type { Storage } from "./store/storage.ts";
import { Writer } from "./store/writer.ts";

export interface Surroundings {
  readonly storage: Storage;
  readonly clock: Clock;
  readonly log: Logger;
  readonly games: Games;
  /** For a tool that runs the server, such as `moulin dev`. */
  onWired?(parts: Parts): void;
}

/** What server/node.ts needs to run a node. */
export interface Parts {
  readonly writer: Writer;
  readonly relay: Relay;
  readonly gameNights: GameNightRequests;
  readonly pictures: PictureRenderer;
  readonly fileChecker: FileChecker;
  readonly routes: Routes;
  /** Null without Discord credentials. */
  readonly startBot: (() => Bot) | null;
  load(): Promise<unknown>;
  /** Does what has fallen due in memory. */
  sweep(): void;
  /** Removes what has expired from the database. */
  purge(): Promise<unknown>;
}

type BotModule = typeof import("../bot/bot.ts");

/** On demand, because discord.js takes 10 MB of the heap. */
export const loadBot = (): Promise<BotModule> => import("../bot/bot.ts");

/** `settings.port` is the one that is being listened on. */
export function wire(
  settings: Settings,
  surroundings: Surroundings,
  ownership: LobbyOwnership,
  ownActivity: OwnActivity | null,
  botModule: BotModule | null,
): Parts {
  const { storage, clock, log, games } = surroundings;
  const { db } = storage;
  const { discord, allowGuests, cdnUrl, adminKey, limits } = settings;
  const ownGameName = ownActivity?.name ?? null;
  const offersGames = ownGameName === null;
  const publicUrl = settings.publicUrl ?? localUrl(settings.host, settings.port);
  const context = { clock, log, limits };

  const { cluster } = ownership;
  const { leaseStatus } = cluster;
  const writer = new Writer(db, log, ownership.fence);
  const replication = { clock, cluster, writer, store: new ReplicatedStore(db) };
  const guildSettings = new GuildSettingsCache(cluster, new GuildSettingsStore(db), games);
  const access = new Access({
    allowedGuilds: settings.allowedGuilds,
    settings: guildSettings,
    db,
    parentOf: (channelId) => guilds.parentOf(channelId),
  });
  const isModerator: ModeratorCheck = (origin, userId) => guilds.isModerator(origin, userId);
  // Only in Moulin's own lobbies from Discord: a developer's game may use the lock to close a running match.
  const overrulesHost: EntryRules["overrulesHost"] = async ({ lingers, locked, bannedIds, origin }, userId) =>
    offersGames && lingers && (locked || bannedIds.includes(userId)) && isModerator(origin, userId);
  const relay = createRelay(
    context,
    ownership.locator,
    { lobbyStore: new LobbyStore(db, leaseStatus.nodeId), replication },
    {
      authenticate: (token) => signIn.holderOf(token),
      checkUser: ({ user, origin }) => access.requireUser(user.id, origin),
      checkEntry: (origin, lobby) => access.requireEntry(origin, lobby),
      isModerator,
      overrulesHost,
      launch: (peer): Promise<void> => launches.arrive(peer),
      onWelcome(peer): void {
        launches.desktop.welcome(peer);
        void guilds.tellVoice(peer);
      },
      matches: {
        request: (lobby, peer, body): Promise<unknown> =>
          featureFor(features, body)?.answer(peer, body, lobby) ?? gameNights.answer(lobby, peer, body),
        feature: (peer, body): Promise<unknown> => answerFeature(features, peer, body),
        frame: (lobby, peer, data): void => gameNights.receiveFrame(lobby, peer, data),
      },
    },
  );
  const { lobbies } = relay;

  const credentials = new CredentialStore(db, clock);
  const channels = new Channels(context, replication, relay, access, offersGames ? games : null);
  const guilds: Guilds = new Guilds(cluster, relay.sessions);
  const downloads = new Downloads(clock, cluster);
  const launches = new Launches(replication, relay, channels);
  const signIn: SignIn = new SignIn(settings, {
    context,
    credentials,
    launches,
    sessions: relay.sessions,
    access,
  });
  const saves = new Saves(new SaveStore(db), writer);
  const daily = new Daily(clock, games, new DailyStore(db), writer);
  const cpu = new CpuShares();
  const fileChecker = new FileChecker(cpu, games);
  const openDaily = dailyLobbies(clock, games, relay, access);
  const journalStore = new JournalStore(db);
  const journals = new Journals(context, journalStore, writer, [recordsRecorder(db, games), daily.record]);
  const quota = new ReplayQuota(context, db, journalStore);
  const library = new Library(context, new PublishedStore(db));
  const records = new Records(clock, new RecordStore(db, games.ids), guilds);
  const features = [
    libraryFeature({ library, games, checker: fileChecker, isModerator }),
    powersFeature(isModerator),
    ownScopeFeature,
    recordsFeature(records, games),
    emoteFeature(clock),
    replayFeature(new ReplayStore(db), guilds),
    ...(offersGames ? [dailyFeature(daily, openDaily)] : []),
  ];
  const gameNights = new GameNightRequests({
    context,
    cluster,
    router: relay.router,
    lobbies,
    games,
    saves,
    journals,
    cpu,
    fileChecker,
    files: fileStore(db),
    preset: daily,
    disabledGames: (origin) => guildSettings.disabledGames(origin),
    readPublished: (origin, id) => library.read(origin, id),
    findUnranked: obstaclesIn,
    // The next result, or the next purge, makes up for a failure.
    onResultStored: ({ head }) => void quota.noteStored(head).catch(() => {}),
  });
  guildSettings.on("change", (guildId) => gameNights.nights.recheckGames(guildId));
  const privacy = new Privacy({
    context,
    games,
    storage,
    cluster,
    relay,
    launches,
    downloads,
    gameNights,
    saves,
    publicUrl,
  });
  const sections = privacySections.bind(null, settings);
  const botApi = createBotApi({
    context,
    cluster,
    relay,
    channels,
    launches,
    gameNights,
    library,
    credentials,
    privacy,
    guilds,
    guildSettings,
    access,
    overrulesHost,
    fileChecker,
    records,
    daily: {
      open: openDaily,
      board: (place, userId) => daily.board(place, userId),
      digest: (guildId, today) => daily.digest(guildId, today),
    },
    publicUrl,
    ownGameName,
  });
  const pictures = new PictureRenderer(journalStore, games, log);

  const lobbyCapacity = Math.min(limits.discordCapacity, limits.maxCapacity);
  const config = { clientId: discord?.clientId ?? null, allowGuests, lobbyCapacity, cdnUrl, publicUrl };
  const admin =
    adminKey === null
      ? []
      : [adminRoutes(adminKey, { context, relay, credentials, signIn, library, privacy })];
  const api = [
    ...admin,
    downloadsApi(downloads, signIn, log),
    apiRoutes(config, signIn, guilds, privacyApi(sections, signIn, privacy), log),
  ];
  const activity = ownActivity ? [ownActivity.pages] : [ourActivity(cdnUrl), gameRoutes(games, cdnUrl)];
  // A built Activity may bring its own privacy page. A dev server answers every path, so it comes last.
  const ownPages = [privacyPageRoute(sections), downloadsRoute(downloads)];
  const botSurroundings = {
    api: botApi,
    games,
    pictures,
    store: cardStore(db),
    posts: postStore(db),
    clock,
    log,
    isOnDuty: (): boolean => leaseStatus.isHeld,
  };

  return {
    writer,
    relay,
    gameNights,
    pictures,
    fileChecker,
    routes: {
      publicUrl,
      api,
      documents: Object.assign({}, ...games.all.map(({ documents }) => documents)),
      pages: ownActivity?.upgrade ? [...ownPages, ...activity] : [...activity, ...ownPages],
    },
    startBot:
      discord &&
      botModule &&
      ((): Bot => botModule.startBot({ ...discord, cdnUrl, offersGames }, botSurroundings)),
    load: () => Promise.all([relay.load(), launches.load(), guildSettings.load()]),
    sweep(): void {
      for (const part of [relay, launches, downloads, gameNights, signIn, cpu]) part.sweep();
    },
    async purge(): Promise<void> {
      await privacy.forgetLapsedGuests();
      await Promise.all([
        ...[credentials, library, daily].map((part) => part.removeExpired()),
        replication.store.removeExpiredBy(clock.now()),
        privacy.forgetServers(settings.serverDataDays),
        journals.removeOlderThan(settings.matchLogDays),
      ]);
      // Drops what any node has erased, and picks up a change that this one missed.
      await guildSettings.load();
      await quota.purge();
      await storage.compact({ hasErased: false, isIdle: gameNights.runningMatches === 0 });
    },
  };
}

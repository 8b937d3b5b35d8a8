import type {
  BotApi,
  DailyApi,
  GuildSettingsApi,
  GuildsApi,
  LibraryApi,
  LobbySummary,
  Place,
  RecordsApi,
} from "../../shared/bot-api.ts";
import type { BroughtFile } from "../../shared/files/format.ts";
import type { GameId } from "../../shared/games/contract.ts";
import type { PrivacyApi } from "../../shared/privacy.ts";
import { RelayError } from "../../shared/protocol/errors.ts";
import type { Role, User } from "../../shared/protocol/lobby.ts";
import type { Cluster } from "../cluster/cluster.ts";
import type { Context } from "../context.ts";
import type { FileChecker } from "../files/checker.ts";
import type { GameNightRequests } from "../game-night/requests.ts";
import type { Access } from "../guild-settings/access.ts";
import type { Channels } from "../launch/channels.ts";
import type { Launches } from "../launch/launches.ts";
import type { EntryRules } from "../relay/admission.ts";
import type { Lobby } from "../relay/lobby.ts";
import type { Relay } from "../relay/relay.ts";
import { requireOwner } from "../relay/rules.ts";
import type { CredentialStore } from "../sign-in/credential-store.ts";
import { currentLobby } from "./current-lobby.ts";
import { desktopApi } from "./desktop.ts";
import { watchLobbies } from "./lobby-changes.ts";
import { summaryOf } from "./summary.ts";

interface BotApiParts extends Pick<EntryRules, "overrulesHost"> {
  readonly context: Context;
  readonly cluster: Cluster;
  readonly relay: Relay;
  readonly channels: Channels;
  readonly launches: Launches;
  readonly gameNights: GameNightRequests;
  readonly fileChecker: FileChecker;
  readonly library: LibraryApi;
  readonly records: RecordsApi;
  readonly daily: DailyApi;
  readonly privacy: PrivacyApi;
  readonly guilds: GuildsApi;
  readonly guildSettings: GuildSettingsApi;
  readonly access: Access;
  readonly credentials: CredentialStore;
  readonly publicUrl: string;
  /** Set when the Activity is a developer's own game. */
  readonly ownGameName: string | null;
}

interface Opening {
  readonly host: User | null;
  readonly place: Place;
  readonly gameId: GameId | null;
  readonly file?: BroughtFile;
}

interface Arrival {
  readonly userId: string;
  readonly place: Place;
  readonly role: Role;
}

/** A lobby that was made through the library or the admin routes is not a channel's, and is never listed. */
function isIn({ origin, lingers }: Lobby, { guildId, channelId }: Place): boolean {
  if (!lingers || origin.channelId === null) return false;
  return guildId === null ? origin.channelId === channelId : origin.guildId === guildId;
}

/** On the node that answers for the channel, so that the bot's own node does not get every lobby. */
function opener(parts: BotApiParts): BotApi["open"] {
  const { context, cluster, channels, gameNights, access, ownGameName } = parts;
  const { lobbies, router } = parts.relay;
  const hostedHere = (hostId: string): { id: string; createdAt: number; isEmpty: boolean }[] =>
    [...lobbies.directory.all()]
      .filter(({ owner }) => owner.id === hostId)
      .map(({ id, createdAt, members }) => ({ id, createdAt, isEmpty: members.size === 0 }));
  const hosted = cluster.define("hosted lobbies", hostedHere);
  const endIfEmpty = router.define("end if empty", (lobby, _: null) => {
    if (lobby.members.size === 0) lobbies.end(lobby, "idle");
  });
  const open = cluster.define("open lobby", async ({ host, place, gameId, file }: Opening) => {
    if (gameId !== null) access.requireGame(place, gameId);
    const theirs = host ? [...(await hosted.elsewhere(host.id)).flat(), ...hostedHere(host.id)] : [];
    if (theirs.length >= context.limits.lobbiesPerUser) {
      // Their oldest empty lobby makes way, since its card may be far up some other channel.
      const unused = theirs.sort((a, b) => a.createdAt - b.createdAt).find(({ isEmpty }) => isEmpty);
      if (unused === undefined) throw new RelayError("too-many-lobbies", "You host too many lobbies.");
      endIfEmpty(unused.id, null).catch(() => {});
    }
    const lobby = await channels.open(host, place, gameId);
    if (file !== undefined) await gameNights.attach(lobby, lobby.owner.id, file);
    await lobbies.changeTracker.confirm(lobby);
    return summaryOf(lobby, ownGameName);
  });
  return (host, place, gameId, file) =>
    open.at(cluster.nodeForChannel(place.channelId), { host, place, gameId, file });
}

export function createBotApi(parts: BotApiParts): BotApi {
  const { context, cluster, channels, launches, library, credentials, access, publicUrl } = parts;
  const { clock, limits } = context;
  const { lobbies, router } = parts.relay;
  const summarise = (lobby: Lobby): LobbySummary => summaryOf(lobby, parts.ownGameName);
  // `/invite` can post a card for a lobby from outside Discord too, and the bot asks for each lobby that has a card.
  const askedFor = new WeakSet<Lobby>();
  const mayHaveCard = (lobby: Lobby): boolean => lobby.origin.channelId !== null || askedFor.has(lobby);
  const describe = router.define<null, LobbySummary>("describe", (lobby) => {
    askedFor.add(lobby);
    return summarise(lobby);
  });
  const list = cluster.define("list", (place: Place) =>
    [...lobbies.directory.all()].filter((lobby) => isIn(lobby, place)).map(summarise),
  );
  const checkEntry = router.define("check entry", async (lobby, { userId, place, role }: Arrival) => {
    if (!lobby.members.has(userId)) await access.requireEntry(place, lobby);
    const seatsElsewhere = await router.countSeatsElsewhere(userId);
    const isModerator = await parts.overrulesHost(lobby, userId);
    lobbies.checkEntry(lobby, userId, { role, seatsElsewhere, isModerator });
  });
  const inviteTo = router.define("invite to", (lobby, channelId: string) =>
    channels.bind(lobby, channelId, true),
  );
  const end = router.define("end", (lobby, { id, isModerator }: Parameters<BotApi["end"]>[0]) => {
    if (!isModerator) requireOwner(lobby, id);
    lobbies.endBy(lobby, id);
    return lobbies.changeTracker.confirm(lobby);
  });
  return {
    library,
    records: parts.records,
    daily: parts.daily,
    desktop: desktopApi(parts, checkEntry),
    privacy: parts.privacy,
    guilds: parts.guilds,
    guildSettings: parts.guildSettings,
    access,
    identifyFile: (userId, gameIds, bytes) => parts.fileChecker.identify(userId, gameIds, bytes),
    open: opener(parts),
    watch: watchLobbies(cluster, lobbies, summarise, mayHaveCard),
    lobbyToInviteTo: currentLobby(parts, summarise),
    inviteTo: (channelId, lobbyId) => inviteTo(lobbyId, channelId),
    expectInChannel: (user, channelId) => launches.intend(user, null, channelId),
    noteInstance: (userId, instanceId) => launches.noteInstance(userId, instanceId),
    isStillExpected: (userId) => launches.isStillExpected(userId),
    channelLobby: async (user, place) => describe(await channels.lobbyOf(place, user), null),
    end: (user, lobbyId) => end(lobbyId, user),
    list: async (place) =>
      (await list.everywhere(place))
        .flat()
        .sort((a, b) => a.createdAt - b.createdAt)
        .reverse(),

    find: (lobbyId) =>
      describe(lobbyId, null).catch((error: unknown) => {
        if (error instanceof RelayError && error.code === "lobby-not-found") return undefined;
        throw error;
      }),

    async findByCode(userId: string, code: string): Promise<{ lobby: LobbySummary; role: Role }> {
      const { lobbyId, role } = await router.byCode(code, { userId, isGuest: false });
      const lobby = await describe(lobbyId, null);
      // On the way to the Activity, the bot may show the players' code.
      if (role === "spectator" && !lobby.isDesktop)
        throw new RelayError("lobby-not-found", "That code is for spectators.");
      return { lobby, role };
    },

    async expect(user: User, lobbyId: string, place: Place, role: Role): Promise<void> {
      await checkEntry(lobbyId, { userId: user.id, place, role });
      // Noted even for someone connected, because the click may also open the Activity on another device.
      await launches.intend(user, { lobbyId, role }, place.channelId);
      await launches.push(user.id, lobbyId, role);
    },

    async browserLink(
      user: User,
      lobbyId: string,
      place: Place,
      role: Role,
    ): Promise<{ url: string; expiresAt: number }> {
      const expiresAt = clock.now() + limits.linkMs;
      const secret = await credentials.issue(
        role === "player" ? "link" : "spectator-link",
        { user, via: "link", origin: place, lobbyId },
        limits.linkMs,
      );
      return { url: `${publicUrl}/#link=${secret}`, expiresAt };
    },
  };
}

import { setMaxListeners } from "node:events";
import {
  type ChannelType,
  type Client,
  Events,
  GatewayDispatchEvents,
  type GatewayInteractionCreateDispatchData,
  LimitedCollection,
  REST,
  Routes,
} from "discord.js";
import type { Logger } from "pino";
import type { BotApi, CardStore, PictureApi, PostStore } from "../shared/bot-api.ts";
import type { Clock } from "../shared/clock.ts";
import type { Games } from "../shared/games/registry.ts";
import { offersVoice } from "./actions/voice.ts";
import { CardUpdater } from "./cards/updater.ts";
import { registerCommands } from "./commands.ts";
import { stayConnected } from "./gateway.ts";
import { THREADS } from "./interaction.ts";
import type { BotParts } from "./parts.ts";
import { Posts } from "./posts/posts.ts";
import { restOptions } from "./rest.ts";
import { type BotStatus, retry } from "./retry.ts";
import { route } from "./router.ts";
import { followServers, guildSource } from "./servers.ts";
import { StatusReport } from "./status.ts";

const CHANNELS_KEPT = 1000;

export interface BotSettings {
  readonly clientId: string;
  readonly botToken: string;
  readonly apiUrl: string;
  readonly cdnUrl: string;
  /** False when the Activity is a developer's own game, so `/play` has none to choose from. */
  readonly offersGames: boolean;
}

export interface BotSurroundings {
  readonly api: BotApi;
  readonly games: Games;
  readonly pictures: PictureApi;
  readonly store: CardStore;
  readonly posts: PostStore;
  readonly clock: Clock;
  readonly log: Logger;
  /** False while this node cannot be sure that no other has taken the bot over. It does nothing then. */
  isOnDuty(): boolean;
}

export interface Bot {
  status(): BotStatus;
  close(): void;
}

/** Passes a client's events on to the rest of the bot, until `signal` aborts. */
function listen(client: Client, signal: AbortSignal, parts: BotParts, isOnDuty: () => boolean): void {
  const { api, cards, posts, log, channelTypes, threadParents } = parts;
  client.ws.on(
    GatewayDispatchEvents.InteractionCreate,
    ({ channel }: GatewayInteractionCreateDispatchData) => {
      if (!channel) return;
      channelTypes.set(channel.id, channel.type);
      if (THREADS.includes(channel.type) && "parent_id" in channel && channel.parent_id)
        threadParents.set(channel.id, channel.parent_id);
    },
  );
  client
    .on(Events.InteractionCreate, (interaction) => void (isOnDuty() && route(parts, interaction)))
    .on(Events.VoiceStateUpdate, (before, { id, channelId }) => {
      if (before.channelId === channelId) return;
      cards.recheck(id);
      api.guilds.recheckVoice(id);
    })
    .on(Events.ShardReady, () => api.guilds.recheckVoice(null))
    .on(Events.Error, (error) => log.warn({ err: error }, "The Discord client reported an error"));
  api.guilds.setSource(guildSource(client, { clock: parts.clock, signal }, threadParents));
  posts.follow(client);
  followServers(client, api.privacy, log, signal);
}

/** Returns at once and connects in the background, so that Discord being down never holds up the server. */
export function startBot(settings: BotSettings, surroundings: BotSurroundings): Bot {
  const { clientId, botToken, apiUrl, cdnUrl, offersGames } = settings;
  const { api, games, clock, log, isOnDuty } = surroundings;
  const closing = new AbortController();
  const lifetime = { clock, signal: closing.signal };
  // Every card that is waiting for its next edit listens to it.
  setMaxListeners(0, closing.signal);
  const options = restOptions(apiUrl, cdnUrl, clock, () => void useRest("reach Discord's API", probe));
  // Apart from the gateway's clients, which come and go.
  const rest = new REST(options).setToken(botToken);
  let client: Client | null = null;
  const cards = new CardUpdater({
    ...surroundings,
    ...lifetime,
    editor: { rest, applicationId: clientId },
    offersVoice: (lobby) => client !== null && offersVoice(client, api, lobby),
  });
  const parts: BotParts = {
    ...lifetime,
    api,
    games,
    offersGames,
    cards,
    posts: new Posts({ ...surroundings, ...lifetime, store: surroundings.posts, rest, cards, offersGames }),
    log,
    cdnUrl,
    justClicked: new Set(),
    latestLaunches: new Map(),
    channelTypes: new LimitedCollection<string, ChannelType>({ maxSize: CHANNELS_KEPT }),
    threadParents: new LimitedCollection<string, string>({ maxSize: CHANNELS_KEPT }),
  };
  const statuses = new StatusReport(log, () => cards.recheck());

  const probe = (): Promise<unknown> => rest.get(Routes.currentApplication());
  let isUsingRest = false;
  /** One request that fails proves little, so the state of the API is judged by this one, until it works. */
  async function useRest(what: string, request: () => Promise<unknown>): Promise<void> {
    if (isUsingRest) return;
    isUsingRest = true;
    const step = (): Promise<void> => request().then(() => statuses.set("rest", { state: "ready" }));
    await retry(what, step, (status) => statuses.set("rest", status), lifetime);
    isUsingRest = false;
  }

  void retry(
    "read the stored cards",
    () => cards.restore(),
    ({ problem }) => log.warn(problem),
    lifetime,
  );
  void useRest("register the commands", () => registerCommands(rest, clientId, offersGames ? games : null));
  void stayConnected({
    ...lifetime,
    token: botToken,
    rest: options,
    report: (status) => statuses.set("gateway", status),
    onClient(started, signal): void {
      client = started;
      listen(started, signal, parts, isOnDuty);
    },
  });

  return {
    status: () => statuses.overall,
    close(): void {
      closing.abort();
      api.guilds.setSource(null);
    },
  };
}

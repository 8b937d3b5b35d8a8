import { setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import {
  Client,
  DiscordjsErrorCodes,
  Events,
  GatewayIntentBits,
  Options,
  REST,
  type RESTOptions,
} from "discord.js";
import type { Logger } from "pino";
import type { Clock } from "../shared/clock.ts";
import type { CardStore, LobbyDesk } from "../shared/lobby-desk.ts";
import { offersVoice } from "./actions/voice.ts";
import { CardKeeper } from "./cards/keeper.ts";
import { registerCommands } from "./commands.ts";
import { route } from "./router.ts";

export interface BotSettings {
  readonly clientId: string;
  readonly botToken: string;
  readonly apiUrl: string;
  readonly cdnUrl: string;
}

export interface BotSurroundings {
  readonly desk: LobbyDesk;
  readonly store: CardStore;
  readonly clock: Clock;
  readonly log: Logger;
}

export interface BotStatus {
  /** While `connecting` the bot keeps trying. `failed` needs the host's hand, and a restart. */
  readonly state: "connecting" | "ready" | "failed";
  readonly problem?: string;
}

export interface Bot {
  status(): BotStatus;
  close(): Promise<void>;
}

const FIRST_RETRY_MS = 1000;
/** Slow enough to stay far below the daily number of logins after which Discord resets the token. */
const MAX_RETRY_MS = 5 * 60_000;

function isBadToken(error: unknown): boolean {
  const { code, status } = error as { code?: unknown; status?: unknown };
  return code === DiscordjsErrorCodes.TokenInvalid || status === 401;
}

function createClient(rest: Partial<RESTOptions>): Client {
  return new Client({
    intents: [GatewayIntentBits.Guilds, GatewayIntentBits.GuildVoiceStates],
    allowedMentions: { parse: [] },
    makeCache: Options.cacheWithLimits({ ...Options.DefaultMakeCacheSettings, MessageManager: 0 }),
    rest,
  });
}

/** Returns at once and connects in the background, so that Discord being down never holds up the server. */
export function startBot(settings: BotSettings, surroundings: BotSurroundings): Bot {
  const { desk, log } = surroundings;
  const closing = new AbortController();
  const { signal } = closing;
  // Every card that is waiting for its next edit listens to it.
  setMaxListeners(0, signal);
  const restOptions = { api: settings.apiUrl, cdn: settings.cdnUrl };
  // Apart from the client's own, so that cards are edited even while the gateway is down.
  const rest = new REST(restOptions).setToken(settings.botToken);
  let client: Client | undefined;
  let gateway: BotStatus = { state: "connecting" };
  let commands: BotStatus = { state: "connecting" };

  const cards = new CardKeeper({
    ...surroundings,
    editor: { rest, applicationId: settings.clientId },
    signal,
    offersVoice: (lobby) => client !== undefined && offersVoice(client, lobby),
  });

  /** Tries a step until it works, unless the token is wrong, which no waiting cures. */
  async function persevere(
    what: string,
    step: () => Promise<void>,
    report: (status: BotStatus) => void,
  ): Promise<void> {
    for (let delayMs = FIRST_RETRY_MS; !signal.aborted; delayMs = Math.min(MAX_RETRY_MS, delayMs * 2)) {
      try {
        return await step();
      } catch (error) {
        if (signal.aborted) return;
        const cause = isBadToken(error) ? "Discord rejects DISCORD_BOT_TOKEN" : (error as Error).message;
        const problem = `Could not ${what}: ${cause}`;
        log.warn(problem);
        report({ state: isBadToken(error) ? "failed" : "connecting", problem });
        if (isBadToken(error)) return;
      }
      await sleep(delayMs, undefined, { signal }).catch(() => {});
    }
  }

  function setGateway(status: BotStatus): void {
    gateway = status;
    if (status.state === "ready") cards.recheck(() => true);
  }

  // A client whose login failed is destroyed, so each try takes a new one.
  async function connect(): Promise<void> {
    client = createClient(restOptions)
      .on(Events.InteractionCreate, (interaction) => void route({ desk, cards, log }, interaction))
      .on(Events.VoiceStateUpdate, (_before, { id }) => cards.recheck(({ host }) => host.id === id))
      .on(Events.ShardReady, () => setGateway({ state: "ready" }))
      .on(Events.ShardResume, () => setGateway({ state: "ready" }))
      .on(Events.ShardReconnecting, () => setGateway({ state: "connecting" }))
      .on(Events.ShardDisconnect, ({ code }) =>
        setGateway({ state: "failed", problem: `Discord closed the gateway for good (${code})` }),
      )
      .on(Events.Error, (error) => log.warn({ err: error }, "The Discord client reported an error"));
    await client.login(settings.botToken);
    if (signal.aborted) await client.destroy();
  }

  async function register(): Promise<void> {
    await registerCommands(rest, settings.clientId);
    commands = { state: "ready" };
  }

  cards
    .restore()
    .catch((error: unknown) => log.error({ err: error }, "Could not read the stored lobby cards"));
  void persevere("connect to Discord", connect, setGateway);
  void persevere("register the commands", register, (status) => {
    commands = status;
  });

  return {
    status: () => (gateway.state === "ready" ? commands : gateway),
    async close(): Promise<void> {
      closing.abort();
      await client?.destroy();
    },
  };
}

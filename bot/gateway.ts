import { setMaxListeners } from "node:events";
import { Client, type ClientOptions, Events, GatewayIntentBits, Options, type RESTOptions } from "discord.js";
import { type BotStatus, type Lifetime, retry } from "./retry.ts";
import { PacedShards, type ShardEvents } from "./shards.ts";

const CONNECTING = "connect to Discord";
const SWEEP_SECONDS = 3600;

export interface GatewayParts extends Lifetime {
  readonly token: string;
  readonly rest: Partial<RESTOptions>;
  /** Each start from scratch has a new client. `signal` aborts when that one is given up. */
  onClient(client: Client, signal: AbortSignal): void;
  report(status: BotStatus): void;
}

/** Its shards close themselves, and its REST client stays usable for the answers that are under way. */
class GatewayClient extends Client {
  constructor(rest: Partial<RESTOptions>, ws: ClientOptions["ws"]) {
    super({
      intents: [
        GatewayIntentBits.Guilds,
        GatewayIntentBits.GuildVoiceStates,
        GatewayIntentBits.GuildScheduledEvents,
      ],
      // As many as Discord recommends, all in this process.
      shards: "auto",
      allowedMentions: { parse: [] },
      makeCache: Options.cacheWithLimits({ ...Options.DefaultMakeCacheSettings, MessageManager: 0 }),
      sweepers: {
        // Each interaction brings its own user. Only those in voice are looked up without one.
        users: { interval: SWEEP_SECONDS, filter: () => (user) => user.id !== this.user?.id },
        guildMembers: {
          interval: SWEEP_SECONDS,
          filter: () => (member) => member.id !== this.user?.id && !member.voice.channelId,
        },
      },
      rest,
      ws,
    });
  }

  override async destroy(): Promise<void> {}

  release(): void {
    this.removeAllListeners();
    for (const timer of Object.values(this.sweepers.intervals)) clearInterval(timer ?? undefined);
    this.rest.clearHashSweeper();
    this.rest.clearHandlerSweeper();
  }
}

/** Runs one client. Rejects when it has to be replaced, and resolves when the bot closes. */
function runClient({ token, rest, clock, signal, onClient, report }: GatewayParts): Promise<void> {
  const ending = new AbortController();
  setMaxListeners(0, ending.signal);
  return new Promise((resolve, reject) => {
    const readyShards = new Set<number>();
    const events: ShardEvents = {
      onDrop(shardId, cause): void {
        if (ending.signal.aborted) return;
        readyShards.delete(shardId);
        report({
          state: "connecting",
          ...(cause !== null && { problem: `Lost the connection to Discord: ${cause}` }),
        });
      },
      onFailure(error): void {
        reject(error);
        ending.abort();
      },
    };
    const client = new GatewayClient(rest, {
      buildStrategy: (manager) => new PacedShards(manager, { clock, signal: ending.signal }, events),
    });
    signal.addEventListener("abort", () => ending.abort(), { signal: ending.signal });
    ending.signal.addEventListener("abort", () => {
      client.release();
      resolve();
    });
    const arrive = (shardId: number): void => {
      if (readyShards.add(shardId).size === client.ws.shards.size) report({ state: "ready" });
    };
    onClient(client.on(Events.ShardReady, arrive).on(Events.ShardResume, arrive), ending.signal);
    client.login(token).catch((error: Error) => {
      // A shard's own error is followed by its closing, which says more.
      if (client.ws.shards.size === 0) events.onFailure(error);
    });
  });
}

/** Keeps the bot on the gateway until it closes, whatever Discord does. */
export function stayConnected(parts: GatewayParts): Promise<void> {
  return retry(CONNECTING, () => runClient(parts), parts.report, parts);
}

import { Client, Events, GatewayCloseCodes, GatewayIntentBits, Options, type RESTOptions } from "discord.js";
import { type BotStatus, persevere, statusAfter } from "./persevere.ts";

const CONNECTING = "connect to Discord";
const SWEEP_SECONDS = 3600;

function closedForGood(code: number): string {
  const wantsShards = code === GatewayCloseCodes.InvalidShard || code === GatewayCloseCodes.ShardingRequired;
  const advice = wantsShards ? ". It wants another number of shards, which a restart asks for" : "";
  return `Discord closed the gateway for good (${code})${advice}`;
}

/**
 * discord.js destroys a client whose login fails, but leaves its shard reconnecting. A second client would
 * then hear every interaction twice, so this one outlives a failed login and is the only one.
 */
export class GatewayClient extends Client {
  constructor(rest: Partial<RESTOptions>) {
    super({
      intents: [GatewayIntentBits.Guilds, GatewayIntentBits.GuildVoiceStates],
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
    });
  }

  override async destroy(): Promise<void> {}

  close(): Promise<void> {
    return super.destroy();
  }

  async stayConnected(
    token: string,
    report: (status: BotStatus) => void,
    signal: AbortSignal,
  ): Promise<void> {
    const readyShards = new Set<number>();
    const arrive = (shardId: number): void => {
      if (readyShards.add(shardId).size === this.ws.shards.size) report({ state: "ready" });
    };
    this.on(Events.ShardReady, arrive)
      .on(Events.ShardResume, arrive)
      .on(Events.ShardReconnecting, (shardId) => {
        readyShards.delete(shardId);
        report({ state: "connecting" });
      })
      .on(Events.ShardError, (error) => report(statusAfter(CONNECTING, error)))
      .on(Events.ShardDisconnect, ({ code }, shardId) => {
        readyShards.delete(shardId);
        report({ state: "failed", problem: closedForGood(code) });
      });
    const logIn = async (): Promise<void> => {
      await this.login(token).catch((error: unknown) => {
        // Once there is a shard, it reconnects and reports by itself.
        if (this.ws.shards.size === 0) throw error;
      });
    };
    await persevere(CONNECTING, logIn, report, signal);
  }
}

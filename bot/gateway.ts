import { Client, Events, GatewayIntentBits, Options, type RESTOptions } from "discord.js";
import { type BotStatus, persevere, statusAfter } from "./persevere.ts";

const CONNECTING = "connect to Discord";
const SWEEP_SECONDS = 3600;

/**
 * discord.js destroys a client whose login fails, but leaves its shard reconnecting. A second client would
 * then hear every interaction twice, so this one outlives a failed login and is the only one.
 */
export class GatewayClient extends Client {
  constructor(rest: Partial<RESTOptions>) {
    super({
      intents: [GatewayIntentBits.Guilds, GatewayIntentBits.GuildVoiceStates],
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
    this.on(Events.ShardReady, () => report({ state: "ready" }))
      .on(Events.ShardResume, () => report({ state: "ready" }))
      .on(Events.ShardReconnecting, () => report({ state: "connecting" }))
      .on(Events.ShardError, (error) => report(statusAfter(CONNECTING, error)))
      .on(Events.ShardDisconnect, ({ code }) =>
        report({ state: "failed", problem: `Discord closed the gateway for good (${code})` }),
      );
    const logIn = async (): Promise<void> => {
      await this.login(token).catch((error: unknown) => {
        // Once there is a shard, it reconnects and reports by itself.
        if (this.ws.shards.size === 0) throw error;
      });
    };
    await persevere(CONNECTING, logIn, report, signal);
  }
}

import type { GuildSource, GuildsApi } from "../../shared/bot-api.ts";
import type { Cluster, Procedure } from "../cluster/cluster.ts";
import type { Origin } from "../identity.ts";
import type { Peer } from "../relay/peer.ts";
import type { Sessions } from "../relay/sessions.ts";

/** Brings what the bot knows of Discord's servers to every node. */
export class Guilds implements GuildsApi {
  /** Only the bot's node has one. */
  #source: GuildSource | null = null;
  readonly #isInGuild: Procedure<string, boolean>;
  readonly #channelOf: Procedure<{ guildId: string; userId: string }, string | null>;
  readonly #publicChannelIds: Procedure<string, string[]>;
  readonly #parentOf: Procedure<string, string | null>;
  readonly #isModerator: Procedure<{ guildId: string; channelId: string | null; userId: string }, boolean>;
  readonly #recheck: Procedure<string | null, void>;

  constructor(cluster: Cluster, sessions: Sessions) {
    this.#isInGuild = cluster.define("is in guild", (guildId) => this.#source?.isInGuild(guildId) ?? false);
    this.#channelOf = cluster.define(
      "voice channel",
      ({ guildId, userId }) => this.#source?.voiceChannelOf(guildId, userId) ?? null,
    );
    this.#publicChannelIds = cluster.define(
      "public channels",
      (guildId) => this.#source?.publicChannelIds(guildId) ?? [],
    );
    this.#parentOf = cluster.define(
      "thread parent",
      (channelId) => this.#source?.parentOf(channelId) ?? null,
    );
    this.#isModerator = cluster.define(
      "is moderator",
      ({ guildId, channelId, userId }) => this.#source?.isModerator(guildId, channelId, userId) ?? false,
    );
    this.#recheck = cluster.define("recheck voice", (userId) => {
      for (const each of userId === null ? sessions.userIds() : [userId]) {
        const peer = sessions.socketOf(each);
        if (peer) void this.tellVoice(peer);
      }
    });
  }

  setSource(source: GuildSource | null): void {
    this.#source = source;
  }

  recheckVoice(userId: string | null): void {
    void this.#recheck.everywhere(userId);
  }

  /** The channels that someone who came from there can certainly see. */
  async visibleChannelIds({ guildId, channelId }: Origin): Promise<string[]> {
    const others = guildId === null ? [] : await this.#publicChannelIds.everywhere(guildId);
    return [channelId ?? [], ...others].flat();
  }

  async hasBot(guildId: string): Promise<boolean> {
    return (await this.#isInGuild.everywhere(guildId)).includes(true);
  }

  /** Null unless the channel is a thread that the bot knows. */
  async parentOf(channelId: string): Promise<string | null> {
    if (this.#source !== null) return this.#source.parentOf(channelId);
    return (await this.#parentOf.elsewhere(channelId)).find((id) => id !== null) ?? null;
  }

  /** Whether the user has Manage Messages or Manage Server there. False outside a server, and where the bot cannot tell. */
  async isModerator({ guildId, channelId }: Origin, userId: string): Promise<boolean> {
    if (guildId === null) return false;
    return (await this.#isModerator.everywhere({ guildId, channelId, userId })).includes(true);
  }

  /** The SDK cannot tell a user's voice channel, and needs it for speaking events. */
  async tellVoice(peer: Peer): Promise<void> {
    const { via, origin, user } = peer.identity;
    if (via !== "activity") return;
    const { guildId } = origin;
    // A direct message's call has the id of the conversation.
    const answers =
      guildId === null ? [origin.channelId] : await this.#channelOf.everywhere({ guildId, userId: user.id });
    peer.send({ type: "voice", channelId: answers.find((id) => id !== null) ?? null });
  }
}

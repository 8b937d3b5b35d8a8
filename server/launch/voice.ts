import type { VoiceDesk, VoiceSource } from "../../shared/lobby-desk.ts";
import type { Cluster, Procedure } from "../cluster/cluster.ts";
import type { Peer } from "../relay/peer.ts";
import type { Sessions } from "../relay/sessions.ts";

/** Tells each user of the Activity which voice channel they are in. The SDK cannot, and needs it for speaking events. */
export class VoiceChannels implements VoiceDesk {
  /** Only the bot's node has one. */
  #source: VoiceSource | null = null;
  readonly #isInGuild: Procedure<string, boolean>;
  readonly #channelOf: Procedure<{ guildId: string; userId: string }, string | null>;
  readonly #recheck: Procedure<string | null, void>;

  constructor(cluster: Cluster, sessions: Sessions) {
    this.#isInGuild = cluster.define("is in guild", (guildId) => this.#source?.isInGuild(guildId) ?? false);
    this.#channelOf = cluster.define(
      "voice channel",
      ({ guildId, userId }) => this.#source?.channelOf(guildId, userId) ?? null,
    );
    this.#recheck = cluster.define("recheck voice", (userId) => {
      for (const each of userId === null ? sessions.userIds() : [userId]) {
        const peer = sessions.socketOf(each);
        if (peer) void this.tell(peer);
      }
    });
  }

  setSource(source: VoiceSource | null): void {
    this.#source = source;
  }

  recheck(userId: string | null): void {
    void this.#recheck.everywhere(userId);
  }

  async areKnownIn(guildId: string): Promise<boolean> {
    return (await this.#isInGuild.everywhere(guildId)).includes(true);
  }

  async tell(peer: Peer): Promise<void> {
    const { via, origin, user } = peer.identity;
    if (via !== "activity") return;
    const { guildId } = origin;
    // A direct message's call has the id of the conversation.
    const answers =
      guildId === null ? [origin.channelId] : await this.#channelOf.everywhere({ guildId, userId: user.id });
    peer.send({ type: "voice", channelId: answers.find((id) => id !== null) ?? null });
  }
}

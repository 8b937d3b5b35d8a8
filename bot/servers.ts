import { ChannelType, type Client, Events, type GuildBasedChannel, PermissionFlagsBits } from "discord.js";
import type { Logger } from "pino";
import type { GuildSource } from "../shared/bot-api.ts";
import type { PrivacyApi } from "../shared/privacy.ts";
import { Moderators } from "./moderators.ts";
import type { Lifetime } from "./retry.ts";

const RECOUNT_MS = 3_600_000;

/** Tells of the Discord servers that the bot joins and leaves. One that is only having an outage has not been left. */
export function followServers(client: Client, privacy: PrivacyApi, log: Logger, signal: AbortSignal): void {
  const inBackground = (work: Promise<void>): void =>
    void work.catch(
      (error: unknown) => signal.aborted || log.warn({ err: error }, "Could not note the bot's servers"),
    );
  const recount = (): void => inBackground(privacy.noteServers([...client.guilds.cache.keys()], true));
  client
    .on(Events.GuildCreate, ({ id }) => inBackground(privacy.noteServers([id], false)))
    .on(Events.GuildDelete, ({ id }) => inBackground(privacy.noteRemoval(id)))
    // Only when every shard is ready is the list whole. It finds what happened while the bot was off, or a note failed.
    .once(Events.ClientReady, () => {
      recount();
      const timer = setInterval(recount, RECOUNT_MS).unref();
      signal.addEventListener("abort", () => clearInterval(timer));
    });
}

/** Any denial counts, since the bot cannot tell which roles a member has. */
function isPublic(channel: GuildBasedChannel): boolean {
  if (channel.isThread())
    return channel.type !== ChannelType.PrivateThread && channel.parent !== null && isPublic(channel.parent);
  const { ViewChannel } = PermissionFlagsBits;
  return (
    channel.permissionsFor(channel.guild.roles.everyone).has(ViewChannel) &&
    !channel.permissionOverwrites.cache.some(({ deny }) => deny.has(ViewChannel, false))
  );
}

export function guildSource(
  client: Client,
  lifetime: Lifetime,
  threadParents: ReadonlyMap<string, string>,
): GuildSource {
  const { guilds } = client;
  const moderators = new Moderators(client, lifetime);
  return {
    isModerator: (guildId, channelId, userId) => moderators.includes(guildId, channelId, userId),
    parentOf(channelId): string | null {
      const channel = client.channels.cache.get(channelId);
      return channel?.isThread() ? channel.parentId : (threadParents.get(channelId) ?? null);
    },
    isInGuild: (guildId) => guilds.cache.has(guildId),
    voiceChannelOf: (guildId, userId) =>
      guilds.cache.get(guildId)?.voiceStates.cache.get(userId)?.channelId ?? null,
    publicChannelIds: (guildId) => [
      ...(guilds.cache.get(guildId)?.channels.cache.filter(isPublic).keys() ?? []),
    ],
  };
}

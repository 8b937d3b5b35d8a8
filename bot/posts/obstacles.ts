// What keeps a post from being made as its server chose. The panel says it, and the bot goes by it.

import {
  channelMention,
  type Guild,
  type GuildScheduledEvent,
  GuildScheduledEventStatus,
  PermissionFlagsBits,
  roleMention,
} from "discord.js";
import type { Words } from "../../assets/text/words.ts";
import { allowsChannel, type Chosen, type GuildSettings } from "../../shared/guild-settings.ts";
import { plain } from "../markdown.ts";

export type Obstacle = (words: Words) => string;

const NEEDED_TO_POST = ["ViewChannel", "SendMessages", "EmbedLinks"] as const;
/** Without Connect, a voice channel's chat is closed to the bot. */
const NEEDED_IN_VOICE = [...NEEDED_TO_POST, "Connect"] as const;

export function botMay(
  guild: Guild,
  channelId: string,
  permission: keyof typeof PermissionFlagsBits,
): boolean {
  const { me } = guild.members;
  const held = me && guild.channels.cache.get(channelId)?.permissionsFor(me);
  return held?.has([PermissionFlagsBits.ViewChannel, PermissionFlagsBits[permission]]) ?? false;
}

export function deletionOf(guild: Guild, { id, name }: Chosen): Obstacle | undefined {
  return guild.channels.cache.has(id)
    ? undefined
    : ({ manageText }) => manageText.problems.channelDeleted(plain(name));
}

export function obstacleToPost(guild: Guild, settings: GuildSettings, channel: Chosen): Obstacle | undefined {
  const deletion = deletionOf(guild, channel);
  if (deletion) return deletion;
  const mention = channelMention(channel.id);
  const needed = guild.channels.cache.get(channel.id)?.isVoiceBased() ? NEEDED_IN_VOICE : NEEDED_TO_POST;
  const missing = needed.find((permission) => !botMay(guild, channel.id, permission));
  if (missing) return ({ botText }) => botText.botLacks(botText.permissions[missing], mention);
  // Its buttons would be refused there.
  if (!allowsChannel(settings, channel.id))
    return ({ manageText }) => manageText.problems.channelNotAllowed(mention);
  return undefined;
}

export function obstacleToPing(
  guild: Guild,
  channelId: string | null,
  { id, name }: Chosen,
): Obstacle | undefined {
  const role = guild.roles.cache.get(id);
  if (role === undefined) return ({ manageText }) => manageText.problems.roleDeleted(plain(name));
  if (role.mentionable || (channelId !== null && botMay(guild, channelId, "MentionEveryone")))
    return undefined;
  return ({ manageText }) => manageText.problems.roleNotMentionable(roleMention(id));
}

/** Those that are running or still to come. */
export function liveEvents({ scheduledEvents }: Guild): GuildScheduledEvent[] {
  const { Scheduled, Active } = GuildScheduledEventStatus;
  return [
    ...scheduledEvents.cache.filter(({ status }) => status === Scheduled || status === Active).values(),
  ];
}

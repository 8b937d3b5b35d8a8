// What an interaction says about who is asking, where, and what they and the bot may do there.

import {
  ApplicationIntegrationType,
  ChannelType,
  channelMention,
  GuildMember,
  InteractionContextType,
  PermissionFlagsBits,
  type PermissionsBitField,
} from "discord.js";
import type { Words } from "../assets/text/words.ts";
import type { Place } from "../shared/bot-api.ts";
import type { User } from "../shared/protocol/lobby.ts";
import { cleanName } from "../shared/protocol/names.ts";
import type { Ask } from "./answer.ts";
import { wordsOf } from "./language.ts";
import type { BotParts } from "./parts.ts";

export type Permission = keyof Words["botText"]["permissions"];

const WITH_ACTIVITIES = [ChannelType.GuildText, ChannelType.GuildVoice, ChannelType.DM, ChannelType.GroupDM];
export const THREADS = [ChannelType.PublicThread, ChannelType.PrivateThread, ChannelType.AnnouncementThread];

export function takesActivities({ channelTypes }: BotParts, { channelId, guild }: Ask): boolean {
  const type = channelTypes.get(channelId) ?? ChannelType.GuildText;
  return WITH_ACTIVITIES.includes(type) && channelId !== guild?.afkChannelId;
}

export function userOf({ user, member }: Ask): User {
  const nickname = member instanceof GuildMember ? member.nickname : member?.nick;
  return { id: user.id, name: cleanName(nickname ?? user.displayName) || user.username, avatar: user.avatar };
}

export function placeOf({ guildId, channelId }: Place): Place {
  return { guildId, channelId };
}

/** The first of these permissions that is not held. */
export function firstMissing(
  held: Readonly<PermissionsBitField> | null,
  needed: readonly Permission[],
): Permission | undefined {
  return needed.find((permission) => !held?.has(PermissionFlagsBits[permission]));
}

/** Says which permission keeps the asker from posting here and doing `more`. Direct messages need none. */
export function obstacleHere(
  { channelTypes }: BotParts,
  ask: Ask,
  ...more: Permission[]
): string | undefined {
  if (!ask.inGuild()) return undefined;
  const posting = THREADS.some((type) => type === channelTypes.get(ask.channelId))
    ? "SendMessagesInThreads"
    : "SendMessages";
  const external: Permission[] = isInstalledHere(ask) ? [] : ["UseExternalApps"];
  const missing = firstMissing(ask.memberPermissions, [...more, posting, ...external]);
  const { youLack, permissions } = wordsOf(ask).botText;
  return missing && youLack(permissions[missing], channelMention(ask.channelId));
}

function isInstalledHere(ask: Ask): boolean {
  return ask.authorizingIntegrationOwners[ApplicationIntegrationType.GuildInstall] !== undefined;
}

/** This channel's id, if the bot can edit its own messages here without an interaction. */
export function botChannelId(ask: Ask): string | null {
  if (ask.context === InteractionContextType.BotDM) return ask.channelId;
  const canShowCards = ask.appPermissions.has([
    PermissionFlagsBits.ViewChannel,
    PermissionFlagsBits.EmbedLinks,
  ]);
  return ask.inGuild() && isInstalledHere(ask) && canShowCards ? ask.channelId : null;
}

export function botMayAttach(ask: Ask): boolean {
  return ask.appPermissions.has(PermissionFlagsBits.AttachFiles);
}

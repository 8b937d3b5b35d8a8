// What an interaction says about who is asking, where, and what they and the bot may do there.
import {
  ApplicationIntegrationType,
  channelMention,
  GuildMember,
  InteractionContextType,
  PermissionFlagsBits,
  type PermissionsBitField,
} from "discord.js";
import { botText } from "../assets/text/bot.ts";
import type { Place } from "../shared/lobby-desk.ts";
import type { User } from "../shared/protocol/lobby.ts";
import { cleanName } from "../shared/protocol/names.ts";
import type { Ask } from "./answer.ts";

export type Permission = keyof typeof botText.permissions;

export function userOf({ user, member }: Ask): User {
  const nickname = member instanceof GuildMember ? member.nickname : member?.nick;
  return { id: user.id, name: cleanName(nickname ?? user.displayName) || user.username, avatar: user.avatar };
}

export function placeOf({ guildId, channelId }: Place): Place {
  return { guildId, channelId };
}

/** The name of the first of these permissions that is not held. */
export function firstMissing(
  held: Readonly<PermissionsBitField> | null,
  needed: readonly Permission[],
): string | undefined {
  const missing = needed.find((permission) => !held?.has(PermissionFlagsBits[permission]));
  return missing && botText.permissions[missing];
}

/** Says which permission keeps the asker from posting here and doing `more`. Direct messages need none. */
export function obstacleHere(ask: Ask, ...more: Permission[]): string | undefined {
  if (!ask.inGuild()) return undefined;
  const posting = ask.channel?.isThread() ? "SendMessagesInThreads" : "SendMessages";
  const external: Permission[] = isInstalledHere(ask) ? [] : ["UseExternalApps"];
  const missing = firstMissing(ask.memberPermissions, [...more, posting, ...external]);
  return missing && botText.youLack(missing, channelMention(ask.channelId));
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

import { ChannelType, type Client, InviteTargetType, time, type VoiceChannel } from "discord.js";
import { botText } from "../../assets/text/bot.ts";
import type { LobbySummary } from "../../shared/lobby-desk.ts";
import { type Ask, inTime, tell } from "../answer.ts";
import { firstMissing, userOf } from "../asker.ts";
import type { BotParts } from "../parts.ts";
import { offerBrowser } from "./join.ts";

/** It is a real invite to the server, which admits outsiders too, so it is kept short. */
const INVITE_SECONDS = 300;
const INVITE_USES = 10;

function hostVoiceChannel(client: Client, { place, host }: LobbySummary): VoiceChannel | undefined {
  const channel = client.guilds.cache.get(place?.guildId ?? "")?.voiceStates.cache.get(host.id)?.channel;
  return channel?.type === ChannelType.GuildVoice ? channel : undefined;
}

function hostObstacle(channel: VoiceChannel, { host }: LobbySummary): string | undefined {
  const missing = firstMissing(channel.permissionsFor(host.id), ["CreateInstantInvite"]);
  return missing && botText.hostLacks(missing, channel.toString());
}

export function offersVoice(client: Client, lobby: LobbySummary): boolean {
  const channel = hostVoiceChannel(client, lobby);
  return channel !== undefined && hostObstacle(channel, lobby) === undefined;
}

function obstacleTo(channel: VoiceChannel, ask: Ask, lobby: LobbySummary): string | undefined {
  const asker = firstMissing(channel.permissionsFor(ask.user.id), [
    "ViewChannel",
    "Connect",
    "UseEmbeddedActivities",
  ]);
  const bot = firstMissing(channel.permissionsFor(ask.client.user.id), [
    "ViewChannel",
    "CreateInstantInvite",
  ]);
  if (asker !== undefined) return botText.youLack(asker, channel.toString());
  return bot === undefined ? hostObstacle(channel, lobby) : botText.botLacks(bot, channel.toString());
}

/** Gives the asker an Activity invite to the host's voice channel, and leads that channel to the lobby. */
export async function openInVoice(parts: BotParts, ask: Ask, lobby: LobbySummary): Promise<void> {
  const channel = hostVoiceChannel(ask.client, lobby);
  if (channel === undefined) return tell(ask, { content: botText.voice.hostAbsent });
  const obstacle = obstacleTo(channel, ask, lobby);
  if (obstacle !== undefined) return offerBrowser(parts, ask, lobby, obstacle);

  const creating = channel
    .createInvite({
      targetType: InviteTargetType.EmbeddedApplication,
      targetApplication: ask.applicationId,
      maxAge: INVITE_SECONDS,
      maxUses: INVITE_USES,
      unique: true,
    })
    .catch((error: unknown) => parts.log.warn({ err: error }, "Could not create an Activity invite"));
  const invite = await inTime(ask, "asker", creating);
  if (!invite?.expiresAt) return offerBrowser(parts, ask, lobby, botText.voice.failed);
  parts.desk.expect(userOf(ask), lobby.id);
  parts.desk.bindChannel(channel.id, lobby.id);
  await tell(ask, {
    content: botText.voice.invite(channel.toString(), time(invite.expiresAt, "R"), invite.url),
  });
}

import { ChannelType, type Client, InviteTargetType, time, type VoiceChannel } from "discord.js";
import type { BotApi, LobbySummary } from "../../shared/bot-api.ts";
import { allowsChannel } from "../../shared/guild-settings.ts";
import { type Ask, inTime, tell } from "../answer.ts";
import { button, row } from "../components.ts";
import { firstMissing, type Permission, userOf } from "../interaction.ts";
import { wordsOf } from "../language.ts";
import type { BotParts } from "../parts.ts";
import { offerBrowser } from "./join.ts";

/** It is a real invite to the server, which admits outsiders too, so it is kept short. */
const INVITE_SECONDS = 300;
const INVITE_USES = 10;

function hostVoiceChannel(client: Client, { place, host }: LobbySummary): VoiceChannel | undefined {
  const channel = client.guilds.cache.get(place?.guildId ?? "")?.voiceStates.cache.get(host.id)?.channel;
  // Activities open neither on a stage nor in the AFK channel.
  return channel?.type === ChannelType.GuildVoice && channel.id !== channel.guild.afkChannelId
    ? channel
    : undefined;
}

const missingToHost = (channel: VoiceChannel, { host }: LobbySummary): Permission | undefined =>
  firstMissing(channel.permissionsFor(host.id), ["CreateInstantInvite"]);

const isAllowed = ({ guildSettings }: BotApi, { guildId, id }: VoiceChannel): boolean =>
  allowsChannel(guildSettings.of(guildId), id);

export function offersVoice(client: Client, api: BotApi, lobby: LobbySummary): boolean {
  const channel = hostVoiceChannel(client, lobby);
  return channel !== undefined && isAllowed(api, channel) && missingToHost(channel, lobby) === undefined;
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
  const host = missingToHost(channel, lobby);
  const { youLack, botLacks, hostLacks, permissions } = wordsOf(ask).botText;
  if (asker !== undefined) return youLack(permissions[asker], channel.toString());
  if (bot !== undefined) return botLacks(permissions[bot], channel.toString());
  return host && hostLacks(permissions[host], channel.toString());
}

/** Gives the asker an Activity invite to the host's voice channel, and leads that channel to the lobby. */
export async function openInVoice(parts: BotParts, ask: Ask, lobby: LobbySummary): Promise<void> {
  const { botText } = wordsOf(ask);
  const channel = hostVoiceChannel(ask.client, lobby);
  if (channel === undefined) return tell(ask, { content: botText.voice.hostAbsent });
  if (!isAllowed(parts.api, channel))
    return tell(ask, { content: botText.voice.notAllowed(channel.toString()) });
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
  await parts.api.inviteTo(channel.id, lobby.id);
  await parts.api.expect(
    userOf(ask),
    lobby.id,
    { guildId: channel.guildId, channelId: channel.id },
    "player",
  );
  await tell(ask, {
    content: botText.voice.invite(channel.toString(), time(invite.expiresAt, "R"), invite.url),
    components: [
      row(button(botText.buttons.browser, { action: "browser", lobbyId: lobby.id, onCard: false })),
    ],
  });
}

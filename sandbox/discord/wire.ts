// People and places in the JSON that Discord sends.
import { ApplicationFlags, ChannelType, OAuth2Scopes, OverwriteType } from "discord.js";
import {
  ACCOUNTS,
  type Account,
  type AccountKey,
  AFK_CHANNEL,
  APPLICATION,
  CHANNELS,
  type Channel,
  type Guild,
  HOME_GUILD,
  nicknameIn,
  OWNER,
  THREAD_PARENT,
  type UserKey,
} from "../cast.ts";
import { BOT_ROLE, homeRoles, type Role, rolesOf } from "./permissions.ts";
import { eventsSeenBy, scheduledEventJson } from "./scheduled-events.ts";
import { localeOf, type World } from "./world.ts";

const FOUNDED = "2024-01-01T00:00:00.000Z";

export const CHANNEL_TYPES = {
  text: ChannelType.GuildText,
  thread: ChannelType.PublicThread,
  announcement: ChannelType.GuildAnnouncement,
  voice: ChannelType.GuildVoice,
  stage: ChannelType.GuildStageVoice,
  dm: ChannelType.DM,
  group: ChannelType.GroupDM,
} as const;

export function timestamp(ms: number): string {
  return new Date(ms).toISOString();
}

export function userJson({ id, username, name, avatar }: Account): object {
  const common = { id, avatar, discriminator: "0", public_flags: 0, flags: 0, primary_guild: null };
  if (id === APPLICATION.id) return { ...common, username: name, global_name: null, bot: true };
  return { ...common, username, global_name: name };
}

/** Without `user`, which Discord leaves out of resolved members. */
export function partialMemberJson(world: World, guild: Guild, who: AccountKey): object {
  return {
    nick: nicknameIn(guild, who),
    roles: rolesOf(world, guild, who).map((role) => role.id),
    avatar: null,
    banner: null,
    communication_disabled_until: null,
    premium_since: null,
    joined_at: FOUNDED,
    pending: false,
    flags: 0,
  };
}

export function memberJson(world: World, guild: Guild, who: AccountKey): object {
  return { ...partialMemberJson(world, guild, who), user: userJson(ACCOUNTS[who]), mute: false, deaf: false };
}

const THREAD_JSON = {
  parent_id: THREAD_PARENT.id,
  owner_id: ACCOUNTS.ada.id,
  message_count: 0,
  member_count: 1,
  total_message_sent: 0,
  thread_metadata: {
    archived: false,
    archive_timestamp: FOUNDED,
    auto_archive_duration: 1440,
    locked: false,
  },
} as const;

export function channelJson(world: World, channel: Channel): object {
  const common = { id: channel.id, type: CHANNEL_TYPES[channel.kind], flags: 0 };
  if (!channel.guild) {
    const recipients = channel.members.filter((who) => who !== "bot").map((who) => userJson(ACCOUNTS[who]));
    const group = { name: channel.name, icon: null, owner_id: ACCOUNTS.ada.id };
    return { ...common, recipients, ...(channel.kind === "group" && group) };
  }
  const inGuild = { ...common, guild_id: channel.guild.id, name: channel.name };
  if (channel.kind === "thread") return { ...inGuild, ...THREAD_JSON };
  const hasSound = channel.kind === "voice" || channel.kind === "stage";
  return {
    ...inGuild,
    position: CHANNELS.indexOf(channel),
    parent_id: null,
    nsfw: false,
    permission_overwrites: (world.overwrites.get(channel.id) ?? []).map(({ id, kind, allow, deny }) => ({
      id,
      type: kind === "role" ? OverwriteType.Role : OverwriteType.Member,
      allow: String(allow),
      deny: String(deny),
    })),
    ...(hasSound && { bitrate: 64_000, user_limit: 0, rtc_region: null }),
  };
}

export function roleJson(world: World, role: Role): object {
  return {
    id: role.id,
    name: role.name,
    permissions: String(role.permissions),
    position: homeRoles(world).indexOf(role),
    color: 0,
    colors: { primary_color: 0, secondary_color: null, tertiary_color: null },
    hoist: false,
    mentionable: role.isMentionable ?? false,
    managed: role === BOT_ROLE,
    flags: 0,
  };
}

export function voiceStateJson(world: World, user: UserKey): object {
  return {
    guild_id: HOME_GUILD.id,
    channel_id: world.voice.get(user)?.channel.id ?? null,
    user_id: ACCOUNTS[user].id,
    member: memberJson(world, HOME_GUILD, user),
    session_id: `voice-${user}`,
    deaf: false,
    mute: false,
    self_deaf: false,
    self_mute: false,
    self_stream: false,
    self_video: false,
    suppress: false,
    request_to_speak_timestamp: null,
  };
}

/** A bot without the presence intent is told of itself and of those in voice, and of no other member. */
export function guildCreateJson(world: World): object {
  const inVoice = [...world.voice.keys()];
  const channelsJson = (areThreads: boolean): object[] =>
    CHANNELS.filter(
      ({ id, guild, kind }) =>
        guild === HOME_GUILD && !world.deletedIds.has(id) && (kind === "thread") === areThreads,
    ).map((channel) => channelJson(world, channel));
  return {
    id: HOME_GUILD.id,
    name: HOME_GUILD.name,
    icon: null,
    owner_id: OWNER.id,
    unavailable: false,
    large: false,
    joined_at: FOUNDED,
    preferred_locale: localeOf(world, "guild"),
    features: [],
    emojis: [],
    stickers: [],
    threads: channelsJson(true),
    afk_channel_id: AFK_CHANNEL.id,
    member_count: AFK_CHANNEL.members.length + 1,
    roles: homeRoles(world).map((role) => roleJson(world, role)),
    guild_scheduled_events: eventsSeenBy(world, "bot").map(scheduledEventJson),
    channels: channelsJson(false),
    members: (["bot", ...inVoice] as const).map((who) => memberJson(world, HOME_GUILD, who)),
    voice_states: inVoice.map((user) => voiceStateJson(world, user)),
  };
}

export const APPLICATION_JSON = {
  id: APPLICATION.id,
  name: APPLICATION.name,
  icon: null,
  description: "",
  type: null,
  verify_key: "0".repeat(64),
  flags: ApplicationFlags.Embedded,
  flags_new: String(ApplicationFlags.Embedded),
  bot_public: true,
  bot_require_code_grant: false,
} as const;

export function ownApplicationJson(world: World): object {
  const install = { scopes: ["applications.commands", "bot"], permissions: String(BOT_ROLE.permissions) };
  return {
    ...APPLICATION_JSON,
    bot: userJson(ACCOUNTS.bot),
    owner: userJson(OWNER),
    team: null,
    redirect_uris: world.faults.missingRedirect ? [] : ["https://127.0.0.1"],
    interactions_endpoint_url: null,
    role_connections_verification_url: null,
    integration_types_config: {
      0: { oauth2_install_params: install },
      1: { oauth2_install_params: { scopes: ["applications.commands"], permissions: "0" } },
    },
    approximate_guild_count: 1,
    approximate_user_install_count: 4,
    approximate_user_authorization_count: 4,
    explicit_content_filter: 0,
    eligible_oauth2_scopes: SCOPES,
    ...world.portal,
  };
}

export const SCOPES: readonly string[] = [
  OAuth2Scopes.Identify,
  OAuth2Scopes.Guilds,
  OAuth2Scopes.GuildsMembersRead,
  OAuth2Scopes.ApplicationsCommands,
  OAuth2Scopes.RPCActivitiesWrite,
  OAuth2Scopes.RPCVoiceRead,
];

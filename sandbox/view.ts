// The world as its people see it, in plain data: what the page draws and what tests read.

import type { APIAttachment } from "discord.js";
import { type AccountKey, CHANNELS, type Channel, type UserKey } from "./cast.ts";
import { locationId, participantsOf } from "./discord/activities.ts";
import { SLASH } from "./discord/command-schema.ts";
import { commandsIn, localised, type ShownCommand } from "./discord/commands.ts";
import type { Launch, Message, Presence, ScheduledEvent } from "./discord/entities.ts";
import { isLive } from "./discord/invites.ts";
import type { Button, Embed, Row } from "./discord/message-body.ts";
import { canSee } from "./discord/messages.ts";
import { homeRoles, isDeletable, may, mayInHomeGuild } from "./discord/permissions.ts";
import { eventsSeenBy } from "./discord/scheduled-events.ts";
import { optionsOf, type SelectOption } from "./discord/selects.ts";
import { localeOf, type Network, type VoiceState, type World } from "./discord/world.ts";
import { linksIn, parseDiscordLink } from "./links.ts";
import { CLEAR_LINE } from "./network.ts";

const MESSAGES_ON_PAGE = 50;

/** A link in a message's text that Discord draws as a card with a Join button. */
export interface Invitation {
  readonly url: string;
  /** Null for an activity link, which opens wherever it is clicked. */
  readonly channel: Channel | null;
  readonly expired: boolean;
}

export interface SeenMessage {
  readonly id: string;
  readonly author: AccountKey;
  readonly content: string;
  readonly embeds: readonly Embed[];
  readonly components: readonly Row[];
  readonly attachments: readonly APIAttachment[];
  /** The buttons of every row, in order. */
  readonly buttons: readonly Button[];
  /** What each select offers this user, by its `custom_id`. */
  readonly options: Readonly<Record<string, readonly SelectOption[]>>;
  readonly invitations: readonly Invitation[];
  readonly ephemeral: boolean;
  readonly loading: boolean;
  readonly pinged: readonly UserKey[];
  /** The slash command that this message answers. */
  readonly command: { readonly user: UserKey; readonly name: string } | null;
  readonly createdAt: number;
  readonly editedAt: number | null;
}

export interface RunningActivity extends Launch {
  /** The iframe's address, from the sandbox's origin on. */
  readonly path: string;
  readonly participants: readonly UserKey[];
}

export interface ChannelView extends Channel {
  readonly messages: readonly SeenMessage[];
  readonly commands: readonly ShownCommand[];
  readonly mayInvite: boolean;
  readonly mayModerate: boolean;
  readonly botMayPost: boolean;
}

export interface UserView {
  readonly channels: readonly ChannelView[];
  /** These three are of the home guild. */
  readonly roles: readonly { readonly id: string; readonly name: string; readonly isDeletable: boolean }[];
  readonly events: readonly ScheduledEvent[];
  readonly mayManage: boolean;
  readonly activity: RunningActivity | null;
  readonly presence: Presence | null;
  readonly voice: VoiceState | null;
  readonly locale: string;
  readonly network: Network;
}

function invitationsIn(world: World, content: string): Invitation[] {
  return [...new Set(linksIn(content))].flatMap((url): Invitation[] => {
    const link = parseDiscordLink(url);
    if (link?.kind === "activity") return [{ url, channel: null, expired: false }];
    if (link?.kind !== "invite") return [];
    const invite = world.invites.get(link.code);
    return [{ url, channel: invite?.channel ?? null, expired: !invite || !isLive(world, invite) }];
  });
}

function seenMessage(world: World, user: UserKey, message: Message): SeenMessage {
  const { id, author, content, embeds, components, loading, pinged, createdAt, editedAt, interaction } =
    message;
  const name = interaction?.originalId === id && interaction.commandName;
  const selects = components.flatMap((row) => row.components.filter((component) => component.type !== 2));
  return {
    id,
    author,
    content,
    embeds,
    components,
    attachments: message.attachments,
    loading,
    pinged,
    createdAt,
    editedAt,
    buttons: components.flatMap((row) => row.components.filter((component) => component.type === 2)),
    options: Object.fromEntries(
      selects.map((each) => [each.custom_id, optionsOf(world, message.channel, user, each)]),
    ),
    invitations: invitationsIn(world, content),
    ephemeral: message.onlyFor !== null,
    command: name ? { user: interaction.user, name } : null,
  };
}

export function messagesSeen(world: World, user: UserKey, channel: Channel): SeenMessage[] {
  return [...world.messages.values()]
    .filter((message) => message.channel === channel && canSee(world, user, message))
    .map((message) => seenMessage(world, user, message));
}

export function runningActivity(world: World, launch: Launch): RunningActivity {
  const { channel, customId, referrerId } = launch;
  const query = new URLSearchParams({
    frame_id: launch.frameId,
    instance_id: launch.instanceId,
    launch_id: launch.launchId,
    location_id: locationId(channel),
    channel_id: channel.id,
    ...(channel.guild && { guild_id: channel.guild.id }),
    // Discord's client does send the word.
    custom_id: customId ?? "undefined",
    referrer_id: referrerId ?? "undefined",
    platform: "desktop",
  });
  return { ...launch, path: `/?${query}`, participants: participantsOf(world, launch.instanceId) };
}

export function userView(world: World, user: UserKey): UserView {
  const launch = world.launches.get(user);
  return {
    channels: CHANNELS.filter((channel) => may(world, channel, user, "ViewChannel")).map((channel) => ({
      ...channel,
      messages: messagesSeen(world, user, channel).slice(-MESSAGES_ON_PAGE),
      commands: commandsIn(world, channel, user)
        .filter(({ type }) => type === SLASH)
        .map((command) => localised(command, localeOf(world, user))),
      mayModerate: may(world, channel, user, "ManageMessages"),
      botMayPost: may(world, channel, "bot", "SendMessages"),
      mayInvite: may(world, channel, user, "CreateInstantInvite"),
    })),
    roles: homeRoles(world).map((role) => ({ id: role.id, name: role.name, isDeletable: isDeletable(role) })),
    events: eventsSeenBy(world, user),
    mayManage: mayInHomeGuild(world, user, "ManageGuild"),
    activity: launch ? runningActivity(world, launch) : null,
    presence: world.presences.get(user) ?? null,
    voice: world.voice.get(user) ?? null,
    locale: localeOf(world, user),
    network: world.networks.get(user) ?? CLEAR_LINE,
  };
}

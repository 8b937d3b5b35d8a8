import { type APIAttachment, MessageFlags, MessageType } from "discord.js";
import {
  ACCOUNTS,
  APPLICATION,
  type Channel,
  HOME_GUILD,
  USER_KEYS,
  type UserKey,
  userWithId,
} from "../cast.ts";
import type { Interaction, Message } from "./entities.ts";
import { discordError } from "./errors.ts";
import type { MessageBody } from "./message-body.ts";
import { applyFiles, discardFiles, type Sending } from "./message-files.ts";
import { homeRoles, may, rolesOf } from "./permissions.ts";
import { timestamp, userJson } from "./wire.ts";
import { nextId, type World } from "./world.ts";

/** Discord says only "a few minutes". */
const NONCE_MS = 3 * 60_000;

type Origin = Pick<Message, "channel" | "author"> &
  Partial<Pick<Message, "onlyFor" | "interaction" | "loading">>;

function mentionedIn(content: string, allowed: MessageBody["allowed_mentions"]): UserKey[] {
  const ids = new Set(Array.from(content.matchAll(/(?<!\\)<@!?(\d+)>/g), ([, id = ""]) => id));
  return [...ids]
    .filter((id) => !allowed || allowed.parse?.includes("users") || allowed.users?.includes(id))
    .flatMap((id) => userWithId(id) ?? []);
}

/** A role that is not mentionable shows in the text, but takes the Mention Everyone permission to ping. */
function rolesMentionedIn(
  world: World,
  { channel, author }: Origin,
  content: string,
  allowed: MessageBody["allowed_mentions"],
): string[] {
  if (channel.guild !== HOME_GUILD) return [];
  return homeRoles(world)
    .filter(({ id }) => new RegExp(`(?<!\\\\)<@&${id}>`).test(content))
    .filter(({ id }) => !allowed || allowed.parse?.includes("roles") || allowed.roles?.includes(id))
    .filter(({ isMentionable }) => isMentionable || may(world, channel, author, "MentionEveryone"))
    .map(({ id }) => id);
}

function refuseEmpty(
  { content, embeds, components }: Pick<Message, "content" | "embeds" | "components">,
  { attachments, files = [] }: Sending,
  held: readonly APIAttachment[] = [],
): void {
  const parts = [...embeds, ...components, ...(attachments ?? [...held, ...files])];
  if (!content.trim() && parts.length === 0) throw discordError(50006);
}

/** By either route, where the bot is in the channel. */
function refuseFiles(world: World, channel: Channel, { files = [] }: Sending): void {
  const isForbidden = channel.members.includes("bot") && !may(world, channel, "bot", "AttachFiles");
  if (files.length > 0 && isForbidden) throw discordError(50013);
}

export function postMessage(world: World, origin: Origin, body: Sending): Message {
  const { channel, author, onlyFor = null, interaction = null, loading = false } = origin;
  const parts = { content: body.content ?? "", embeds: body.embeds ?? [], components: body.components ?? [] };
  refuseFiles(world, channel, body);
  if (!loading) refuseEmpty(parts, body);
  const mentioned = mentionedIn(parts.content, body.allowed_mentions);
  const mentionedRoleIds = rolesMentionedIn(world, origin, parts.content, body.allowed_mentions);
  const inRoles = USER_KEYS.filter((user) =>
    rolesOf(world, HOME_GUILD, user).some(({ id }) => mentionedRoleIds.includes(id)),
  );
  const notified = [...new Set([...mentioned, ...inRoles])];
  const message: Message = {
    ...parts,
    ...applyFiles(world, channel, [], parts.embeds, body),
    id: nextId(world),
    channel,
    author,
    onlyFor,
    interaction,
    loading,
    mentioned,
    mentionedRoleIds,
    nonce: body.nonce ?? null,
    pinged: onlyFor ? [] : notified.filter((user) => may(world, channel, user, "ViewChannel")),
    createdAt: world.clock.now(),
    editedAt: null,
  };
  world.messages.set(message.id, message);
  world.events.emit("change");
  return message;
}

/** With `enforce_nonce`, the bot's recent message with the same nonce is returned in place of a new one. */
export function duplicateOf(
  { messages, clock }: World,
  { nonce, enforce_nonce }: Sending,
): Message | undefined {
  if (!enforce_nonce || nonce == null) return undefined;
  return [...messages.values()].find(
    (each) => each.nonce === nonce && clock.now() - each.createdAt < NONCE_MS,
  );
}

/** A field that is left out stays as it was, and null clears it. */
export function editMessage(world: World, message: Message, body: Sending): Message {
  const { content = message.content, embeds = message.embeds, components = message.components } = body;
  const parts = { content: content ?? "", embeds: embeds ?? [], components: components ?? [] };
  refuseFiles(world, message.channel, body);
  refuseEmpty(parts, body, message.attachments);
  Object.assign(message, parts, applyFiles(world, message.channel, message.attachments, parts.embeds, body));
  message.mentioned = mentionedIn(parts.content, body.allowed_mentions);
  message.mentionedRoleIds = rolesMentionedIn(world, message, parts.content, body.allowed_mentions);
  message.editedAt = message.loading ? null : world.clock.now();
  message.loading = false;
  world.events.emit("change");
  return message;
}

export function deleteMessage(world: World, message: Message): void {
  world.messages.delete(message.id);
  discardFiles(world, message.attachments);
  world.events.emit("change");
}

export function canSee(world: World, user: UserKey, message: Message): boolean {
  return (message.onlyFor ?? user) === user && may(world, message.channel, user, "ViewChannel");
}

function interactionFields({ id, user, source, owners, commandName, originalId }: Interaction): object {
  return {
    application_id: APPLICATION.id,
    webhook_id: APPLICATION.id,
    interaction_metadata: {
      id,
      user: userJson(ACCOUNTS[user]),
      authorizing_integration_owners: owners,
      ...(originalId && { original_response_message_id: originalId }),
      ...(source ? { type: 3, interacted_message_id: source.id } : { type: 2, name: commandName }),
    },
  };
}

export function messageJson(message: Message): object {
  let componentId = 0;
  return {
    id: message.id,
    channel_id: message.channel.id,
    type: message.interaction?.commandName ? MessageType.ChatInputCommand : MessageType.Default,
    author: userJson(ACCOUNTS[message.author]),
    content: message.content,
    embeds: message.embeds.map((embed) => ({ type: "rich", ...embed })),
    components: message.components.map((row) => ({
      ...row,
      id: ++componentId,
      components: row.components.map((component) => ({ ...component, id: ++componentId })),
    })),
    flags: (message.onlyFor ? MessageFlags.Ephemeral : 0) | (message.loading ? MessageFlags.Loading : 0),
    timestamp: timestamp(message.createdAt),
    edited_timestamp: message.editedAt === null ? null : timestamp(message.editedAt),
    mentions: message.mentioned.map((user) => userJson(ACCOUNTS[user])),
    mention_roles: message.mentionedRoleIds,
    mention_everyone: false,
    attachments: message.attachments,
    pinned: false,
    tts: false,
    ...(message.interaction && interactionFields(message.interaction)),
  };
}

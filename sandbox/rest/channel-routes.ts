// What the bot does with its own token, in the channels and the guild that it belongs to.
import { z } from "zod";
import { accountWithId, type Channel, channelWithId, HOME_GUILD, userWithId } from "../cast.ts";
import type { Message } from "../discord/entities.ts";
import { discordError, parseBody, tooManyRequests } from "../discord/errors.ts";
import { createInvite, inviteBody, inviteJson } from "../discord/invites.ts";
import { type MessageBody, snowflake } from "../discord/message-body.ts";
import { deleteMessage, duplicateOf, editMessage, messageJson, postMessage } from "../discord/messages.ts";
import { may, type Permission, permissionToPost } from "../discord/permissions.ts";
import { eventsSeenBy, scheduledEventJson } from "../discord/scheduled-events.ts";
import { channelJson, memberJson, voiceStateJson } from "../discord/wire.ts";
import type { Limit } from "./rate-limits.ts";
import { type Call, type Route, sendingOf } from "./route.ts";

// Discord publishes none of these figures.
const WRITES: Limit = { requests: 5, perMs: 5000 };
const OLD_EDITS: Limit = { requests: 3, perMs: 10_000 };
const OLD_AFTER_MS = 3_600_000;

function channelFor({ world, params: [id = ""] }: Call, ...needed: Permission[]): Channel {
  const channel = channelWithId(id);
  if (!channel || world.deletedIds.has(id)) throw discordError(10003);
  if (!may(world, channel, "bot", "ViewChannel")) throw discordError(50001);
  if (!needed.every((permission) => may(world, channel, "bot", permission))) throw discordError(50013);
  return channel;
}

/** An ephemeral message is out of reach of these routes. */
function messageFor(call: Call, ...needed: Permission[]): Message {
  const channel = channelFor(call, ...needed);
  const message = call.world.messages.get(call.params[1] ?? "");
  if (message?.channel !== channel || message.onlyFor) throw discordError(10008);
  return message;
}

function neededFor({ embeds }: MessageBody): Permission[] {
  return embeds?.length ? ["EmbedLinks"] : [];
}

function edit(call: Call): object {
  const body = sendingOf(call);
  const message = messageFor(call, ...neededFor(body));
  if (message.author !== "bot") throw discordError(50005);
  if (call.world.clock.now() - message.createdAt > OLD_AFTER_MS) {
    const { granted, resetsInMs } = call.limits.take(`old edits ${message.channel.id}`, OLD_EDITS);
    if (!granted) throw tooManyRequests(resetsInMs, "user", 30046);
  }
  return messageJson(editMessage(call.world, message, body));
}

const historyQuery = z.object({
  after: snowflake.optional(),
  limit: z.coerce.number().min(1).max(100).default(50),
});

/** Newest first. Without Read Message History it is empty, and not refused. */
function history(call: Call): object {
  const { world } = call;
  const channel = channelFor(call);
  if (channel.kind === "voice" && !may(world, channel, "bot", "Connect")) throw discordError(50001);
  const { after, limit } = parseBody(historyQuery, Object.fromEntries(call.query));
  if (!may(world, channel, "bot", "ReadMessageHistory")) return [];
  const all = [...world.messages.values()].filter((each) => each.channel === channel && !each.onlyFor);
  const page =
    after === undefined
      ? all.slice(-limit)
      : all.filter(({ id }) => BigInt(id) > BigInt(after)).slice(0, limit);
  return page.reverse().map(messageJson);
}

function checkGuild({ params: [id] }: Call): void {
  if (id !== HOME_GUILD.id) throw discordError(10004);
}

export const channelRoutes: readonly Route[] = [
  {
    method: "GET",
    path: "/channels/:channel",
    auth: "bot",
    handle: (call) => channelJson(call.world, channelFor(call)),
  },
  { method: "GET", path: "/channels/:channel/messages", auth: "bot", handle: history },
  {
    method: "POST",
    path: "/channels/:channel/messages",
    auth: "bot",
    limit: WRITES,
    handle(call): object {
      const body = sendingOf(call);
      const channel = channelFor(call, permissionToPost(channelFor(call)), ...neededFor(body));
      return messageJson(
        duplicateOf(call.world, body) ?? postMessage(call.world, { channel, author: "bot" }, body),
      );
    },
  },
  {
    method: "GET",
    path: "/channels/:channel/messages/:message",
    auth: "bot",
    handle: (call) => messageJson(messageFor(call, "ReadMessageHistory")),
  },
  { method: "PATCH", path: "/channels/:channel/messages/:message", auth: "bot", limit: WRITES, handle: edit },
  {
    method: "DELETE",
    path: "/channels/:channel/messages/:message",
    auth: "bot",
    limit: WRITES,
    handle(call): null {
      const message = messageFor(call);
      if (message.author !== "bot") throw discordError(50013);
      deleteMessage(call.world, message);
      return null;
    },
  },
  {
    method: "POST",
    path: "/channels/:channel/invites",
    auth: "bot",
    limit: WRITES,
    handle(call): object {
      const channel = channelFor(call, "CreateInstantInvite");
      const terms = parseBody(inviteBody, call.body);
      if (channel.kind !== "voice" || !channel.guild) throw discordError(50024);
      return inviteJson(createInvite(call.world, channel, "bot", terms), channel.guild);
    },
  },
  {
    method: "GET",
    path: "/guilds/:guild/members/:user",
    auth: "bot",
    handle(call): object {
      checkGuild(call);
      const member = accountWithId(call.params[1] ?? "");
      if (!member) throw discordError(10007);
      return memberJson(call.world, HOME_GUILD, member);
    },
  },
  {
    method: "GET",
    path: "/guilds/:guild/scheduled-events",
    auth: "bot",
    handle(call): object {
      checkGuild(call);
      return eventsSeenBy(call.world, "bot").map(scheduledEventJson);
    },
  },
  {
    method: "GET",
    path: "/guilds/:guild/voice-states/:user",
    auth: "bot",
    handle(call): object {
      checkGuild(call);
      const user = userWithId(call.params[1] ?? "");
      if (!user || !call.world.voice.has(user)) throw discordError(10065);
      return voiceStateJson(call.world, user);
    },
  },
];

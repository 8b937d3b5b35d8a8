// An interaction's way back: its one first response, then whatever its token may still do.

import { InteractionResponseType as Callback, InteractionType, MessageFlags } from "discord.js";
import { z } from "zod";
import { APPLICATION } from "../cast.ts";
import { launchActivity } from "../discord/activities.ts";
import { choice } from "../discord/command-schema.ts";
import type { Interaction, Message } from "../discord/entities.ts";
import { discordError, invalidField, parseBody } from "../discord/errors.ts";
import { ANSWER_WITHIN_MS } from "../discord/interactions.ts";
import { messageBody } from "../discord/message-body.ts";
import type { Sending, SentFile } from "../discord/message-files.ts";
import { deleteMessage, editMessage, messageJson, postMessage } from "../discord/messages.ts";
import { may, permissionToPost } from "../discord/permissions.ts";
import type { World } from "../discord/world.ts";
import { Refusal } from "../refusal.ts";
import type { Limit } from "./rate-limits.ts";
import { type Call, type Route, sendingOf } from "./route.ts";

const TOKEN_LIFE_MS = 15 * 60_000;
const USER_INSTALL_FOLLOW_UPS = 5;
const WEBHOOK: Limit = { requests: 5, perMs: 2000 };

const deferral = z.object({ flags: z.literal([0, MessageFlags.Ephemeral]).nullish() });
const suggestions = z.object({ choices: z.array(choice.extend({ value: z.string().max(100) })).max(25) });
const callbackBody = z.discriminatedUnion(
  "type",
  [
    z.object({ type: z.literal(Callback.ChannelMessageWithSource), data: messageBody }),
    z.object({ type: z.literal(Callback.DeferredChannelMessageWithSource), data: deferral.nullish() }),
    z.object({ type: z.literal(Callback.DeferredMessageUpdate) }),
    z.object({ type: z.literal(Callback.UpdateMessage), data: messageBody }),
    z.object({ type: z.literal(Callback.ApplicationCommandAutocompleteResult), data: suggestions }),
    z.strictObject({ type: z.literal(Callback.LaunchActivity) }),
  ],
  "The sandbox knows only callbacks 4, 5, 6, 7, 8 and 12.",
);

/** Without the bot, the application speaks in public only where its user could. */
function mustWhisper(world: World, { channel, user }: Interaction): boolean {
  if (channel.members.includes("bot")) return false;
  return (
    !may(world, channel, user, "UseExternalApps") || !may(world, channel, user, permissionToPost(channel))
  );
}

function reply(world: World, interaction: Interaction, body: Sending, loading = false): Message {
  const ephemeral = (body.flags ?? 0) & MessageFlags.Ephemeral || mustWhisper(world, interaction);
  const onlyFor = ephemeral ? interaction.user : null;
  return postMessage(
    world,
    { channel: interaction.channel, author: "bot", interaction, onlyFor, loading },
    body,
  );
}

function sourceOf(world: World, { source }: Interaction): Message {
  if (!source) throw invalidField(["type"], "Only a component's interaction can update a message.");
  if (!world.messages.has(source.id)) throw discordError(10008);
  return source;
}

/** A launch that fails does so in the user's client. The bot's answer is accepted all the same. */
function launch(world: World, interaction: Interaction): void {
  try {
    interaction.instanceId = launchActivity(world, interaction.user, interaction.channel).instanceId;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    interaction.launchFailure = error.code;
  }
}

/** Carries out a first response, and returns the message that becomes `@original`. */
function perform(
  world: World,
  interaction: Interaction,
  body: z.output<typeof callbackBody>,
  files: readonly SentFile[],
): Message | null {
  const { user, channel } = interaction;
  const isTyping = interaction.type === InteractionType.ApplicationCommandAutocomplete;
  if (isTyping !== (body.type === Callback.ApplicationCommandAutocompleteResult))
    throw invalidField(
      ["type"],
      "Callback 8 is the only answer to an autocomplete, and answers nothing else.",
    );
  switch (body.type) {
    case Callback.ChannelMessageWithSource:
      return reply(world, interaction, { ...body.data, files });
    case Callback.DeferredChannelMessageWithSource:
      return reply(world, interaction, body.data ?? {}, true);
    case Callback.DeferredMessageUpdate:
      return sourceOf(world, interaction);
    case Callback.UpdateMessage:
      return editMessage(world, sourceOf(world, interaction), { ...body.data, files });
    case Callback.ApplicationCommandAutocompleteResult:
      interaction.choices = body.data.choices;
      return null;
    case Callback.LaunchActivity:
      if (!may(world, channel, user, "UseEmbeddedActivities")) throw discordError(50013);
      launch(world, interaction);
      return null;
  }
}

function callbackJson(interaction: Interaction, message: Message | null): object {
  const { id, callback: type, instanceId } = interaction;
  const summary = { id, type: interaction.type };
  if (interaction.choices || interaction.launchFailure) return { interaction: summary };
  if (!message) {
    return {
      interaction: { ...summary, activity_instance_id: instanceId },
      resource: { type, activity_instance: { id: instanceId } },
    };
  }
  const deferred =
    type === Callback.DeferredChannelMessageWithSource || type === Callback.DeferredMessageUpdate;
  return {
    interaction: {
      ...summary,
      response_message_id: message.id,
      response_message_loading: message.loading,
      response_message_ephemeral: message.onlyFor !== null,
    },
    ...(!deferred && { resource: { type, message: messageJson(message) } }),
  };
}

function answer({ world, params: [id, token = ""], query, body, files }: Call): object | null {
  const interaction = world.interactions.get(token);
  if (!interaction || interaction.id !== id) throw discordError(10062);
  interaction.answers += 1;
  if (interaction.callback !== null) throw discordError(40060);
  if (world.clock.now() - interaction.createdAt > ANSWER_WITHIN_MS) throw discordError(10062);
  const response = parseBody(callbackBody, body);
  const message = perform(world, interaction, response, files);
  interaction.callback = response.type;
  interaction.originalId = message?.id ?? null;
  return query.get("with_response") === "true" ? callbackJson(interaction, message) : null;
}

function interactionFor({ world, params: [application, token = ""] }: Call): Interaction {
  const interaction = world.interactions.get(token);
  if (application !== APPLICATION.id || interaction?.callback === null || interaction?.choices)
    throw discordError(10015);
  if (!interaction || world.clock.now() - interaction.createdAt > TOKEN_LIFE_MS) throw discordError(50027);
  return interaction;
}

function messageFor(call: Call): Message {
  const interaction = interactionFor(call);
  const named = call.params[2];
  const message = call.world.messages.get((named === "@original" ? interaction.originalId : named) ?? "");
  if (message && (message.interaction === interaction || message.id === interaction.originalId))
    return message;
  throw discordError(10008);
}

function followUp(call: Call): object {
  const { world } = call;
  const interaction = interactionFor(call);
  const body = sendingOf(call);
  const original = world.messages.get(interaction.originalId ?? "");
  // The first follow-up to a deferral fills it in, and so cannot choose to be ephemeral.
  if (original?.loading) return messageJson(editMessage(world, original, body));
  const userInstallOnly = !interaction.channel.members.includes("bot");
  if (userInstallOnly && interaction.followUps >= USER_INSTALL_FOLLOW_UPS) throw discordError(40094);
  const message = reply(world, interaction, body);
  interaction.followUps += 1;
  return messageJson(message);
}

const onMessage = {
  path: "/webhooks/:application/:token/messages/:message",
  auth: "own",
  limit: WEBHOOK,
} as const;

export const interactionRoutes: readonly Route[] = [
  { method: "POST", path: "/interactions/:interaction/:token/callback", auth: "own", handle: answer },
  { method: "POST", path: "/webhooks/:application/:token", auth: "own", limit: WEBHOOK, handle: followUp },
  { ...onMessage, method: "GET", handle: (call) => messageJson(messageFor(call)) },
  {
    ...onMessage,
    method: "PATCH",
    handle: (call) => messageJson(editMessage(call.world, messageFor(call), sendingOf(call))),
  },
  {
    ...onMessage,
    method: "DELETE",
    handle(call): null {
      deleteMessage(call.world, messageFor(call));
      return null;
    },
  },
];

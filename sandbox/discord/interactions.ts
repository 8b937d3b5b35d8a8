// An interaction's way out: from a person's command or click to the bot's gateway.

import { InteractionType } from "discord.js";
import { ACCOUNTS, APPLICATION, type UserKey } from "../cast.ts";
import { ATTACHMENT_SIZE_LIMIT } from "../upload.ts";
import type { Command } from "./command-schema.ts";
import { contextOf, type OptionValues, optionsJson, typingJson } from "./commands.ts";
import type { Interaction, Message, Outcome } from "./entities.ts";
import type { Button, Select } from "./message-body.ts";
import { messageJson } from "./messages.ts";
import { bits, permissionsIn } from "./permissions.ts";
import { pickedJson } from "./selects.ts";
import { channelJson, memberJson, userJson } from "./wire.ts";
import { localeOf, nextId, randomToken, type World } from "./world.ts";

export const ANSWER_WITHIN_MS = 3000;
const CLOCK_CHECK_MS = 10;

type Cause = Pick<Interaction, "type" | "user" | "channel" | "commandName" | "source">;

function ownersOf({ user, channel }: Cause): Record<string, string> {
  const guildInstall = channel.members.includes("bot") && { 0: channel.guild?.id ?? "0" };
  return { ...guildInstall, 1: ACCOUNTS[user].id };
}

function placeJson(world: World, { user, channel }: Cause): object {
  const outsideGuilds = bits("EmbedLinks", "AttachFiles", "MentionEveryone");
  const { guild } = channel;
  const permissions = String(permissionsIn(world, channel, user));
  const common = {
    channel_id: channel.id,
    context: contextOf(channel),
    app_permissions: String(guild?.hasBot ? permissionsIn(world, channel, "bot") : outsideGuilds),
  };
  if (!guild) return { ...common, channel: channelJson(world, channel), user: userJson(ACCOUNTS[user]) };
  return {
    ...common,
    channel: { ...channelJson(world, channel), permissions },
    member: { ...memberJson(world, guild, user), permissions },
    guild: { id: guild.id, locale: localeOf(world, "guild"), features: [] },
    guild_id: guild.id,
    guild_locale: localeOf(world, "guild"),
  };
}

/** The deadline is read from the clock rather than set on a timer, because a test may skip past it. */
async function settled(world: World, interaction: Interaction): Promise<Outcome> {
  while (interaction.callback === null && world.clock.now() - interaction.createdAt <= ANSWER_WITHIN_MS) {
    await new Promise((resolve) => setTimeout(resolve, CLOCK_CHECK_MS).unref());
  }
  return interaction;
}

function interact(world: World, cause: Cause, data: object): Promise<Outcome> {
  const interaction: Interaction = {
    ...cause,
    id: nextId(world),
    token: randomToken(),
    owners: ownersOf(cause),
    createdAt: world.clock.now(),
    callback: null,
    answers: 0,
    followUps: 0,
    originalId: null,
    instanceId: null,
    launchFailure: null,
    choices: null,
  };
  world.interactions.set(interaction.token, interaction);
  world.events.emit("dispatch", "INTERACTION_CREATE", {
    ...placeJson(world, cause),
    id: interaction.id,
    token: interaction.token,
    application_id: APPLICATION.id,
    type: cause.type,
    version: 1,
    locale: localeOf(world, cause.user),
    entitlements: [],
    attachment_size_limit: ATTACHMENT_SIZE_LIMIT,
    authorizing_integration_owners: interaction.owners,
    data,
    ...(cause.source && { message: messageJson(cause.source) }),
  });
  return settled(world, interaction);
}

export function runCommand(
  world: World,
  { user, channel }: Pick<Cause, "user" | "channel">,
  command: Command,
  values: OptionValues,
): Promise<Outcome> {
  const { id, name, type } = command;
  const data = { id, name, type, ...optionsJson(world, channel, command, values) };
  return interact(
    world,
    { type: InteractionType.ApplicationCommand, user, channel, commandName: name, source: null },
    data,
  );
}

export function askForSuggestions(
  world: World,
  typist: Pick<Cause, "user" | "channel">,
  command: Command,
  focus: string,
  values: OptionValues,
): Promise<Outcome> {
  const { id, name, type } = command;
  const cause = {
    ...typist,
    type: InteractionType.ApplicationCommandAutocomplete,
    commandName: name,
    source: null,
  };
  return interact(world, cause, { id, name, type, ...typingJson(command, focus, values) });
}

export function activateComponent(
  world: World,
  user: UserKey,
  source: Message,
  component: Button | Select,
  values: readonly string[] = [],
): Promise<Outcome> {
  const { channel } = source;
  const picked = component.type !== 2 && pickedJson(world, channel, user, component, values);
  const data = { component_type: component.type, custom_id: component.custom_id, ...picked };
  return interact(
    world,
    { type: InteractionType.MessageComponent, user, channel, commandName: null, source },
    data,
  );
}

import { z } from "zod";
import { ACCOUNTS, APPLICATION, type Channel, type UserKey } from "../cast.ts";
import { Refusal } from "../refusal.ts";
import { ATTACHMENT, type Upload } from "../upload.ts";
import { attach } from "./attachments.ts";
import {
  type Command,
  type CommandOption,
  definition,
  ENTRY_POINT,
  OPTION_TYPES,
  USER,
  userNamed,
} from "./command-schema.ts";
import { discordError, invalidField, parseBody } from "./errors.ts";
import { permissionsIn } from "./permissions.ts";
import { userJson } from "./wire.ts";
import { nextId, type World } from "./world.ts";

export type OptionValues = Readonly<Record<string, string | number | boolean | Upload>>;

/** The command that Discord creates when Activities are switched on. */
export function initialEntryPoint(): Command {
  return {
    id: "1300000000000000002",
    type: ENTRY_POINT,
    name: "launch",
    description: "Launch an activity",
    handler: 2,
    contexts: [0, 1, 2],
    integration_types: [0, 1],
  };
}

export function overwriteCommands(world: World, body: unknown): void {
  const definitions = parseBody(z.array(definition).max(101), body);
  const entryPoints = definitions.filter(({ type }) => type === ENTRY_POINT);
  if (entryPoints.length === 0 && world.commands.some(({ type }) => type === ENTRY_POINT))
    throw discordError(50240);
  if (entryPoints.length > 1) throw invalidField([], "An application has at most one Entry Point command.");
  if (new Set(definitions.map(({ type, name }) => `${type} ${name}`)).size < definitions.length) {
    throw invalidField([], "Application command names must be unique.");
  }
  world.commands = definitions.map((each) => {
    const known = world.commands.find(({ type, name }) => type === each.type && name === each.name);
    return { ...each, id: known?.id ?? nextId(world) };
  });
  world.events.emit("change");
}

export function commandJson(command: Command, withLocalizations: boolean): object {
  const { name_localizations, description_localizations, ...rest } = command;
  return {
    ...rest,
    ...(withLocalizations && { name_localizations, description_localizations }),
    application_id: APPLICATION.id,
    version: command.id,
    default_member_permissions: command.default_member_permissions ?? null,
    contexts: command.contexts ?? null,
    integration_types: command.integration_types ?? [0, 1],
    nsfw: false,
  };
}

export function contextOf(channel: Channel): 0 | 1 | 2 {
  if (channel.guild) return 0;
  return channel.kind === "dm" ? 1 : 2;
}

/** Where the bot is absent, only commands that a user install brings are on offer. */
export function commandsIn(world: World, channel: Channel, user: UserKey): Command[] {
  const held = permissionsIn(world, channel, user);
  return world.commands.filter(
    ({ contexts, integration_types, default_member_permissions: needed }) =>
      (!channel.guild || (BigInt(needed ?? 0) & ~held) === 0n) &&
      (contexts?.includes(contextOf(channel)) ?? true) &&
      (channel.members.includes("bot") || (integration_types?.includes(1) ?? true)),
  );
}

/** `name` stays the default one, which is what the application hears. */
export type Localised<Item> = Item & { readonly name_localized: string };
export type ShownCommand = Localised<Omit<Command, "options">> & {
  readonly options?: readonly Localised<CommandOption>[];
};

/** As Discord's client shows it to a user of this locale. */
export function localised(command: Command, locale: string): ShownCommand {
  const translate = (item: Command | CommandOption): Localised<{ description: string }> => ({
    name_localized: item.name_localizations?.[locale] ?? item.name,
    description: item.description_localizations?.[locale] ?? item.description,
  });
  const options = command.options?.map((option) => ({
    ...option,
    ...translate(option),
    choices: option.choices?.map((each) => ({
      ...each,
      name: each.name_localizations?.[locale] ?? each.name,
    })),
  }));
  return { ...command, ...translate(command), options };
}

function accepts(option: CommandOption, value: OptionValues[string] | undefined): boolean {
  if (value === undefined) return !option.required;
  if (!OPTION_TYPES[option.type].safeParse(value).success) return false;
  if (option.choices?.length) return option.choices.some((choice) => choice.value === value);
  const { length } = String(value);
  return length >= (option.min_length ?? 0) && length <= (option.max_length ?? 6000);
}

/** Checks what a person typed, as Discord's client does before it sends anything. */
export function optionsJson(world: World, channel: Channel, command: Command, values: OptionValues): object {
  const options = command.options ?? [];
  const wrong =
    Object.keys(values).find((key) => !options.some(({ name }) => name === key)) ??
    options.find((each) => !accepts(each, values[each.name]))?.name;
  if (wrong !== undefined) throw new Refusal("bad-option", wrong);
  const attachments: Record<string, object> = {};
  const users: Record<string, object> = {};
  const given = options.flatMap(({ name, type }) => {
    const value = values[name];
    const user = type === USER && userNamed(String(value));
    if (user) {
      users[ACCOUNTS[user].id] = userJson(ACCOUNTS[user]);
      return [{ name, type, value: ACCOUNTS[user].id }];
    }
    if (typeof value !== "object") return value === undefined ? [] : [{ name, type, value }];
    const attachment = attach(world, channel, value);
    attachments[attachment.id] = attachment;
    return [{ name, type, value: attachment.id }];
  });
  const resolved = {
    ...(Object.keys(attachments).length > 0 && { attachments }),
    ...(Object.keys(users).length > 0 && { users }),
  };
  return {
    ...(given.length > 0 && { options: given }),
    ...(Object.keys(resolved).length > 0 && { resolved }),
  };
}

/** A command that is still being typed. What is not yet valid is left out, and so are files. */
export function typingJson(command: Command, focus: string, values: OptionValues): object {
  const options = command.options ?? [];
  if (!options.some(({ name, autocomplete }) => name === focus && autocomplete))
    throw new Refusal("bad-option", focus);
  const given = options.flatMap((option): object[] => {
    const { name, type } = option;
    const value = values[name];
    if (name === focus) return [{ name, type, value: String(value ?? ""), focused: true }];
    return value !== undefined && type !== ATTACHMENT && accepts(option, value)
      ? [{ name, type, value }]
      : [];
  });
  return { options: given };
}

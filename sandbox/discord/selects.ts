// What a select menu offers to a user, and what Discord sends for their choice.
import {
  ACCOUNTS,
  CHANNELS,
  type Channel,
  displayName,
  HOME_GUILD,
  USER_KEYS,
  type UserKey,
} from "../cast.ts";
import type { Select } from "./message-body.ts";
import { homeRoles, may, permissionsIn } from "./permissions.ts";
import { CHANNEL_TYPES, channelJson, partialMemberJson, roleJson, userJson } from "./wire.ts";
import type { World } from "./world.ts";

export interface SelectOption {
  /** What the application is sent. */
  readonly value: string;
  readonly label: string;
  readonly description?: string;
  readonly isDefault: boolean;
  /** The key of the user or the channel that it stands for. */
  readonly key?: string;
}

export function optionsOf(world: World, channel: Channel, user: UserKey, select: Select): SelectOption[] {
  const { guild, members } = channel;
  if (select.type === 3)
    return select.options.map(({ default: isDefault = false, ...option }) => ({ ...option, isDefault }));
  if (select.type === 5)
    return USER_KEYS.filter((key) => members.includes(key)).map((key) => ({
      key,
      value: ACCOUNTS[key].id,
      label: displayName(guild, key),
      isDefault: false,
    }));
  const optionFor = ({ id, name }: { id: string; name: string }): SelectOption => ({
    value: id,
    label: name,
    isDefault: select.default_values?.some((each) => each.id === id) ?? false,
  });
  if (select.type === 6)
    return guild === HOME_GUILD
      ? homeRoles(world)
          .filter(({ id }) => id !== guild.id)
          .map(optionFor)
      : [];
  return CHANNELS.filter(
    (each) => guild !== null && each.guild === guild && may(world, each, user, "ViewChannel"),
  )
    .filter(({ kind }) => select.channel_types?.includes(CHANNEL_TYPES[kind]) ?? true)
    .map((each) => ({ ...optionFor(each), key: each.key }));
}

function resolvedUsers(world: World, channel: Channel, values: readonly string[]): object {
  const { guild } = channel;
  const picked = USER_KEYS.filter((user) => values.includes(ACCOUNTS[user].id));
  const byId = (json: (user: UserKey) => object): object =>
    Object.fromEntries(picked.map((user) => [ACCOUNTS[user].id, json(user)]));
  const members =
    guild &&
    byId((user) => ({
      ...partialMemberJson(world, guild, user),
      permissions: String(permissionsIn(world, channel, user)),
    }));
  return { users: byId((user) => userJson(ACCOUNTS[user])), ...(members && { members }) };
}

export function pickedJson(
  world: World,
  channel: Channel,
  user: UserKey,
  { type }: Select,
  values: readonly string[],
): object {
  const byId = <Item extends { id: string }>(items: readonly Item[], json: (item: Item) => object): object =>
    Object.fromEntries(items.filter(({ id }) => values.includes(id)).map((item) => [item.id, json(item)]));
  if (type === 3 || values.length === 0) return { values };
  if (type === 5) return { values, resolved: resolvedUsers(world, channel, values) };
  if (type === 6)
    return { values, resolved: { roles: byId(homeRoles(world), (role) => roleJson(world, role)) } };
  const channels = byId(CHANNELS, (each) => ({
    ...channelJson(world, each),
    permissions: String(permissionsIn(world, each, user)),
  }));
  return { values, resolved: { channels } };
}

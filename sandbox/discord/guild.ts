// Changes to a guild's channels and roles.
import { ACCOUNTS, type AccountKey, CHANNELS, type Channel, HOME_GUILD, THREAD_PARENT } from "../cast.ts";
import { leaveActivity, leaveVoice } from "./activities.ts";
import { bits, type Permission, type Role } from "./permissions.ts";
import { deleteEvent } from "./scheduled-events.ts";
import { channelJson } from "./wire.ts";
import type { World } from "./world.ts";

export interface PermissionChange {
  readonly allow?: readonly Permission[];
  readonly deny?: readonly Permission[];
}

export function setPermissions(
  world: World,
  channel: Channel,
  who: AccountKey,
  change: PermissionChange,
): void {
  if (!channel.guild)
    throw new Error(`Only a guild's channels have permissions, and ${channel.key} is not one.`);
  const { id } = ACCOUNTS[who];
  const { allow = [], deny = [] } = change;
  world.overwrites.set(channel.id, [
    ...(world.overwrites.get(channel.id) ?? []).filter((overwrite) => overwrite.id !== id),
    { id, kind: "member", allow: bits(...allow), deny: bits(...deny) },
  ]);
  if (channel.guild.hasBot) world.events.emit("dispatch", "CHANNEL_UPDATE", channelJson(world, channel));
  world.events.emit("change");
}

/** Its threads, its events, its call and its Activity go with it. */
export function deleteChannel(world: World, channel: Channel): void {
  for (const event of world.scheduledEvents.values())
    if (event.channel === channel) deleteEvent(world, event);
  for (const [user, state] of world.voice) if (state.channel === channel) leaveVoice(world, user);
  for (const [user, launch] of world.launches) if (launch.channel === channel) leaveActivity(world, user);
  const threads = channel === THREAD_PARENT ? CHANNELS.filter(({ kind }) => kind === "thread") : [];
  for (const { id } of [channel, ...threads]) world.deletedIds.add(id);
  world.events.emit("dispatch", "CHANNEL_DELETE", channelJson(world, channel));
  world.events.emit("change");
}

export function deleteRole(world: World, { id }: Role): void {
  world.deletedIds.add(id);
  world.events.emit("dispatch", "GUILD_ROLE_DELETE", { guild_id: HOME_GUILD.id, role_id: id });
  world.events.emit("change");
}

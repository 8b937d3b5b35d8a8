import { PermissionFlagsBits } from "discord.js";
import {
  ACCOUNTS,
  type AccountKey,
  type Channel,
  COUNCIL,
  channelOf,
  type Guild,
  HOME_GUILD,
  MODERATOR,
  PLAYERS,
  THREAD_PARENT,
} from "../cast.ts";
import { Refusal } from "../refusal.ts";
import type { Overwrite } from "./entities.ts";
import type { World } from "./world.ts";

export type Permission = keyof typeof PermissionFlagsBits;

export interface Role {
  readonly id: string;
  readonly name: string;
  readonly permissions: bigint;
  readonly isMentionable?: boolean;
}

export function bits(...names: readonly Permission[]): bigint {
  return names.reduce((all, name) => all | PermissionFlagsBits[name], 0n);
}

const EVERYONE = bits(
  "CreateInstantInvite",
  "ViewChannel",
  "SendMessages",
  "SendMessagesInThreads",
  "EmbedLinks",
  "AttachFiles",
  "ReadMessageHistory",
  "Connect",
  "Speak",
  "UseApplicationCommands",
  "UseEmbeddedActivities",
  "UseExternalApps",
);

export const BOT_ROLE: Role = {
  id: "1240000000000000001",
  name: ACCOUNTS.bot.name,
  permissions: bits(
    "CreateInstantInvite",
    "ViewChannel",
    "SendMessages",
    "EmbedLinks",
    "AttachFiles",
    "SendMessagesInThreads",
  ),
};
const COUNCIL_ROLE: Role = { id: "1240000000000000002", name: "Council", permissions: 0n };
const MODERATOR_ROLE: Role = {
  id: "1240000000000000003",
  name: "Moderator",
  permissions: bits(
    "ManageMessages",
    "ManageGuild",
    "KickMembers",
    "BanMembers",
    "ManageChannels",
    "ManageRoles",
    "CreateEvents",
    "ManageEvents",
  ),
};
const PLAYERS_ROLE: Role = {
  id: "1240000000000000004",
  name: "Players",
  permissions: 0n,
  isMentionable: true,
};

const HOME_ROLES: readonly Role[] = [
  { id: HOME_GUILD.id, name: "@everyone", permissions: EVERYONE },
  BOT_ROLE,
  COUNCIL_ROLE,
  MODERATOR_ROLE,
  PLAYERS_ROLE,
];

export const homeRoles = ({ deletedIds }: World): Role[] =>
  HOME_ROLES.filter(({ id }) => !deletedIds.has(id));

/** Discord keeps @everyone and a bot's own role, and the sandbox needs its moderator. */
export const isDeletable = (role: Role): boolean => role === COUNCIL_ROLE || role === PLAYERS_ROLE;

export function initialOverwrites(): Map<string, Overwrite[]> {
  const view = bits("ViewChannel");
  const council: Overwrite[] = [
    { id: HOME_GUILD.id, kind: "role", allow: 0n, deny: view },
    { id: COUNCIL_ROLE.id, kind: "role", allow: view, deny: 0n },
    { id: BOT_ROLE.id, kind: "role", allow: view, deny: 0n },
  ];
  return new Map([[channelOf("bot", "council").id, council]]);
}

/** Without @everyone, which Discord leaves out too. */
export function rolesOf(world: World, guild: Guild, who: AccountKey): Role[] {
  if (guild.id !== HOME_GUILD.id) return [];
  if (who === "bot") return [BOT_ROLE];
  return [
    ...(COUNCIL.includes(who) ? [COUNCIL_ROLE] : []),
    ...(who === MODERATOR ? [MODERATOR_ROLE] : []),
    ...(PLAYERS.includes(who) ? [PLAYERS_ROLE] : []),
  ].filter(({ id }) => !world.deletedIds.has(id));
}

/** Discord's order: roles, then the overwrites of @everyone, of the member's roles, and of the member. */
export function permissionsIn(world: World, channel: Channel, who: AccountKey): bigint {
  if (!channel.members.includes(who) || world.deletedIds.has(channel.id)) return 0n;
  if (!channel.guild) return EVERYONE;
  const roles = rolesOf(world, channel.guild, who);
  const overwrites = world.overwrites.get((channel.kind === "thread" ? THREAD_PARENT : channel).id) ?? [];
  let granted = roles.reduce((all, role) => all | role.permissions, EVERYONE);
  for (const ids of [[channel.guild.id], roles.map((role) => role.id), [ACCOUNTS[who].id]]) {
    const layer = overwrites.filter((overwrite) => ids.includes(overwrite.id));
    for (const { deny } of layer) granted &= ~deny;
    for (const { allow } of layer) granted |= allow;
  }
  return granted;
}

/** Nothing is allowed in a channel that cannot be viewed. */
export function may(world: World, channel: Channel, who: AccountKey, permission: Permission): boolean {
  const needed = bits("ViewChannel", permission);
  return (permissionsIn(world, channel, who) & needed) === needed;
}

/** By their roles alone. */
export function mayInHomeGuild(world: World, who: AccountKey, permission: Permission): boolean {
  const granted = rolesOf(world, HOME_GUILD, who).reduce((all, role) => all | role.permissions, EVERYONE);
  return (granted & bits(permission)) !== 0n;
}

export function permissionToPost({ kind }: Channel): Permission {
  return kind === "thread" ? "SendMessagesInThreads" : "SendMessages";
}

export function demand(world: World, channel: Channel, who: AccountKey, permission: Permission): void {
  for (const needed of ["ViewChannel", permission] as const) {
    if (!may(world, channel, who, needed)) throw new Refusal("missing-permission", needed);
  }
}

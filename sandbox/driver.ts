import type { APIApplication } from "discord.js";
import { type AccountKey, type ChannelKey, channelOf, HOME_GUILD, type UserKey } from "./cast.ts";
import { type Command, ENTRY_POINT } from "./discord/command-schema.ts";
import type { Outcome } from "./discord/entities.ts";
import type { Gateway } from "./discord/gateway.ts";
import { type PermissionChange, setPermissions } from "./discord/guild.ts";
import type { Failure, Gate, Interference, RequestPattern } from "./discord/interference.ts";
import { guildCreateJson } from "./discord/wire.ts";
import type { Faults, Sharding, World } from "./discord/world.ts";
import { Person } from "./person.ts";
import type { Exchange } from "./rest/api.ts";

/** Acts as Discord's users, as a server's moderators, and as Discord on a bad day. */
export interface Driver {
  readonly users: Readonly<Record<UserKey, Person>>;
  /** The latest 10,000 REST exchanges, oldest first. */
  readonly traffic: readonly Exchange[];
  botOnline(): boolean;
  commands(): readonly Command[];
  /** Every interaction so far, oldest first. */
  interactions(): readonly Outcome[];
  /** Replaces a member's own overwrite in a guild channel, so `{}` restores the default. */
  setPermissions(channel: ChannelKey, who: AccountKey, change: PermissionChange): void;
  /** Sets the language of every server. */
  setGuildLocale(locale: string): void;
  /** With 1 the bot must answer the App Launcher; with 2 Discord does. */
  setEntryPointHandler(handler: 1 | 2): void;
  removeEntryPoint(): void;
  /** Changes what `GET /applications/@me` reports, and nothing else. An undefined field is left out. */
  setApplication(fields: Partial<APIApplication>): void;
  /** Closes the bot's sockets, or one shard's. It may resume after 4000, the default, and after no other code. */
  dropGateway(code?: number, shardId?: number): void;
  /** Sends opcode 7, as Discord does every few hours. */
  askToReconnect(): void;
  /** How many sockets the bot has asked for, at the gateway's own address and at the one for resuming. */
  readonly gatewayAttempts: Readonly<Gateway["attempts"]>;
  /** Holds for shards that identify from now on. */
  setSharding(sharding: Partial<Sharding>): void;
  /** Tells the gateway alone that the bot has joined the home guild, was removed from it, or lost it to an outage. */
  setBotMembership(state: "member" | "removed" | "unavailable"): void;
  setFaults(faults: Partial<Faults>): void;
  /** Answers matching requests with an error, without carrying them out. Returns a way to stop early. */
  failNext(failure: Failure): () => void;
  /** Keeps matching requests waiting until the gate is opened. */
  holdNext(pattern: RequestPattern): Gate;
}

export function createDriver(
  world: World,
  gateway: Gateway,
  interference: Interference,
  traffic: readonly Exchange[],
): Driver {
  return {
    users: {
      ada: new Person(world, "ada"),
      bram: new Person(world, "bram"),
      cleo: new Person(world, "cleo"),
      dov: new Person(world, "dov"),
    },
    traffic,
    botOnline: () => gateway.botOnline,
    commands: () => world.commands,
    interactions: () => [...world.interactions.values()],
    setPermissions: (channel, who, change) => setPermissions(world, channelOf(who, channel), who, change),
    setGuildLocale: (locale) => void world.locales.set("guild", locale),
    setEntryPointHandler(handler): void {
      for (const command of world.commands) if (command.type === ENTRY_POINT) command.handler = handler;
    },
    removeEntryPoint(): void {
      world.commands = world.commands.filter(({ type }) => type !== ENTRY_POINT);
    },
    setApplication(fields): void {
      Object.assign(world.portal, fields);
    },
    dropGateway: (code, shardId) => gateway.drop(code, shardId),
    askToReconnect: () => gateway.askToReconnect(),
    gatewayAttempts: gateway.attempts,
    setSharding(sharding): void {
      Object.assign(world.sharding, sharding);
    },
    setBotMembership(state): void {
      world.isBotInGuild = state !== "removed";
      if (state === "member") world.events.emit("dispatch", "GUILD_CREATE", guildCreateJson(world));
      else
        world.events.emit("dispatch", "GUILD_DELETE", {
          id: HOME_GUILD.id,
          unavailable: world.isBotInGuild || undefined,
        });
    },
    setFaults(faults): void {
      Object.assign(world.faults, faults);
      world.events.emit("change");
    },
    failNext: (failure) => interference.fail(failure),
    holdNext: (pattern) => interference.hold(pattern),
  };
}

import { randomBytes } from "node:crypto";
import type { EventEmitter } from "node:events";
import type { Clock } from "../../shared/clock.ts";
import { APPLICATION, type Channel, type UserKey } from "../cast.ts";
import type { Command } from "./command-schema.ts";
import type {
  Attachment,
  Grant,
  Interaction,
  Invite,
  Launch,
  Message,
  Overwrite,
  Presence,
  ScheduledEvent,
} from "./entities.ts";

const DISCORD_EPOCH_MS = 1_420_070_400_000;

/** Misbehaviour that lasts until it is switched off. */
export interface Faults {
  /** The application's secret is not the one in the settings. */
  wrongSecret: boolean;
  /** The application has no redirect URI in the Developer Portal. */
  missingRedirect: boolean;
  refuseConsent: boolean;
  /** `authorize` fails when it asks for any `rpc.*` scope. */
  refuseRpcScopes: boolean;
  /** The page never answers the SDK's handshake. */
  ignoreHandshake: boolean;
  /** `authenticate` is answered only once this is switched off. */
  slowAuthenticate: boolean;
  /** The Activity opens only for the App Tester. Nothing tells the bot of another's failure. */
  unverified: boolean;
  /** The bot token in the settings is no longer accepted. */
  tokenReset: boolean;
  /** The gateway answers a new socket with 503. */
  gatewayDown: boolean;
  /** Only its address for resuming does. */
  resumeDown: boolean;
  /** The gateway answers Identify and Resume with this close code, with Invalid Session, or not at all. */
  sessionRefusal: number | "invalid" | "silence" | null;
}

export interface VoiceState {
  readonly channel: Channel;
  readonly speaking: boolean;
}

export interface Sharding {
  /** What `GET /gateway/bot` advises. */
  recommended: number;
  /** A bot with fewer is closed with 4011. */
  required: number;
  /** How many shards it is told may identify in the same 5 s. */
  maxConcurrency: number;
  /** How many more times it may identify today. Past that, its token is reset. */
  startsLeft: number;
}

export type GatewayEvent =
  | "INTERACTION_CREATE"
  | "VOICE_STATE_UPDATE"
  | "CHANNEL_UPDATE"
  | "GUILD_CREATE"
  | "GUILD_DELETE"
  | "CHANNEL_DELETE"
  | "GUILD_ROLE_DELETE"
  | `GUILD_SCHEDULED_EVENT_${"CREATE" | "UPDATE" | "DELETE"}`;

/** What a user's line to the server adds to a round trip. */
export interface Network {
  readonly delayMs: number;
  /** Up to this much more, by chance. */
  readonly jitterMs: number;
}

/** Everything that the stand-in for Discord remembers. */
export interface World {
  readonly clock: Clock;
  readonly cdnUrl: string;
  /** `change` follows anything a person could see; `dispatch` is news for the bot. */
  readonly events: EventEmitter<{ change: []; drop: [UserKey]; dispatch: [GatewayEvent, object] }>;
  readonly faults: Faults;
  readonly sharding: Sharding;
  /** Replaces fields of the application as its own bot reads it. */
  readonly portal: Record<string, unknown>;
  /** By channel id. */
  readonly overwrites: Map<string, Overwrite[]>;
  /** Of the channels and roles that have been deleted. */
  readonly deletedIds: Set<string>;
  /** The home guild's that are running or still to come, by id. */
  readonly scheduledEvents: Map<string, ScheduledEvent>;
  /** By id, oldest first. */
  readonly messages: Map<string, Message>;
  /** By token. */
  readonly interactions: Map<string, Interaction>;
  /** By their path on the CDN. */
  readonly attachments: Map<string, Attachment>;
  readonly invites: Map<string, Invite>;
  readonly codes: Map<string, Grant>;
  readonly accessTokens: Map<string, Grant>;
  /** Oldest first. An instance exists for as long as a launch names it. */
  readonly launches: Map<UserKey, Launch>;
  readonly presences: Map<UserKey, Presence>;
  readonly voice: Map<UserKey, VoiceState>;
  /** The scopes that each user last authorized. */
  readonly consents: Map<UserKey, readonly string[]>;
  /** Those who have not kept Discord's default. `guild` is every server's own. */
  readonly locales: Map<UserKey | "guild", string>;
  readonly networks: Map<UserKey, Network>;
  /** Until when each user's line is down, by `performance.now()`. */
  readonly outages: Map<UserKey, number>;
  /** Whether the gateway counts the bot among the home guild's members. */
  isBotInGuild: boolean;
  commands: Command[];
  lastId: bigint;
}

export function isBotToken(world: World, token: string): boolean {
  return token === APPLICATION.botToken && !world.faults.tokenReset;
}

export function localeOf(world: World, who: UserKey | "guild"): string {
  return world.locales.get(who) ?? "en-US";
}

/** A real snowflake, because libraries read a thing's age from its id. */
export function nextId(world: World): string {
  const fromClock = BigInt(Math.max(0, Math.floor(world.clock.now()) - DISCORD_EPOCH_MS)) << 22n;
  world.lastId = fromClock > world.lastId ? fromClock : world.lastId + 1n;
  return String(world.lastId);
}

export function randomToken(bytes = 24): string {
  return randomBytes(bytes).toString("hex");
}

import { resolve } from "node:path";
import { isLoopback } from "../../shared/loopback.ts";
import { DEFAULT_LIMITS, type Limits } from "../limits.ts";
import { StartupError } from "../startup-error.ts";
import type { Environment } from "./env-file.ts";
import { GUILD_LIST, refuseMisnamedGuildList } from "./guild-list.ts";
import {
  ADDRESS,
  FOLDER,
  FOLDER_OR_DEV_SERVER,
  HOST_NAME,
  type Kind,
  origin,
  PATHS,
  readAs,
  SWITCH,
  secret,
  TEXT,
  wholeNumber,
  without,
} from "./kinds.ts";

export interface DiscordSettings {
  readonly clientId: string;
  readonly clientSecret: string;
  readonly botToken: string;
  readonly apiUrl: string;
  /** Where Discord serves the Activity. */
  readonly proxyUrl: string;
}

export interface Settings {
  readonly discord: DiscordSettings | null;
  readonly cdnUrl: string;
  readonly host: string;
  readonly port: number;
  /** Null means the local address. */
  readonly publicUrl: string | null;
  readonly dataDir: string;
  /** PostgreSQL, in place of the folder's SQLite. */
  readonly databaseUrl: string | null;
  /** Where the other nodes reach this one. Null means that it is worked out. */
  readonly nodeUrl: string | null;
  readonly matchLogDays: number;
  /** How long a Discord server's data outlasts the bot's removal from it. */
  readonly serverDataDays: number;
  /** Shown on the privacy page. */
  readonly abuseContact: string | null;
  readonly allowGuests: boolean;
  /** The Discord servers that may use this installation. Null means any, and a list is never empty. */
  readonly allowedGuilds: readonly string[] | null;
  /** Turns on the admin routes. */
  readonly adminKey: string | null;
  /** The folder of a developer's own built Activity, or the address of its dev server. It is served in place of ours. */
  readonly activityDir: string | null;
  /** True only when nothing suggests that this is a real host. */
  readonly sandbox: boolean;
  readonly sandboxPort: number;
  readonly limits: Limits;
}

const PORT = wholeNumber(0, 65_535);
const DAYS = wholeNumber(0, 36_500);
/** Up to the longest delay that a timer can hold. */
const LIMIT = wholeNumber(1, 2 ** 31 - 1);
const CREDENTIAL = secret(/^[\w.-]+$/, "have only letters, digits and . _ - in it. Copy it again");

/** Every setting but the limits. */
const KINDS = {
  DISCORD_CLIENT_ID: secret(/^\d{5,25}$/, "be the Application ID, which is all digits"),
  DISCORD_CLIENT_SECRET: CREDENTIAL,
  DISCORD_BOT_TOKEN: without(/^Bot\s+/i, CREDENTIAL),
  DISCORD_API_URL: without(/\/v10\/*$/, ADDRESS),
  DISCORD_CDN_URL: ADDRESS,
  DISCORD_PROXY_URL: ADDRESS,
  HOST: HOST_NAME,
  PORT,
  PUBLIC_URL: origin("https://play.example.com"),
  DATA_DIR: FOLDER,
  DATABASE_URL: secret(/^postgres(ql)?:\/\//i, "start with postgres://. For SQLite, leave it unset"),
  NODE_URL: origin("http://10.0.0.2:3000"),
  MATCH_LOG_DAYS: DAYS,
  SERVER_DATA_DAYS: DAYS,
  ABUSE_CONTACT: TEXT,
  ALLOW_GUESTS: SWITCH,
  ALLOWED_GUILDS: GUILD_LIST,
  ADMIN_KEY: secret(/^[!-~]+$/, "be ASCII with no spaces, since it travels in an HTTP header"),
  GAMES: PATHS,
  ACTIVITY_DIR: FOLDER_OR_DEV_SERVER,
  SANDBOX: SWITCH,
  SANDBOX_PORT: PORT,
};

export type SettingName = keyof typeof KINDS;
type ValueOf<Name extends SettingName> = (typeof KINDS)[Name] extends Kind<infer Value> ? Value : never;

export const SETTING_NAMES: readonly string[] = Object.keys(KINDS);
const CREDENTIALS = ["DISCORD_CLIENT_ID", "DISCORD_CLIENT_SECRET", "DISCORD_BOT_TOKEN"] as const;

/** Null if it is unset. */
export function readSetting<Name extends SettingName>(
  environment: Environment,
  name: Name,
): ValueOf<Name> | null {
  const text = environment[name];
  return text === undefined ? null : readAs(name, KINDS[name] as Kind<ValueOf<Name>>, text);
}

export function readApiUrl(environment: Environment): string {
  return readSetting(environment, "DISCORD_API_URL") ?? "https://discord.com/api";
}

function readDiscord(environment: Environment): DiscordSettings | null {
  const missing = CREDENTIALS.filter((name) => environment[name] === undefined);
  if (missing.length === CREDENTIALS.length) return null;
  const [clientId, clientSecret, botToken] = CREDENTIALS.map((name) => readSetting(environment, name));
  if (!clientId || !clientSecret || !botToken) {
    throw new StartupError(
      `${missing.join(" and ")} must be set too: Discord needs all three credentials, or none. moulin setup asks for them.`,
    );
  }
  const proxyUrl = readSetting(environment, "DISCORD_PROXY_URL") ?? `https://${clientId}.discordsays.com`;
  return { clientId, clientSecret, botToken, apiUrl: readApiUrl(environment), proxyUrl };
}

export function limitSetting(name: string): string {
  return `LIMIT_${name.replace(/[A-Z]/g, "_$&").toUpperCase()}`;
}

function readLimits(environment: Environment): Limits {
  const limits = { ...DEFAULT_LIMITS };
  const bySetting = new Map(Object.keys(limits).map((key) => [limitSetting(key), key as keyof Limits]));
  for (const [name, text] of Object.entries(environment)) {
    if (!name.startsWith("LIMIT_") || text === undefined) continue;
    const key = bySetting.get(name);
    if (key === undefined) throw new StartupError(`${name} is not a limit. docs/settings.md lists them.`);
    limits[key] = readAs(name, LIMIT, text);
  }
  return limits;
}

export function readSettings(environment: Environment): Settings {
  const read = <Name extends SettingName>(name: Name): ValueOf<Name> | null => readSetting(environment, name);
  refuseMisnamedGuildList(environment);
  const discord = readDiscord(environment);
  const host = read("HOST") ?? "127.0.0.1";
  const publicUrl = read("PUBLIC_URL");
  const databaseUrl = read("DATABASE_URL");
  const isLocal = isLoopback(host) && (publicUrl === null || isLoopback(new URL(publicUrl).hostname));
  return {
    discord,
    cdnUrl: read("DISCORD_CDN_URL") ?? "https://cdn.discordapp.com",
    host,
    port: read("PORT") ?? 3000,
    publicUrl,
    dataDir: read("DATA_DIR") ?? resolve("data"),
    databaseUrl,
    nodeUrl: read("NODE_URL"),
    matchLogDays: read("MATCH_LOG_DAYS") ?? 30,
    serverDataDays: read("SERVER_DATA_DAYS") ?? 30,
    abuseContact: read("ABUSE_CONTACT"),
    adminKey: read("ADMIN_KEY"),
    activityDir: read("ACTIVITY_DIR"),
    allowGuests: read("ALLOW_GUESTS") ?? discord === null,
    allowedGuilds: read("ALLOWED_GUILDS"),
    sandbox: (read("SANDBOX") ?? true) && isLocal && discord === null && databaseUrl === null,
    sandboxPort: read("SANDBOX_PORT") ?? 3333,
    limits: readLimits(environment),
  };
}

const isEveryAddress = (host: string): boolean => host === "0.0.0.0" || host === "::";

/** Where a browser on this machine finds a server that listens on `host`. */
export function localUrl(host: string, port: number): string {
  const name = isEveryAddress(host) ? "127.0.0.1" : host;
  return `http://${name.includes(":") ? `[${name}]` : name}:${port}`;
}

/** Where the other nodes find this one. `ownAddress` is the one from which it reaches the database. */
export function nodeUrlOf({ nodeUrl, host, port }: Settings, ownAddress: string): string {
  // A server that listens on 0.0.0.0 cannot be reached over IPv6.
  const isReachable = isEveryAddress(host) && (host === "::" || !ownAddress.includes(":"));
  return nodeUrl ?? localUrl(isReachable ? ownAddress : host, port);
}

import { resolve } from "node:path";
import { type ZodType, z } from "zod";
import { isLoopback } from "../../shared/loopback.ts";
import { DEFAULT_LIMITS, type Limits } from "../limits.ts";
import { StartupError } from "../startup-error.ts";
import type { Environment } from "./env-file.ts";

export interface DiscordSettings {
  readonly clientId: string;
  readonly clientSecret: string;
  readonly botToken: string;
  readonly apiUrl: string;
}

export interface Settings {
  readonly discord: DiscordSettings | null;
  readonly cdnUrl: string;
  readonly host: string;
  readonly port: number;
  /** Null means the local address. */
  readonly publicUrl: string | null;
  readonly dataDir: string;
  readonly allowGuests: boolean;
  /** Turns on the admin routes. */
  readonly adminKey: string | null;
  /** The folder of a developer's own built game, served in place of ours. */
  readonly activityDir: string | null;
  /** True only on a plainly local run. */
  readonly sandbox: boolean;
  readonly sandboxPort: number;
  readonly limits: Limits;
}

const CREDENTIALS = ["DISCORD_CLIENT_ID", "DISCORD_CLIENT_SECRET", "DISCORD_BOT_TOKEN"] as const;
const SOUND_KEY_LENGTH = 24;
/** The longest delay that a timer can hold. */
const MAX_LIMIT = 2 ** 31 - 1;

interface Kind<Value> {
  readonly schema: ZodType<Value>;
  readonly expected: string;
}

function wholeNumber(min: number, max: number): Kind<number> {
  const schema = z.string().regex(/^\d+$/).transform(Number).pipe(z.int().min(min).max(max));
  return { schema, expected: `a whole number from ${min} to ${max}` };
}

const PORT = wholeNumber(0, 65_535);
const SWITCH: Kind<boolean> = { schema: z.stringbool(), expected: "true or false" };
const ADDRESS: Kind<string> = {
  schema: z.url({ protocol: /^https?$/ }).transform((url) => url.replace(/\/+$/, "")),
  expected: "an address that starts with http:// or https://",
};
const ORIGIN: Kind<string> = {
  schema: ADDRESS.schema.refine((url) => /^\w+:\/\/[^/?#]+$/.test(url)),
  expected: "an address with no path, such as https://play.example.com",
};

function read<Value>(
  environment: Environment,
  name: string,
  { schema, expected }: Kind<Value>,
): Value | undefined {
  const text = environment[name];
  if (text === undefined) return undefined;
  const parsed = schema.safeParse(text);
  if (parsed.success) return parsed.data;
  throw new StartupError(`${name} must be ${expected}, not ${JSON.stringify(text)}.`);
}

function readDiscord(environment: Environment): DiscordSettings | null {
  const [clientId, clientSecret, token] = CREDENTIALS.map((name) => environment[name]);
  const missing = CREDENTIALS.filter((name) => environment[name] === undefined);
  if (missing.length === CREDENTIALS.length) return null;
  if (clientId === undefined || clientSecret === undefined || token === undefined) {
    throw new StartupError(
      `${missing.join(" and ")} must be set too: Discord needs all three credentials, or none.`,
    );
  }
  // These messages leave the value out, in case a secret was pasted into the wrong place.
  if (!/^\d{5,25}$/.test(clientId))
    throw new StartupError("DISCORD_CLIENT_ID must be the Application ID, which is all digits.");
  const botToken = token.replace(/^Bot\s+/i, "");
  for (const [name, secret] of Object.entries({
    DISCORD_CLIENT_SECRET: clientSecret,
    DISCORD_BOT_TOKEN: botToken,
  })) {
    if (!/^[\w.-]+$/.test(secret))
      throw new StartupError(`${name} has a space or a sign that cannot be part of it. Copy it again.`);
  }
  const apiUrl =
    read(environment, "DISCORD_API_URL", ADDRESS)?.replace(/\/v10$/, "") ?? "https://discord.com/api";
  return { clientId, clientSecret, botToken, apiUrl };
}

function readAdminKey({ ADMIN_KEY: key }: Environment): string | null {
  if (key === undefined || /^[!-~]+$/.test(key)) return key ?? null;
  throw new StartupError("ADMIN_KEY must be ASCII with no spaces, since it travels in an HTTP header.");
}

export function limitSetting(name: string): string {
  return `LIMIT_${name.replace(/[A-Z]/g, "_$&").toUpperCase()}`;
}

function readLimits(environment: Environment): Limits {
  const limits = { ...DEFAULT_LIMITS };
  const names = Object.keys(limits) as (keyof Limits)[];
  const known = names.map(limitSetting);
  const unknown = Object.keys(environment).find((name) => name.startsWith("LIMIT_") && !known.includes(name));
  if (unknown !== undefined) throw new StartupError(`${unknown} is not a limit. docs/hosting.md lists them.`);
  for (const name of names)
    limits[name] = read(environment, limitSetting(name), wholeNumber(1, MAX_LIMIT)) ?? limits[name];
  return limits;
}

export function readSettings(environment: Environment): Settings {
  const discord = readDiscord(environment);
  const host = environment.HOST ?? "127.0.0.1";
  const publicUrl = read(environment, "PUBLIC_URL", ORIGIN) ?? null;
  const isLocal = isLoopback(host) && (publicUrl === null || isLoopback(new URL(publicUrl).hostname));
  const wantsSandbox = read(environment, "SANDBOX", SWITCH) ?? true;
  return {
    discord,
    cdnUrl: read(environment, "DISCORD_CDN_URL", ADDRESS) ?? "https://cdn.discordapp.com",
    host,
    port: read(environment, "PORT", PORT) ?? 3000,
    publicUrl,
    dataDir: resolve(environment.DATA_DIR ?? "data"),
    adminKey: readAdminKey(environment),
    activityDir: environment.ACTIVITY_DIR === undefined ? null : resolve(environment.ACTIVITY_DIR),
    allowGuests: read(environment, "ALLOW_GUESTS", SWITCH) ?? discord === null,
    sandbox: wantsSandbox && isLocal && discord === null && environment.DATABASE_URL === undefined,
    sandboxPort: read(environment, "SANDBOX_PORT", PORT) ?? 3333,
    limits: readLimits(environment),
  };
}

const NAMES = [
  ...CREDENTIALS,
  "DISCORD_API_URL",
  "DISCORD_CDN_URL",
  "DISCORD_PROXY_URL",
  "HOST",
  "PORT",
  "PUBLIC_URL",
  "DATA_DIR",
  "DATABASE_URL",
  "ALLOW_GUESTS",
  "ADMIN_KEY",
  "ACTIVITY_DIR",
  "SANDBOX",
  "SANDBOX_PORT",
];

/** What is probably a mistake, though Moulin can run with it. */
export function settingsWarnings(
  environment: Environment,
  { discord, publicUrl, adminKey }: Settings,
): string[] {
  const looksLikeOurs = (name: string): boolean =>
    /^(DISCORD_|ALLOW_GUEST|ADMIN_?KEY|ACTIVITY_|(BOT_)?TOKEN$|CLIENT_(ID|SECRET)$|PUBLIC_UR|DATA_?DIR)/.test(
      name,
    );
  const misspelt = Object.keys(environment).filter((name) => looksLikeOurs(name) && !NAMES.includes(name));
  return [
    ...misspelt.map(
      (name) => `${name} is not one of Moulin's settings, and is ignored. .env.example has their names`,
    ),
    ...(environment.DATABASE_URL ? ["DATABASE_URL is set, but this version stores its data in SQLite"] : []),
    ...(adminKey !== null && adminKey.length < SOUND_KEY_LENGTH
      ? [`ADMIN_KEY is short enough to guess. Use ${SOUND_KEY_LENGTH} random characters or more`]
      : []),
    ...(discord && !publicUrl ? ["PUBLIC_URL is not set, so browser links work only on this machine"] : []),
  ];
}

/** Where a browser on this machine finds a server that listens on `host`. */
export function localUrl(host: string, port: number): string {
  const name = host === "0.0.0.0" || host === "::" ? "127.0.0.1" : host;
  return `http://${name.includes(":") ? `[${name}]` : name}:${port}`;
}

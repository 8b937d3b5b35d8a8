import { setTimeout as sleep } from "node:timers/promises";
import { type ZodType, z } from "zod";
import type { Clock } from "../../shared/clock.ts";
import type { Place } from "../../shared/lobby-desk.ts";
import { RelayError } from "../../shared/protocol/errors.ts";
import type { User } from "../../shared/protocol/lobby.ts";
import { cleanName } from "../../shared/protocol/names.ts";
import type { DiscordSettings } from "../settings/settings.ts";

const TIMEOUT_MS = 5000;
/** A group clicking Join together may meet a short 429, which is better waited out than reported. */
const LONGEST_REST_MS = 3000;
const TRIES = 3;
/** How soon a newcomer is listed in their instance is not documented, so we look a few times. */
const INSTANCE_RETRIES_MS = [250, 500, 1000];

const grantSchema = z.object({ access_token: z.string() });
const oauthErrorSchema = z.object({ error: z.string(), error_description: z.string().optional() });
const userSchema = z.object({
  id: z.string(),
  username: z.string(),
  global_name: z.string().nullish(),
  avatar: z.string().nullish(),
});
const authorizationSchema = z.object({
  application: z.object({ id: z.string() }),
  user: userSchema.optional(),
});
const memberSchema = z.object({ nick: z.string() });
const instanceSchema = z.object({
  users: z.array(z.string()),
  location: z.object({ channel_id: z.string(), guild_id: z.string().nullish() }),
});

/** A page gets one code from Discord. After that, it signs in with the access token that the code gave. */
export type Grant = { readonly code: string } | { readonly accessToken: string };

interface Answer {
  readonly status: number;
  readonly body: unknown;
}

const unavailable = (detail: string): RelayError =>
  new RelayError("discord-unavailable", `The server could not check the sign-in with Discord: ${detail}.`);

function expect<Value>(schema: ZodType<Value>, { status, body }: Answer): Value {
  const parsed = schema.safeParse(body);
  if (status !== 200 || !parsed.success) throw unavailable(`unexpected answer (${status})`);
  return parsed.data;
}

/** Asks Discord who is behind an Activity's sign-in. Nothing that the client says is believed. */
export class DiscordCheck {
  readonly #settings: DiscordSettings;
  readonly #userAgent: string;
  readonly #clock: Clock;
  /** By route, when Discord will take calls again after a 429. */
  readonly #restUntil = new Map<string, number>();

  constructor(settings: DiscordSettings, userAgent: string, clock: Clock) {
    this.#userAgent = userAgent;
    this.#settings = settings;
    this.#clock = clock;
  }

  async verify(grant: Grant, instanceId: string): Promise<{ user: User; place: Place; accessToken: string }> {
    const accessToken = "code" in grant ? await this.#exchange(grant.code) : grant.accessToken;
    const me = await this.#identify(accessToken);
    const place = await this.#locate(me.id, instanceId);
    const name = cleanName((await this.#nickname(me.id, place)) ?? me.global_name ?? "") || me.username;
    return { user: { id: me.id, name, avatar: me.avatar ?? null }, place, accessToken };
  }

  /** A token that a user gave to another application must not let that one sign in as them here. */
  async #identify(accessToken: string): Promise<z.output<typeof userSchema>> {
    const answer = await this.#call("/oauth2/@me", `Bearer ${accessToken}`);
    const grant = answer.status === 401 ? null : expect(authorizationSchema, answer);
    if (grant?.user && grant.application.id === this.#settings.clientId) return grant.user;
    throw new RelayError("unauthorized", "Discord does not know this access token.");
  }

  /** Unknown where the bot is not in the server. A sign-in never fails for want of it. */
  async #nickname(userId: string, { guildId }: Place): Promise<string | undefined> {
    if (guildId === null) return undefined;
    const answer = await this.#call(
      `/guilds/${guildId}/members/${userId}`,
      `Bot ${this.#settings.botToken}`,
    ).catch(() => null);
    return memberSchema.safeParse(answer?.body).data?.nick;
  }

  async #exchange(code: string): Promise<string> {
    const { clientId, clientSecret } = this.#settings;
    const form = { client_id: clientId, client_secret: clientSecret, grant_type: "authorization_code", code };
    const answer = await this.#call("/oauth2/token", null, new URLSearchParams(form));
    const refusal = oauthErrorSchema.safeParse(answer.body).data;
    if (refusal === undefined) return expect(grantSchema, answer).access_token;
    if (refusal.error === "invalid_client") {
      throw new RelayError(
        "discord-bad-secret",
        "Discord rejects DISCORD_CLIENT_ID or DISCORD_CLIENT_SECRET.",
      );
    }
    if (/redirect/i.test(refusal.error_description ?? "")) {
      throw new RelayError(
        "discord-no-redirect",
        "The application has no OAuth2 redirect in the Developer Portal.",
      );
    }
    throw new RelayError("unauthorized", "Discord does not know this sign-in code.");
  }

  async #locate(userId: string, instanceId: string, retry = 0): Promise<Place> {
    const { clientId, botToken } = this.#settings;
    const route = `/applications/${clientId}/activity-instances/${encodeURIComponent(instanceId)}`;
    const answer = await this.#call(route, `Bot ${botToken}`);
    if (answer.status === 401)
      throw new RelayError("discord-bad-token", "Discord rejects DISCORD_BOT_TOKEN.");
    const instance = answer.status === 404 ? undefined : expect(instanceSchema, answer);
    if (instance?.users.includes(userId)) {
      return { guildId: instance.location.guild_id ?? null, channelId: instance.location.channel_id };
    }
    const delayMs = INSTANCE_RETRIES_MS[retry];
    if (delayMs !== undefined) return sleep(delayMs).then(() => this.#locate(userId, instanceId, retry + 1));
    throw instance === undefined
      ? new RelayError("instance-not-found", "Discord knows no such running Activity.")
      : new RelayError("not-in-instance", "Discord does not list this user in that Activity.");
  }

  async #call(path: string, authorization: string | null, form?: URLSearchParams): Promise<Answer> {
    const route = path.split("/")[1] ?? "";
    for (let tries = 0; tries < TRIES; tries++) {
      // Calling on through a 429 is what gets an address banned.
      const restMs = (this.#restUntil.get(route) ?? 0) - this.#clock.now();
      if (restMs > LONGEST_REST_MS) break;
      if (restMs > 0) await sleep(restMs);
      const response = await fetch(`${this.#settings.apiUrl}/v10${path}`, {
        method: form === undefined ? "GET" : "POST",
        headers: { "user-agent": this.#userAgent, ...(authorization && { authorization }) },
        body: form,
        signal: AbortSignal.timeout(TIMEOUT_MS),
      }).catch(() => {
        throw unavailable("no answer");
      });
      const body: unknown = await response.json().catch(() => null);
      if (response.status !== 429) return { status: response.status, body };
      this.#restUntil.set(
        route,
        this.#clock.now() + 1000 * (Number(response.headers.get("retry-after")) || 1),
      );
    }
    throw new RelayError("discord-rate-limited", "Discord asks this server to slow down. Try again shortly.");
  }
}

import { z } from "zod";
import type { Place } from "../../shared/bot-api.ts";
import { RelayError } from "../../shared/protocol/errors.ts";
import type { User } from "../../shared/protocol/lobby.ts";
import { cleanName } from "../../shared/protocol/names.ts";
import type { Context } from "../context.ts";
import type { DiscordSettings } from "../settings/settings.ts";
import { DiscordApi, expect, slowDown } from "./discord-api.ts";
import { Instances } from "./instances.ts";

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

/** A page gets one code from Discord. After that, it signs in with the access token that the code gave. */
export type Grant = { readonly code: string } | { readonly accessToken: string };

/** Asks Discord who is behind an Activity's sign-in. Nothing that the client says is believed. */
export class DiscordCheck {
  readonly #settings: DiscordSettings;
  readonly #api: DiscordApi;
  readonly #instances: Instances;

  constructor(settings: DiscordSettings, userAgent: string, context: Context) {
    this.#settings = settings;
    this.#api = new DiscordApi(settings.apiUrl, userAgent, context);
    this.#instances = new Instances(settings, this.#api, context);
  }

  sweep(): void {
    this.#instances.sweep();
  }

  /** The instance comes first, so that a caller who cannot name a live one costs a single harmless call. */
  async verify(
    grant: Grant,
    instanceId: string,
    isExpected: boolean,
  ): Promise<{ user: User; place: Place; accessToken: string }> {
    const instance = await this.#instances.find(instanceId, isExpected);
    if ("accessToken" in grant && !this.#api.canRiskRefusal) throw slowDown();
    const accessToken = "code" in grant ? await this.#exchange(grant.code) : grant.accessToken;
    const me = await this.#identify(accessToken);
    const place = await this.#instances.placeOf(me.id, instanceId, instance);
    const name = cleanName((await this.#nickname(me.id, place)) ?? me.global_name ?? "") || me.username;
    return { user: { id: me.id, name, avatar: me.avatar ?? null }, place, accessToken };
  }

  /** A token that a user gave to another application must not let that one sign in as them here. */
  async #identify(accessToken: string): Promise<z.output<typeof userSchema>> {
    const answer = await this.#api.call("/oauth2/@me", `Bearer ${accessToken}`);
    const grant = answer.status === 401 ? null : expect(authorizationSchema, answer);
    if (grant?.user && grant.application.id === this.#settings.clientId) return grant.user;
    throw new RelayError("unauthorized", "Discord does not know this access token.");
  }

  /** Unknown where the bot is not in the server. A sign-in never fails for want of it. */
  async #nickname(userId: string, { guildId }: Place): Promise<string | undefined> {
    if (guildId === null) return undefined;
    const answer = await this.#api
      .call(`/guilds/${guildId}/members/${userId}`, `Bot ${this.#settings.botToken}`)
      .catch(() => null);
    return memberSchema.safeParse(answer?.body).data?.nick;
  }

  async #exchange(code: string): Promise<string> {
    const { clientId, clientSecret } = this.#settings;
    const form = { client_id: clientId, client_secret: clientSecret, grant_type: "authorization_code", code };
    const answer = await this.#api.call("/oauth2/token", null, new URLSearchParams(form));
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
}

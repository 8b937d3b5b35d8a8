import { randomBytes } from "node:crypto";
import type { Budget } from "../../shared/budget.ts";
import { looksLikeCode } from "../../shared/protocol/codes.ts";
import { RelayError } from "../../shared/protocol/errors.ts";
import type { SignedIn, SignedInWithDiscord } from "../../shared/protocol/http.ts";
import { GUEST_PREFIX } from "../../shared/protocol/lobby.ts";
import { cleanName } from "../../shared/protocol/names.ts";
import type { Context } from "../context.ts";
import type { Launches } from "../launch/launches.ts";
import type { Settings } from "../settings/settings.ts";
import type { CredentialStore } from "../store/credential-store.ts";
import { perMinute } from "../throttle.ts";
import { userAgent } from "../user-agent.ts";
import { DiscordCheck, type Grant } from "./discord-check.ts";
import type { Identity } from "./identity.ts";

/** What the Activity's page says of itself. */
export interface Page {
  readonly instanceId: string;
  readonly customId?: string | null;
  readonly pageAgeMs: number;
}

/** The three ways in. Each ends in our own sign-in token. */
export class SignIn {
  readonly #context: Context;
  readonly #credentials: CredentialStore;
  readonly #launches: Launches;
  readonly #discord: DiscordCheck | null;
  readonly #allowGuests: boolean;
  readonly #newGuests: Budget;
  /** Strangers' input becomes calls to Discord from our address, and too many bad ones get it banned. */
  readonly #discordSignIns: Budget;

  constructor(context: Context, settings: Settings, credentials: CredentialStore, launches: Launches) {
    const { clock, limits } = context;
    this.#context = context;
    this.#credentials = credentials;
    this.#launches = launches;
    this.#discord =
      settings.discord && new DiscordCheck(settings.discord, userAgent(settings.publicUrl), clock);
    this.#allowGuests = settings.allowGuests;
    this.#newGuests = perMinute(clock, limits.guestsPerMinute);
    this.#discordSignIns = perMinute(clock, limits.discordSignInsPerMinute);
  }

  async asGuest(typedName: string): Promise<SignedIn> {
    if (!this.#allowGuests) throw new RelayError("guests-disabled", "This server does not take guests.");
    const name = cleanName(typedName);
    if (name === "") throw new RelayError("bad-request", "name: A guest needs a name.");
    if (!this.#newGuests.take())
      throw new RelayError("rate-limited", "Too many new guests. Try again shortly.");
    // Discord's ids are digits alone, so the prefix keeps the two apart.
    const user = { id: `${GUEST_PREFIX}${randomBytes(9).toString("base64url")}`, name, avatar: null };
    return this.#admit({ user, via: "guest", origin: { guildId: null, channelId: null }, lobbyId: null });
  }

  async withLink(secret: string): Promise<SignedIn> {
    const identity = await this.#credentials.spendLink(secret);
    if (identity?.lobbyId == null)
      throw new RelayError("link-expired", "This link was already used, or has expired.");
    await this.#launches.intend(identity.user, identity.lobbyId);
    return this.#admit(identity);
  }

  async withDiscord(grant: Grant, { instanceId, customId, pageAgeMs }: Page): Promise<SignedInWithDiscord> {
    const openedAt = this.#context.clock.now() - pageAgeMs;
    if (this.#discord === null)
      throw new RelayError("discord-not-configured", "This server has no Discord credentials.");
    if (!this.#discordSignIns.take())
      throw new RelayError("rate-limited", "Too many sign-ins. Try again shortly.");
    const { user: account, place, accessToken } = await this.#discord.verify(grant, instanceId);
    // With no link, Discord sends the text "undefined". A link may also carry a campaign's name.
    const code = customId && looksLikeCode(customId) ? customId : null;
    await this.#launches.noteLaunch(account, { channelId: place.channelId, instanceId, code, openedAt });
    // A click tells the nickname even in a server that the bot is not in.
    const user = { ...account, name: this.#launches.intendedName(account.id) ?? account.name };
    return { ...(await this.#admit({ user, via: "activity", origin: place, lobbyId: null })), accessToken };
  }

  /** Whose token this is. A guest's stops working when the host turns guests off. */
  async identify(token: string): Promise<Identity | undefined> {
    const identity = await this.#credentials.findToken(token);
    return identity?.via === "guest" && !this.#allowGuests ? undefined : identity;
  }

  async #admit(identity: Identity): Promise<SignedIn> {
    const token = await this.#credentials.issue("token", identity, this.#context.limits.signInMs);
    return { token, user: identity.user };
  }
}

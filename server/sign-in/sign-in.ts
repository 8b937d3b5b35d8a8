import { randomBytes } from "node:crypto";
import type { Budget } from "../../shared/budget.ts";
import { DAY_MS } from "../../shared/clock.ts";
import { looksLikeCode } from "../../shared/protocol/codes.ts";
import { RelayError } from "../../shared/protocol/errors.ts";
import type { SignedIn, SignedInWithDiscord } from "../../shared/protocol/http.ts";
import { GUEST_PREFIX } from "../../shared/protocol/lobby.ts";
import { cleanName } from "../../shared/protocol/names.ts";
import type { Context } from "../context.ts";
import type { Access } from "../guild-settings/access.ts";
import type { Identity, Origin } from "../identity.ts";
import type { Launches } from "../launch/launches.ts";
import type { Sessions } from "../relay/sessions.ts";
import type { Settings } from "../settings/settings.ts";
import { perMinute, UserBudgets } from "../throttle.ts";
import { userAgent } from "../user-agent.ts";
import type { CredentialStore } from "./credential-store.ts";
import { DiscordCheck, type Grant } from "./discord-check.ts";

/** What the Activity's page says of itself. */
export interface Page {
  readonly instanceId: string;
  readonly customId?: string | null;
  readonly pageAgeMs: number;
}

/** All addresses together may bring this many times as many guests as one. */
const ADDRESSES = 10;

interface SignInParts {
  readonly context: Context;
  readonly credentials: CredentialStore;
  readonly launches: Launches;
  readonly sessions: Sessions;
  readonly access: Access;
}

/** The ways in. Each ends in our own sign-in token. */
export class SignIn {
  readonly #context: Context;
  readonly #credentials: CredentialStore;
  readonly #launches: Launches;
  readonly #discord: DiscordCheck | null;
  readonly #allowGuests: boolean;
  readonly #sessions: Sessions;
  readonly #access: Access;
  readonly #newGuests: Budget;
  /** Guests do not come through Discord's proxy, so their addresses tell them apart. */
  readonly #newGuestsByAddress: UserBudgets;
  readonly #wrongCodesByAddress: UserBudgets;

  constructor(settings: Settings, { context, credentials, launches, sessions, access }: SignInParts) {
    const { clock, limits } = context;
    this.#context = context;
    this.#credentials = credentials;
    this.#launches = launches;
    this.#sessions = sessions;
    this.#access = access;
    this.#discord =
      settings.discord && new DiscordCheck(settings.discord, userAgent(settings.publicUrl), context);
    this.#allowGuests = settings.allowGuests;
    this.#newGuests = perMinute(clock, ADDRESSES * limits.guestsPerMinute);
    this.#newGuestsByAddress = new UserBudgets(() => perMinute(clock, limits.guestsPerMinute));
    this.#wrongCodesByAddress = new UserBudgets(() => perMinute(clock, limits.wrongCodesPerMinute));
  }

  async asGuest(typedName: string, address: string): Promise<SignedIn> {
    if (!this.#allowGuests) throw new RelayError("guests-disabled", "This server does not take guests.");
    const name = cleanName(typedName);
    if (name === "") throw new RelayError("bad-request", "name: A guest needs a name.");
    if (!this.#newGuests.has() || !this.#newGuestsByAddress.of(address).take() || !this.#newGuests.take())
      throw new RelayError("rate-limited", "Too many new guests. Try again shortly.");
    // Discord's ids are digits alone, so the prefix keeps the two apart.
    const user = { id: `${GUEST_PREFIX}${randomBytes(9).toString("base64url")}`, name, avatar: null };
    return this.#admit({ user, via: "guest", origin: { guildId: null, channelId: null }, lobbyId: null });
  }

  async withLink(secret: string): Promise<SignedIn> {
    const identity = await this.#credentials.spendLink(secret);
    if (identity?.lobbyId == null)
      throw new RelayError("link-expired", "This link was already used, or has expired.");
    const { user, origin, lobbyId, role } = identity;
    await this.#requireAccess(user.id, origin);
    await this.#launches.intend(user, { lobbyId, role });
    return this.#admit(identity);
  }

  /** With a code from `/link`. */
  async withCode(typed: string, address: string): Promise<SignedIn> {
    // Paid before the look-up and refunded after it, so that guesses sent all at once count too.
    const budget = this.#wrongCodesByAddress.of(address);
    if (!budget.take()) throw new RelayError("rate-limited", "Too many wrong codes. Try again in a minute.");
    const identity = await this.#credentials.spendCode(typed);
    if (identity === undefined)
      throw new RelayError(
        "link-expired",
        "That code is wrong, used or expired. Type /link in Discord for a new one.",
      );
    budget.spend(-1);
    await this.#requireAccess(identity.user.id, identity.origin);
    return this.#admit(identity);
  }

  async withDiscord(grant: Grant, { instanceId, customId, pageAgeMs }: Page): Promise<SignedInWithDiscord> {
    const openedAt = this.#context.clock.now() - pageAgeMs;
    if (this.#discord === null)
      throw new RelayError("discord-not-configured", "This server has no Discord credentials.");
    const isExpected = this.#launches.expectsInstance(instanceId);
    const { user: account, place, accessToken } = await this.#discord.verify(grant, instanceId, isExpected);
    await this.#requireAccess(account.id, place);
    // With no link, Discord sends the text "undefined". A link may also carry a campaign's name.
    const code = customId && looksLikeCode(customId) ? customId : null;
    await this.#launches.noteLaunch(account, { channelId: place.channelId, instanceId, code, openedAt });
    // A click tells the nickname even in a server that the bot is not in.
    const user = { ...account, name: this.#launches.intendedName(account.id) ?? account.name };
    return { ...(await this.#admit({ user, via: "activity", origin: place, lobbyId: null })), accessToken };
  }

  /** Whose token this is, if they may still use this installation from where they signed in. */
  async identify(token: string): Promise<Identity | undefined> {
    const identity = await this.holderOf(token);
    return identity && (await this.#access.allowsUser(identity.user.id, identity.origin))
      ? identity
      : undefined;
  }

  /** Whose token this is, whatever `ALLOWED_GUILDS` says. A guest's stops working when the host turns guests off. */
  async holderOf(token: string): Promise<Identity | undefined> {
    const identity = await this.#credentials.findToken(token);
    if (identity?.via !== "guest" && identity?.via !== "code") return identity;
    if (identity.via === "guest" && !this.#allowGuests) return undefined;
    // Nobody waits for it, so that a failing disk keeps nobody out. The next visit tries again.
    this.#credentials.renewToken(token, this.#lifeMs(identity)).catch(() => {});
    return identity;
  }

  /** A token that is not known is signed out already. */
  async signOut(token: string): Promise<void> {
    const identity = await this.#credentials.endToken(token, this.#context.limits.guestPublishedMs);
    if (identity?.tokenHash) await this.#sessions.end(identity.user.id, [identity.tokenHash]);
  }

  sweep(): void {
    this.#newGuestsByAddress.sweep();
    this.#wrongCodesByAddress.sweep();
    this.#discord?.sweep();
  }

  #lifeMs({ via }: Identity): number {
    const { guestSignInDays, desktopSignInDays, signInMs } = this.#context.limits;
    if (via === "guest") return guestSignInDays * DAY_MS;
    return via === "code" ? desktopSignInDays * DAY_MS : signInMs;
  }

  async #requireAccess(userId: string, origin: Origin): Promise<void> {
    await this.#access.requireUser(userId, origin);
    await this.#access.requirePlace(origin);
  }

  async #admit(identity: Identity): Promise<SignedIn> {
    const token = await this.#credentials.issue("token", identity, this.#lifeMs(identity));
    return { token, user: identity.user };
  }
}

import { callApi } from "../../shared/client/api.ts";
import { signOut } from "../../shared/client/sign-in.ts";
import { withDeadline } from "../../shared/deadline.ts";
import { LANGUAGE_PARAMETER, type Language, languageOf } from "../../shared/language.ts";
import { RelayError } from "../../shared/protocol/errors.ts";
import type { PublicConfig, SignedIn } from "../../shared/protocol/http.ts";
import { recall, remember } from "../storage.ts";
import type { Discord } from "./discord.ts";
import { keepSignIns, keptSignIns } from "./sign-ins.ts";

const LOAD_MS = 20_000;
/** A browser link's sign-in lasts a day, so older ones are of no use. */
const LINKS_KEPT = 20;
const url = location.origin;
const query = new URLSearchParams(location.search);

/** Finds the player's sign-in token, by whichever way the page was opened. */
export class Authenticator {
  readonly isInDiscord = ["frame_id", "instance_id", "platform"].every((name) => query.has(name));
  /** The language of the link that led here, or else the browser's. */
  readonly likelyLanguage = languageOf(query.get(LANGUAGE_PARAMETER), ...navigator.languages);
  config: PublicConfig | null = null;
  discord: Discord | null = null;
  /** The secret of a browser link that has yet to be redeemed. */
  link: string | null = null;
  /** The link had been used, and the player carries on as who they were. */
  wasLinkSpent = false;

  #token = this.isInDiscord ? null : (recall("tabToken") ?? keptSignIns()[0]?.token ?? null);
  /** The sign-in that `language` began, whose outcome the first `token` reports. */
  #headStart: Promise<string | null> | null = null;

  constructor() {
    // Or a reload would make this tab whoever has since signed in elsewhere.
    if (!this.isInDiscord) remember("tabToken", this.#token);
  }

  /** Another tab has signed this one's guest out. */
  get wasSignedOut(): boolean {
    return (
      !this.isInDiscord && this.#token !== null && !keptSignIns().some(({ token }) => token === this.#token)
    );
  }

  get isSignedIn(): boolean {
    return this.#token !== null;
  }

  /** Discord tells its locale only to an Activity that has signed in. Never rejects. */
  async language(): Promise<Language> {
    if (!this.isInDiscord) return this.likelyLanguage;
    this.#headStart = this.#findToken();
    const locale = await this.#headStart.then(() => this.discord?.locale()).catch(() => undefined);
    return locale === undefined ? this.likelyLanguage : languageOf(locale);
  }

  /** Null when the player must first give a name, or get a link. */
  token(): Promise<string | null> {
    const finding = this.#headStart ?? this.#findToken();
    this.#headStart = null;
    return finding;
  }

  async #findToken(): Promise<string | null> {
    const guildId = query.get("guild_id");
    this.config ??= await callApi<PublicConfig>(
      url,
      guildId ? `config?guildId=${encodeURIComponent(guildId)}` : "config",
    );
    if (this.isInDiscord) this.#token ??= await this.#signInWithDiscord(this.config);
    else if (this.link !== null) await this.#redeem(this.link);
    return this.#token;
  }

  async signInAsGuest(name: string): Promise<void> {
    const { token, user } = await callApi<SignedIn>(url, "sign-in/guest", { name });
    keepSignIns([{ token, userId: user.id, name: user.name }, ...keptSignIns()]);
    this.use(token);
  }

  /** For this tab. With null, the player chooses again. */
  use(token: string | null): void {
    this.#token = token;
    this.link = null;
    if (!this.isInDiscord) remember("tabToken", token);
  }

  async forgetMe(): Promise<void> {
    await callApi(url, "forget-me", { token: this.#token });
    this.#discard(this.#ownTokens);
  }

  /** Ends every sign-in of this person that the browser keeps, on the server too. */
  async signOut(): Promise<void> {
    const tokens = this.#ownTokens;
    await Promise.all(tokens.map((token) => signOut({ url, token })));
    this.#discard(tokens);
  }

  /** For a token that the server no longer knows. */
  discardToken(): void {
    this.#discard([this.#token]);
  }

  get #ownTokens(): string[] {
    const kept = keptSignIns();
    const own = kept.find(({ token }) => token === this.#token);
    if (own === undefined) return this.#token === null ? [] : [this.#token];
    return kept.filter(({ userId }) => userId === own.userId).map(({ token }) => token);
  }

  #discard(tokens: readonly (string | null)[]): void {
    if (!this.isInDiscord) keepSignIns(keptSignIns().filter(({ token }) => !tokens.includes(token)));
    this.use(null);
  }

  async #redeem(link: string): Promise<void> {
    // Opening one's own link again, in the same browser, is only a way back in.
    const earlier = keptSignIns().find((kept) => kept.link === link);
    if (earlier !== undefined) return this.use(earlier.token);
    try {
      const { token, user } = await callApi<SignedIn>(url, "sign-in/link", { secret: link });
      const kept = [{ token, userId: user.id, name: user.name, link }, ...keptSignIns()];
      keepSignIns(kept.filter((each, index) => each.link === undefined || index < LINKS_KEPT));
      this.use(token);
    } catch (error) {
      if (!(error instanceof RelayError && error.code === "link-expired")) throw error;
      this.link = null;
      if (this.#token === null) throw error;
      this.wasLinkSpent = true;
    }
  }

  async #signInWithDiscord({ clientId, knowsVoice = true }: PublicConfig): Promise<string> {
    if (clientId === null) throw new RelayError("discord-not-configured", "The server has no client id.");
    const unloaded = (): RelayError => new RelayError("disconnected", "The SDK did not load.");
    const { Discord } = await withDeadline(import("./discord.ts"), LOAD_MS, unloaded).catch(() =>
      Promise.reject(unloaded()),
    );
    this.discord ??= new Discord(clientId);
    return this.discord.signIn(knowsVoice);
  }
}

import { callApi } from "../../shared/client/api.ts";
import { signIn } from "../../shared/client/sign-in.ts";
import { withDeadline } from "../../shared/deadline.ts";
import { LANGUAGE_PARAMETER, type Language, languageOf } from "../../shared/language.ts";
import { RelayError } from "../../shared/protocol/errors.ts";
import type { PublicConfig } from "../../shared/protocol/http.ts";
import type { Discord } from "./discord.ts";
import { recall, remember } from "./memory.ts";

const LOAD_MS = 20_000;
const url = location.origin;
const query = new URLSearchParams(location.search);

/** Finds the player's sign-in token, by whichever way the page was opened. */
export class Entrance {
  readonly isInDiscord = ["frame_id", "instance_id", "platform"].every((name) => query.has(name));
  /** The language of the link that led here, or else the browser's. */
  readonly likelyLanguage = languageOf(query.get(LANGUAGE_PARAMETER), ...navigator.languages);
  config: PublicConfig | null = null;
  discord: Discord | null = null;
  /** The secret of a browser link that has yet to be redeemed. */
  link: string | null = null;

  #token = this.isInDiscord ? null : (recall("guestToken") ?? recall("linkToken"));
  /** The sign-in that `language` began, whose outcome the first `token` reports. */
  #headStart: Promise<string | null> | null = null;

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
    remember("name", name);
    this.#token = await signIn({ url, auth: { guest: name } });
    remember("guestToken", this.#token);
  }

  async forgetMe(): Promise<void> {
    await callApi(url, "forget-me", { token: this.#token });
    this.signOut();
    remember("name", null);
  }

  signOut(): void {
    for (const key of ["guestToken", "linkToken"] as const)
      if (recall(key) === this.#token) remember(key, null);
    this.#token = null;
    this.link = null;
  }

  async #redeem(link: string): Promise<void> {
    // Opening one's own link again, in the same browser, is only a way back in.
    const earlier = recall("spentLink") === link ? recall("linkToken") : null;
    try {
      this.#token = earlier ?? (await signIn({ url, auth: { link } }));
    } catch (error) {
      if (error instanceof RelayError && error.code === "link-expired") this.link = null;
      throw error;
    }
    this.link = null;
    remember("spentLink", link);
    remember("linkToken", this.#token);
    remember("guestToken", null);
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

import { withDeadline } from "../deadline.ts";
import { RelayError } from "../protocol/errors.ts";
import type { SignedInWithDiscord } from "../protocol/http.ts";
import { callApi } from "./api.ts";

/** The part of the Embedded App SDK's `DiscordSDK` that signing in needs. */
export interface DiscordSdk {
  readonly clientId: string;
  readonly instanceId: string;
  readonly customId: string | null;
  ready(): Promise<void>;
  readonly commands: {
    authorize(request: { client_id: string; scope: unknown[] }): Promise<{ code: string }>;
    authenticate(request: { access_token?: string | null }): Promise<unknown>;
  };
}

// The SDK leaves a call pending for ever when its answer is missing or malformed.
export const SDK_TIMEOUT_MS = 8000;
const CONSENT_TIMEOUT_MS = 120_000;
/** Discord's answer to `authorize` from a page that is already authenticated. */
const INVALID_COMMAND = 4002;

export const noAnswer = (): RelayError =>
  new RelayError("discord-silent", "Discord did not answer the Activity.");

const isUnauthorized = (error: unknown): boolean =>
  error instanceof RelayError && error.code === "unauthorized";

/** Discord keeps the `rpc` scopes from some applications, so those go first. A user's refusal drops them all. */
function fewerScopes(scopes: readonly string[], refusal: string): readonly string[] {
  const common = scopes.filter((scope) => !scope.startsWith("rpc."));
  return refusal.includes("access_denied") || common.length === scopes.length ? [] : common;
}

async function authorize(sdk: DiscordSdk, scopes: readonly string[]): Promise<string> {
  const scope = ["identify", ...scopes];
  const request = { client_id: sdk.clientId, response_type: "code", state: "", prompt: "none", scope };
  try {
    return (await sdk.commands.authorize(request)).code;
  } catch (error) {
    // The SDK rejects with a plain object.
    const { code, message = "" } = Object(error) as { code?: number; message?: string };
    if (code === INVALID_COMMAND) throw new RelayError("consent-spent", message);
    if (/redirect/i.test(message)) throw new RelayError("discord-no-redirect", message);
    if (scopes.length === 0) throw new RelayError("consent-refused", message);
    return authorize(sdk, fewerScopes(scopes, message));
  }
}

/**
 * A page's sign-in with Discord, which can be done any number of times. Discord refuses `authorize` while its dialog
 * is open, and for good after `authenticate`, so each step's outcome is kept for the next attempt.
 */
export class DiscordSignIn {
  static readonly #all = new WeakMap<DiscordSdk, DiscordSignIn>();

  readonly #sdk: DiscordSdk;
  #attempt: Promise<string> | null = null;
  #code: string | null = null;
  #accessToken: string | null = null;
  #authenticating: Promise<unknown> | null = null;
  /** The link that opened the page counts for its first sign-in alone. */
  #customId: string | null;

  static of(sdk: DiscordSdk): DiscordSignIn {
    const signIn = DiscordSignIn.#all.get(sdk) ?? new DiscordSignIn(sdk);
    DiscordSignIn.#all.set(sdk, signIn);
    return signIn;
  }

  private constructor(sdk: DiscordSdk) {
    this.#sdk = sdk;
    this.#customId = sdk.customId;
  }

  /** Resolves to a new token of the server at `url`. */
  async token(url: string, scopes: readonly string[]): Promise<string> {
    await withDeadline(this.#sdk.ready(), SDK_TIMEOUT_MS, noAnswer);
    this.#attempt ??= this.#signIn(url, scopes).finally(() => {
      this.#attempt = null;
    });
    const token = await withDeadline(this.#attempt, CONSENT_TIMEOUT_MS, noAnswer);
    this.#customId = null;
    return token;
  }

  /** Call after `token`. Resolves once the SDK's other commands work, which may be never. */
  authenticate(): Promise<unknown> {
    this.#authenticating ??= this.#sdk.commands
      .authenticate({ access_token: this.#accessToken })
      .catch(() => {
        this.#authenticating = null;
        throw noAnswer();
      });
    return this.#authenticating;
  }

  async #signIn(url: string, scopes: readonly string[]): Promise<string> {
    const isNew = this.#accessToken === null && this.#code === null;
    if (isNew) this.#code = await authorize(this.#sdk, scopes);
    try {
      const { token, accessToken } = await callApi<SignedInWithDiscord>(url, "sign-in/discord", {
        ...(this.#accessToken === null ? { code: this.#code } : { accessToken: this.#accessToken }),
        instanceId: this.#sdk.instanceId,
        customId: this.#customId,
        pageAgeMs: Math.round(performance.now()),
      });
      this.#accessToken = accessToken;
      return token;
    } catch (error) {
      if (!isUnauthorized(error)) throw error;
      this.#code = null;
      this.#accessToken = null;
      if (isNew) throw error;
      return this.#signIn(url, scopes);
    }
  }
}

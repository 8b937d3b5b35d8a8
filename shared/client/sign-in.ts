import { withDeadline } from "../deadline.ts";
import { RelayError } from "../protocol/errors.ts";
import type { SignedIn, SignedInWithDiscord } from "../protocol/http.ts";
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

export type Auth =
  | { readonly guest: string }
  | { readonly token: string }
  /** A browser link, or just its secret. */
  | { readonly link: string }
  /** `scopes` are asked for beside `identify`, and done without if Discord or the user refuses them. */
  | { readonly discord: DiscordSdk; readonly scopes?: readonly string[] };

export interface ConnectOptions {
  /** The server's address, such as `http://localhost:3000`. In an Activity, `location.origin`. */
  readonly url: string | { toString(): string };
  readonly auth: Auth;
}

// The SDK leaves a call pending for ever when its answer is missing or malformed.
const SDK_TIMEOUT_MS = 8000;
const CONSENT_TIMEOUT_MS = 120_000;

const noAnswer = (): RelayError => new RelayError("discord-silent", "Discord did not answer the Activity.");

/** The SDK rejects with a plain `{ code, message }`. */
function explainAuthorize(error: unknown): RelayError {
  if (error instanceof RelayError) return error;
  const message = String((error as { message?: unknown } | null)?.message);
  return new RelayError(/redirect/i.test(message) ? "discord-no-redirect" : "consent-refused", message);
}

async function authorize(sdk: DiscordSdk, extraScopes: readonly string[]): Promise<string> {
  const scope = ["identify", ...extraScopes];
  const request = { client_id: sdk.clientId, response_type: "code", state: "", prompt: "none", scope };
  try {
    return (await withDeadline(sdk.commands.authorize(request), CONSENT_TIMEOUT_MS, noAnswer)).code;
  } catch (error) {
    const problem = explainAuthorize(error);
    if (problem.code === "consent-refused" && extraScopes.length > 0) return authorize(sdk, []);
    throw problem;
  }
}

async function signInWithDiscord(url: string, sdk: DiscordSdk, scopes: readonly string[]): Promise<string> {
  await withDeadline(sdk.ready(), SDK_TIMEOUT_MS, noAnswer);
  const { token, accessToken } = await callApi<SignedInWithDiscord>(url, "sign-in/discord", {
    code: await authorize(sdk, scopes),
    instanceId: sdk.instanceId,
    customId: sdk.customId,
  });
  await withDeadline(
    sdk.commands.authenticate({ access_token: accessToken }),
    SDK_TIMEOUT_MS,
    noAnswer,
  ).catch(() => {
    throw noAnswer();
  });
  return token;
}

/** The server's address as its routes are built from it, however it was given. */
export function httpBase(options: ConnectOptions): string {
  const url = String(options?.url).replace(/^ws(.*?)(\/ws)?$/, "http$1");
  if (!/^https?:\/\//.test(url))
    throw new RelayError("bad-request", `url must start with http:// or https://, and is ${url}.`);
  return url.replace(/\/+$/, "");
}

function checkAuth(auth: unknown): void {
  const { guest, token, link, discord } = Object(auth);
  if (typeof (guest ?? token ?? link) === "string" || typeof discord?.ready === "function") return;
  throw new RelayError(
    "bad-request",
    "auth must be { guest: name }, { token }, { link } or { discord: sdk }.",
  );
}

/** Resolves to a token that signs this user in, as `{ token }`, until it expires. `connect` calls this itself. */
export async function signIn(options: ConnectOptions): Promise<string> {
  const url = httpBase(options);
  const { auth } = options;
  checkAuth(auth);
  if ("token" in auth) return auth.token;
  if ("discord" in auth) return signInWithDiscord(url, auth.discord, auth.scopes ?? []);
  if ("link" in auth && /^https?:[^#]*$/.test(auth.link))
    throw new RelayError("link-expired", "That address has no #link= in it.");
  const signedIn = await ("guest" in auth
    ? callApi<SignedIn>(url, "sign-in/guest", { name: auth.guest })
    : callApi<SignedIn>(url, "sign-in/link", { secret: auth.link.replace(/^.*#link=/, "") }));
  return signedIn.token;
}

import { withDeadline } from "../deadline.ts";
import { RelayError } from "../protocol/errors.ts";
import type { SignedIn } from "../protocol/http.ts";
import { callApi } from "./api.ts";
import { type DiscordSdk, DiscordSignIn, noAnswer, SDK_TIMEOUT_MS } from "./discord-sign-in.ts";

export type Auth =
  | { readonly guest: string }
  | { readonly token: string }
  /** A browser link, or just its secret. */
  | { readonly link: string }
  /** From `/link` in Discord, for a desktop game. It works once. */
  | { readonly code: string }
  /** `scopes` are asked for beside `identify`, and done without if Discord or the user refuses them. */
  | { readonly discord: DiscordSdk; readonly scopes?: readonly string[] };

export interface ConnectOptions {
  /** The server's address, such as `http://localhost:3000`. In an Activity, `location.origin`. */
  readonly url: string | { toString(): string };
  readonly auth: Auth;
  /** Connects as a desktop game, which gets `join` events and no `launchLobby`. A sign-in by `code` always does. */
  readonly desktop?: boolean;
}

async function signInWithDiscord(url: string, sdk: DiscordSdk, scopes: readonly string[]): Promise<string> {
  const signIn = DiscordSignIn.of(sdk);
  const token = await signIn.token(url, scopes);
  await withDeadline(signIn.authenticate(), SDK_TIMEOUT_MS, noAnswer);
  return token;
}

/** The server's address as its routes are built from it, however it was given. */
export function httpBase(options: Pick<ConnectOptions, "url">): string {
  const url = String(options?.url).replace(/^ws(.*?)(\/ws)?$/, "http$1");
  if (!/^https?:\/\//.test(url))
    throw new RelayError("bad-request", `url must start with http:// or https://, and is ${url}.`);
  return url.replace(/\/+$/, "");
}

function checkAuth(auth: unknown): void {
  const { guest, token, link, code, discord } = Object(auth);
  if (typeof (guest ?? token ?? link ?? code) === "string" || typeof discord?.ready === "function") return;
  throw new RelayError(
    "bad-request",
    "auth must be { guest: name }, { token }, { link }, { code } or { discord: sdk }.",
  );
}

/** Resolves to a token that signs this user in, as `{ token }`, until it expires. `connect` calls this itself. */
export async function signIn(options: ConnectOptions): Promise<string> {
  const url = httpBase(options);
  const { auth } = options;
  checkAuth(auth);
  if ("token" in auth) return auth.token;
  if ("discord" in auth) return signInWithDiscord(url, auth.discord, auth.scopes ?? []);
  if ("code" in auth) return (await callApi<SignedIn>(url, "sign-in/code", { code: auth.code })).token;
  if ("link" in auth && /^https?:[^#]*$/.test(auth.link))
    throw new RelayError("link-expired", "That address has no #link= in it.");
  const signedIn = await ("guest" in auth
    ? callApi<SignedIn>(url, "sign-in/guest", { name: auth.guest })
    : callApi<SignedIn>(url, "sign-in/link", { secret: auth.link.replace(/^.*#link=/, "") }));
  return signedIn.token;
}

/** Ends a sign-in on the server, and closes any connection that was made with it. */
export async function signOut({
  url,
  token,
}: Pick<ConnectOptions, "url"> & { readonly token: string }): Promise<void> {
  await callApi(httpBase({ url }), "sign-out", { token });
}

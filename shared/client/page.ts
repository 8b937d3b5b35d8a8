// Signs a page in by whichever way it was opened.
import { RelayError } from "../protocol/errors.ts";
import type { PublicConfig } from "../protocol/http.ts";
import { callApi } from "./api.ts";
import type { DiscordSdk } from "./discord-sign-in.ts";
import type { Relay } from "./relay.ts";
import { type ConnectOptions, httpBase, signIn } from "./sign-in.ts";

declare const location: {
  readonly origin: string;
  readonly pathname: string;
  readonly search: string;
  readonly hash: string;
};
declare const history: { replaceState(state: null, title: string, url: string): void };
declare const sessionStorage: {
  getItem(key: string): string | null;
  setItem(key: string, value: string): void;
};

export interface PageOptions<Sdk extends DiscordSdk = DiscordSdk> {
  /** By default, the page's own origin. */
  readonly url?: ConnectOptions["url"];
  /** The class from `@discord/embedded-app-sdk`. Without it, the page cannot sign in inside Discord. */
  readonly DiscordSDK?: new (
    clientId: string,
  ) => Sdk;
  readonly scopes?: readonly string[];
  /** A guest's name, or how to ask for it. It is used only where there is neither Discord nor a link. */
  readonly guest?: string | (() => string | Promise<string>);
}

/** `discord` is the SDK, signed in, and null outside Discord. */
export type PageRelay<Sdk extends DiscordSdk = DiscordSdk> = Relay & { readonly discord: Sdk | null };

type Connect = (options: ConnectOptions) => Promise<Relay>;

const hasCode = (error: unknown, code: RelayError["code"]): boolean =>
  error instanceof RelayError && error.code === code;

/** A link works once and a guest has no password, so the tab keeps its token. */
async function connectInBrowser(
  connect: Connect,
  url: string,
  { guest = "Guest" }: PageOptions,
): Promise<Relay> {
  const key = `moulin.token.1 ${url}`;
  if (location.hash.startsWith("#link=")) {
    // A spent link changes nothing for a tab that is signed in.
    await signIn({ url, auth: { link: location.hash } }).then(
      (token) => sessionStorage.setItem(key, token),
      (error: unknown) =>
        (hasCode(error, "link-expired") && sessionStorage.getItem(key)) || Promise.reject(error),
    );
    history.replaceState(null, "", location.pathname + location.search);
  }
  const kept = sessionStorage.getItem(key);
  const relay =
    kept &&
    (await connect({ url, auth: { token: kept } }).catch((error: unknown) =>
      hasCode(error, "unauthorized") ? null : Promise.reject(error),
    ));
  if (relay) return relay;
  const token = await signIn({ url, auth: { guest: typeof guest === "string" ? guest : await guest() } });
  sessionStorage.setItem(key, token);
  return connect({ url, auth: { token } });
}

export async function connectPageWith<Sdk extends DiscordSdk>(
  connect: Connect,
  options: PageOptions<Sdk>,
): Promise<PageRelay<Sdk>> {
  const { DiscordSDK, scopes } = options;
  const url = httpBase({ url: options.url ?? location.origin });
  if (!/[?&]frame_id=/.test(location.search))
    return Object.assign(await connectInBrowser(connect, url, options), { discord: null });
  if (DiscordSDK === undefined)
    throw new RelayError(
      "bad-request",
      "Inside Discord, connectPage needs the DiscordSDK class among its options.",
    );
  const { clientId } = await callApi<PublicConfig>(url, "config");
  if (clientId === null) throw new RelayError("discord-not-configured", "The server has no client id.");
  const discord = new DiscordSDK(clientId);
  return Object.assign(await connect({ url, auth: { discord, scopes } }), { discord });
}

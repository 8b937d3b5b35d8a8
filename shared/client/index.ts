// `moulin/client` in a browser. Node's entry point differs only in where its WebSocket comes from.
import type { Socket } from "./connection.ts";
import type { DiscordSdk } from "./discord-sign-in.ts";
import { connectPageWith, type PageOptions, type PageRelay } from "./page.ts";
import { Relay } from "./relay.ts";
import type { ConnectOptions } from "./sign-in.ts";

export { type ErrorCode, RelayError } from "../protocol/errors.ts";
export type {
  EndReason,
  LobbyInfo,
  LobbyListing,
  Member,
  Metadata,
  MetadataChanges,
  Role,
  User,
  Visibility,
} from "../protocol/lobby.ts";
export type {
  LobbyChanges,
  LobbyOptions,
  OfferOptions,
  SearchFilter,
  SearchOrder,
  SearchQuery,
} from "../protocol/messages.ts";
export type { ConnectionState } from "./connection.ts";
export type { DiscordSdk } from "./discord-sign-in.ts";
export type { Lobby, LobbyEvents, Message, SendOptions } from "./lobby.ts";
export type { Invite, InviteAnswer, JoinRequest } from "./offers.ts";
export type { PageOptions, PageRelay } from "./page.ts";
export type { Relay, RelayEvents } from "./relay.ts";
export { type Auth, type ConnectOptions, signIn, signOut } from "./sign-in.ts";

declare const WebSocket: new (url: string) => Socket;

/** Signs in and connects. Rejects with a `RelayError`. */
export function connect(options: ConnectOptions): Promise<Relay> {
  return Relay.connect(options, (url) => new WebSocket(url));
}

/** Signs in and connects, whether the page is in Discord, was opened by a link, or has a guest. A refresh keeps the same user. */
export function connectPage<Sdk extends DiscordSdk>(options: PageOptions<Sdk> = {}): Promise<PageRelay<Sdk>> {
  return connectPageWith(connect, options);
}

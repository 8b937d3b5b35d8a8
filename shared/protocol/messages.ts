// The socket's text frames, as JSON. docs/protocol.md describes them.

import type { ErrorCode } from "./errors.ts";
import type {
  EndReason,
  LobbyInfo,
  LobbyListing,
  LobbySnapshot,
  Member,
  Metadata,
  MetadataChanges,
  Role,
  User,
  Visibility,
} from "./lobby.ts";
import type { Patch } from "./patch.ts";

export const PROTOCOL_VERSION = 1;

/** The client means to leave, so its seats are given up at once. A proxy might send 1000 by itself. */
export const CLOSE_GOODBYE = 4001;
/** The server refuses to go on; the close reason is an error code. */
export const CLOSE_REFUSED = 4000;

export interface LobbyOptions {
  readonly capacity?: number;
  readonly visibility?: Visibility;
  readonly locked?: boolean;
  readonly metadata?: Metadata;
}

export interface LobbyChanges extends Omit<LobbyOptions, "metadata"> {
  readonly ownerId?: string;
  readonly metadata?: MetadataChanges;
}

export const COMPARISONS = ["=", "!=", "<", "<=", ">", ">="] as const;

export interface SearchFilter {
  /** `ownerId`, `capacity`, `slots` or `metadata.<key>`. */
  readonly key: string;
  readonly op: (typeof COMPARISONS)[number];
  /** A number compares as a number, and a string as text. */
  readonly value: string | number;
}

export interface SearchOrder {
  readonly key: string;
  /** Lobbies come nearest first: by difference from a number, or by how much of a string they start with. */
  readonly near: string | number;
}

export interface SearchQuery {
  readonly filter?: readonly SearchFilter[];
  /** Later entries break ties. Without any, the oldest lobby comes first. */
  readonly sort?: readonly SearchOrder[];
  readonly limit?: number;
}

export interface OfferOptions {
  /** The role of whoever would join. A player by default. */
  readonly role?: Role;
  /** A line of text for the other user, of up to 256 characters. */
  readonly note?: string;
}

/** An invitation to a lobby, or a request for one. */
export interface Offer extends Required<OfferOptions> {
  readonly id: string;
  /** A `welcome` is the invitation that answers a `request`. */
  readonly kind: "invite" | "request" | "welcome";
  readonly from: User;
  /** Null for a request. */
  readonly lobbyId: string | null;
  /** On the server's clock. */
  readonly expiresAt: number;
}

export type Request =
  | { readonly op: "ping" }
  | ({ readonly op: "invite"; readonly lobbyId: string; readonly userId: string } & OfferOptions)
  | ({ readonly op: "askToJoin"; readonly userId: string } & OfferOptions)
  | { readonly op: "acceptInvite"; readonly offerId: string }
  | { readonly op: "acceptRequest"; readonly offerId: string; readonly lobbyId: string }
  | { readonly op: "decline"; readonly offerId: string }
  | { readonly op: "kick" | "ban" | "unban"; readonly lobbyId: string; readonly userId: string }
  | ({ readonly op: "createLobby" } & LobbyOptions)
  | ({ readonly op: "searchLobbies" } & SearchQuery)
  | { readonly op: "joinLobby"; readonly code: string; readonly role?: Role }
  | ({ readonly op: "updateLobby"; readonly lobbyId: string } & LobbyChanges)
  | { readonly op: "updateMember"; readonly lobbyId: string; readonly metadata: MetadataChanges }
  | { readonly op: "leaveLobby"; readonly lobbyId: string }
  | { readonly op: "deleteLobby"; readonly lobbyId: string }
  | { readonly op: "feature"; readonly body: unknown }
  | { readonly op: "match"; readonly lobbyId: string; readonly body: unknown };

export interface Reply {
  /** The server's clock, in milliseconds since 1970. */
  readonly time?: number;
  readonly expiresAt?: number;
  readonly lobbyId?: string;
  readonly lobbies?: readonly LobbyListing[];
  /** The answer to a `match` or a `feature`. */
  readonly body?: unknown;
}

/** How far a client has got with a lobby's reliable messages. */
export interface Bookmark {
  readonly lobbyId: string;
  readonly streamId: string;
  readonly received: number;
}

/** Where a member's reliable messages stand, each way. Another `id` means that counting starts afresh. */
export interface Stream {
  readonly id: string;
  /** How many the server has taken from the member. */
  readonly accepted: number;
  /** The number of the next one that the member will be sent. */
  readonly next: number;
  /** Messages for this member will never reach them. */
  readonly lost: boolean;
}

export interface Hello {
  readonly type: "hello";
  readonly version: number;
  readonly token: string;
  /** The client answers each `mark`. Otherwise the server sends WebSocket pings in their place. */
  readonly marks?: boolean;
  /** The client is a desktop game, as one with a token from `/link` always is. It gets `join`, and is never seated unasked. */
  readonly desktop?: boolean;
  /** Present when a client comes back after a drop. */
  readonly resume?: { readonly sessionId: string; readonly lobbies: readonly Bookmark[] } | null;
}

export type ClientMessage =
  | Hello
  | { readonly type: "heartbeat" }
  | { readonly type: "mark" }
  | { readonly type: "receipt"; readonly lobbyId: string; readonly received: number }
  | { readonly type: "request"; readonly id: number; readonly request: Request };

export interface Problem {
  readonly code: ErrorCode;
  readonly message: string;
}

/** What one user may send. */
export interface SendLimits {
  readonly messageBytes: number;
  readonly messagesPerSecond: number;
  readonly messageBurst: number;
  readonly bytesPerSecond: number;
  readonly byteBurst: number;
}

export interface Welcome {
  readonly type: "welcome";
  readonly sessionId: string;
  readonly user: User;
  readonly heartbeatMs: number;
  readonly time: number;
  readonly limits: SendLimits;
  /** Why the lobby that this launch pointed to could not be entered. */
  readonly launchProblem: Problem | null;
}

export type LobbyMessage =
  /** With `resend`, the next message came too fast, and it and all after it must be sent again. */
  | {
      readonly type: "receipt";
      readonly lobbyId: string;
      readonly accepted: number;
      readonly resend: boolean;
    }
  | { readonly type: "lobbyUpdate"; readonly lobbyId: string; readonly lobby: LobbyInfo }
  | { readonly type: "lobbyEnd"; readonly lobbyId: string; readonly reason: EndReason }
  | { readonly type: "memberJoin" | "memberUpdate"; readonly lobbyId: string; readonly member: Member }
  | { readonly type: "memberLeave"; readonly lobbyId: string; readonly userId: string };

export interface Joined {
  readonly type: "joined";
  readonly lobby: LobbySnapshot;
  /** Stands for the lobby in binary frames, until the next `joined`. */
  readonly handle: number;
  readonly stream: Stream;
  /** Absent in a lobby that plays none of the server's games. */
  readonly gameNight?: object;
}

/** The user wants to join this lobby. Only a desktop game is sent it: see `gameNightChange` for why. */
export interface Join {
  readonly type: "join";
  readonly lobbyId: string;
  /** What `joinLobby` takes to enter in that role. */
  readonly code: string;
  readonly role: Role;
  /** The lobby's `card.secret` metadata, if it has any. */
  readonly secret?: string;
}

export type OfferMessage =
  | { readonly type: "offer"; readonly offer: Offer }
  /** To whoever made the offer. `lobbyId` is null for a request. */
  | {
      readonly type: "offerAnswer";
      readonly userId: string;
      readonly lobbyId: string | null;
      readonly accepted: boolean;
    };

export type ServerMessage =
  | Welcome
  | LobbyMessage
  | { readonly type: "heartbeat" }
  /** The answer shows that the client has read this far. */
  | { readonly type: "mark" }
  | { readonly type: "closing"; readonly code: ErrorCode; readonly message?: string }
  | Joined
  /** It has no `lobbyId`, because the first release of the library takes any message with one for a member's. */
  | ({ readonly type: "gameNightChange"; readonly handle: number } & Patch)
  | OfferMessage
  | Join
  | { readonly type: "launch"; readonly lobbyId: string }
  /** To a user of the Activity: the voice channel in which they can hear people speak, if any. */
  | { readonly type: "voice"; readonly channelId: string | null }
  | { readonly type: "reply"; readonly id: number; readonly reply: Reply }
  | ({ readonly type: "refusal"; readonly id: number | null; readonly lobbyId?: string } & Problem);

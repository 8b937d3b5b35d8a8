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
  User,
  Visibility,
} from "./lobby.ts";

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

export interface SearchQuery {
  readonly filter?: readonly SearchFilter[];
  readonly limit?: number;
}

export type Request =
  | ({ readonly op: "createLobby" } & LobbyOptions)
  | ({ readonly op: "searchLobbies" } & SearchQuery)
  | { readonly op: "joinLobby"; readonly code: string }
  | ({ readonly op: "updateLobby"; readonly lobbyId: string } & LobbyChanges)
  | { readonly op: "updateMember"; readonly lobbyId: string; readonly metadata: MetadataChanges }
  | { readonly op: "leaveLobby"; readonly lobbyId: string }
  | { readonly op: "deleteLobby"; readonly lobbyId: string }
  | { readonly op: "match"; readonly lobbyId: string; readonly body: unknown };

export interface Reply {
  readonly lobbyId?: string;
  readonly lobbies?: readonly LobbyListing[];
}

export interface Hello {
  readonly type: "hello";
  readonly version: number;
  readonly token: string;
  /** Present when a client comes back after a drop. */
  readonly resume?: { readonly sessionId: string; readonly lobbyIds: readonly string[] };
}

export type ClientMessage =
  | Hello
  | { readonly type: "heartbeat" }
  | { readonly type: "request"; readonly id: number; readonly request: Request };

export interface Problem {
  readonly code: ErrorCode;
  readonly message: string;
}

export interface Welcome {
  readonly type: "welcome";
  readonly sessionId: string;
  readonly user: User;
  readonly heartbeatMs: number;
  readonly maxMessageBytes: number;
  /** Why the lobby that this launch pointed to could not be entered. */
  readonly launchProblem: Problem | null;
}

export type LobbyMessage =
  | { readonly type: "lobbyUpdate"; readonly lobbyId: string; readonly lobby: LobbyInfo }
  | { readonly type: "lobbyEnd"; readonly lobbyId: string; readonly reason: EndReason }
  | { readonly type: "memberJoin" | "memberUpdate"; readonly lobbyId: string; readonly member: Member }
  | { readonly type: "memberLeave"; readonly lobbyId: string; readonly userId: string };

export type ServerMessage =
  | Welcome
  | LobbyMessage
  | { readonly type: "heartbeat" }
  | { readonly type: "closing"; readonly code: ErrorCode }
  | { readonly type: "joined"; readonly lobby: LobbySnapshot }
  | { readonly type: "launch"; readonly lobbyId: string }
  | { readonly type: "reply"; readonly id: number; readonly reply: Reply }
  | ({ readonly type: "refusal"; readonly id: number | null } & Problem);

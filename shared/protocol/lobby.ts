export type Metadata = Readonly<Record<string, string>>;

/** Sets each key to its value, or removes the key where the value is null. */
export type MetadataChanges = Readonly<Record<string, string | null>>;

/** Only the server writes metadata whose key starts with this. */
export const RESERVED_PREFIX = "moulin.";

export type Visibility = "public" | "private";

/** A spectator takes no place from the lobby's capacity, and never owns it. */
export type Role = "player" | "spectator";

/** The sender of a message from the developer's backend, and the owner of a lobby that it keeps for itself. */
export const SERVER_ID = "server";

/** User ids are ASCII, which lets a packet carry one byte for byte. */
export const USER_ID_PATTERN = /^[\w.:@-]{1,64}$/;

export interface User {
  readonly id: string;
  readonly name: string;
  /** Discord's avatar hash. */
  readonly avatar: string | null;
}

export interface Member extends User {
  readonly role: Role;
  readonly metadata: Metadata;
  /** False while the seat is kept for someone whose connection dropped. */
  readonly connected: boolean;
  /** Changes when they start afresh, after a refresh or on another device, and so lack what was sent before. */
  readonly session: string;
}

/** What even an outsider may know of a public lobby. */
export interface LobbyOutline {
  readonly id: string;
  /** Lets someone in with the same role: a spectator sees the spectators' code here. */
  readonly code: string;
  readonly spectatorCode: string;
  readonly ownerId: string;
  /** How many players it holds. */
  readonly capacity: number;
  readonly locked: boolean;
  readonly visibility: Visibility;
  readonly metadata: Metadata;
}

export interface LobbyListing extends LobbyOutline {
  readonly memberCount: number;
  /** How many more players it has room for. */
  readonly slots: number;
}

export interface LobbyInfo extends LobbyOutline {
  readonly bannedIds: readonly string[];
  /** The Discord channels in which opening the Activity leads to this lobby. */
  readonly channelIds: readonly string[];
}

export interface LobbySnapshot extends LobbyInfo {
  readonly members: readonly Member[];
}

/**
 * Why a lobby is over for a member: its owner ended it, it stood empty, the seat was kept no longer,
 * or the member was put out.
 */
export type EndReason = "ended" | "idle" | "expired" | "kicked" | "banned";

/** No other id starts so: Discord's are numbers, and a backend is refused these. */
export const GUEST_PREFIX = "guest-";

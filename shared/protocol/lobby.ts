export type Metadata = Readonly<Record<string, string>>;

/** Sets each key to its value, or removes the key where the value is null. */
export type MetadataChanges = Readonly<Record<string, string | null>>;

/** Only the server writes metadata whose key starts with this. */
export const RESERVED_PREFIX = "moulin.";

export type Visibility = "public" | "private";

export interface User {
  readonly id: string;
  readonly name: string;
  /** Discord's avatar hash. */
  readonly avatar: string | null;
}

export interface Member extends User {
  readonly metadata: Metadata;
  /** False while the seat is kept for someone whose connection dropped. */
  readonly connected: boolean;
}

export interface LobbyInfo {
  readonly id: string;
  readonly code: string;
  readonly ownerId: string;
  readonly capacity: number;
  readonly locked: boolean;
  readonly visibility: Visibility;
  readonly metadata: Metadata;
  /** The Discord channels in which opening the Activity leads to this lobby. */
  readonly channelIds: readonly string[];
}

export interface LobbySnapshot extends LobbyInfo {
  /** Stands for the lobby in binary frames, until the next snapshot. */
  readonly handle: number;
  readonly members: readonly Member[];
}

export interface LobbyListing extends LobbyInfo {
  readonly memberCount: number;
}

/** Why a lobby is over for a member: its owner ended it, it stood empty, or the seat was kept no longer. */
export type EndReason = "ended" | "idle" | "expired";

import type { Place } from "../../shared/lobby-desk.ts";
import type {
  LobbyInfo,
  LobbySnapshot,
  Member,
  Metadata,
  User,
  Visibility,
} from "../../shared/protocol/lobby.ts";
import type { ServerMessage } from "../../shared/protocol/messages.ts";
import type { Budget } from "../throttle.ts";
import type { Peer } from "./peer.ts";

/** The part of a member that is stored. */
export interface MemberRecord {
  user: User;
  /** The Discord channel that they came from. */
  channelId: string | null;
  metadata: Metadata;
  /** Rises in the order of joining. */
  readonly position: number;
}

export interface Membership extends MemberRecord {
  /** Null while the seat is kept for someone who is away. */
  peer: Peer | null;
  /** When the peer last came or went. */
  changedAt: number;
}

/** The part of a lobby that is stored. */
export interface LobbyRecord {
  readonly id: string;
  readonly code: string;
  readonly place: Place | null;
  /** Stays open for a while when empty, because a card or a channel leads to it. */
  readonly lingers: boolean;
  readonly createdAt: number;
  owner: User;
  capacity: number;
  locked: boolean;
  visibility: Visibility;
  metadata: Metadata;
}

export interface Lobby extends LobbyRecord {
  readonly handle: number;
  /** By user id, in the order of joining. */
  readonly members: Map<string, Membership>;
  readonly channelIds: Set<string>;
  /** Bytes that members may make the server send to each reader. */
  readonly traffic: Budget;
  emptySince: number;
  /** The owner opened the lobby from Discord and has yet to come in. */
  awaitsOwner: boolean;
  /** Since when people have been here without the owner. */
  ownerlessSince: number | null;
  /** The latest write. It resolves to false if it failed. */
  stored: Promise<boolean>;
}

export function lobbyInfo(lobby: Lobby): LobbyInfo {
  const { id, code, owner, capacity, locked, visibility, metadata, channelIds } = lobby;
  return { id, code, ownerId: owner.id, capacity, locked, visibility, metadata, channelIds: [...channelIds] };
}

export function memberInfo({ user, metadata, peer }: Membership): Member {
  return { ...user, metadata, connected: peer !== null };
}

export function lobbySnapshot(lobby: Lobby): LobbySnapshot {
  return { ...lobbyInfo(lobby), handle: lobby.handle, members: [...lobby.members.values()].map(memberInfo) };
}

export function connectedMembers(lobby: Lobby): Membership[] {
  return [...lobby.members.values()].filter(({ peer }) => peer !== null);
}

/** Encodes once, and writes to every connected member. */
export function broadcast(lobby: Lobby, message: ServerMessage | Uint8Array, exceptUserId?: string): void {
  const frame = message instanceof Uint8Array ? message : JSON.stringify(message);
  for (const { user, peer } of lobby.members.values()) if (user.id !== exceptUserId) peer?.write(frame);
}

export function broadcastInfo(lobby: Lobby): void {
  broadcast(lobby, { type: "lobbyUpdate", lobbyId: lobby.id, lobby: lobbyInfo(lobby) });
}

import type {
  LobbyInfo,
  LobbyOutline,
  LobbySnapshot,
  Member,
  Metadata,
  Role,
  User,
  Visibility,
} from "../../shared/protocol/lobby.ts";
import type { ServerMessage } from "../../shared/protocol/messages.ts";
import type { Origin } from "../identity.ts";
import type { LobbyRateLimit } from "./lobby-rate-limit.ts";
import type { Mailbox } from "./mailbox.ts";
import type { Peer } from "./peer.ts";

/** The part of a member that is stored. */
export interface MemberRecord {
  user: User;
  role: Role;
  /** The Discord channel that they came from. */
  channelId: string | null;
  metadata: Metadata;
  /** Rises in the order of joining. */
  readonly position: number;
}

export interface Membership extends MemberRecord {
  /** Null while the seat is kept for someone who is away. */
  peer: Peer | null;
  /** Absent after a crash, until the member is back. */
  mailbox?: Mailbox;
  /** When the peer last came or went. */
  changedAt: number;
  /** How long the seat is kept after a drop, where that is not the usual time. */
  graceMs?: number;
  /** When the user last came in by choice, and not by resuming. It is 0 after a restart. */
  enteredAt: number;
}

/** The part of a lobby that is stored. */
export interface LobbyRecord {
  readonly id: string;
  readonly code: string;
  readonly spectatorCode: string;
  readonly origin: Origin;
  /** Stays open for a while when empty, because a card, a channel or a backend leads to it. */
  readonly lingers: boolean;
  /** A desktop game's: Join on its card leads to the clicker's game, and not to the Activity. */
  isDesktop: boolean;
  readonly createdAt: number;
  owner: User;
  /** The owner was named before joining, and has yet to come in. */
  awaitsOwner: boolean;
  bannedIds: readonly string[];
  capacity: number;
  locked: boolean;
  visibility: Visibility;
  metadata: Metadata;
  /** JSON that the layer above owns. The relay only stores it, and keeps the members' copies up to date. */
  gameNight: object | null;
}

export interface Lobby extends LobbyRecord {
  readonly handle: number;
  /** By user id, in the order of joining. */
  readonly members: Map<string, Membership>;
  readonly channelIds: Set<string>;
  readonly traffic: LobbyRateLimit;
  /** The latest users to be put out, so that one who was away can be told why. */
  kickedIds: readonly string[];
  emptySince: number;
  /** Since when people have been here without the owner. */
  ownerlessSince: number | null;
}

export function lobbyOutline(lobby: Lobby): LobbyOutline {
  const { id, code, spectatorCode, owner, capacity, locked, visibility, metadata } = lobby;
  return { id, code, spectatorCode, ownerId: owner.id, capacity, locked, visibility, metadata };
}

/** A spectator is never told the players' code. */
function lobbyInfo(lobby: Lobby, viewer: Role): LobbyInfo {
  const code = viewer === "player" ? lobby.code : lobby.spectatorCode;
  return { bannedIds: lobby.bannedIds, channelIds: [...lobby.channelIds], ...lobbyOutline(lobby), code };
}

export function memberInfo({ user, role, metadata, peer, mailbox }: Membership): Member {
  return { role, metadata, connected: peer !== null, session: mailbox?.id ?? "", ...user };
}

export function membersOf(lobby: Lobby): Member[] {
  return [...lobby.members.values()].map(memberInfo);
}

export function lobbySnapshot(lobby: Lobby, viewer: Role): LobbySnapshot {
  return { members: membersOf(lobby), ...lobbyInfo(lobby, viewer) };
}

export function countOf(lobby: Lobby, role: Role): number {
  let count = 0;
  for (const member of lobby.members.values()) if (member.role === role) count++;
  return count;
}

export function connectedMembers(lobby: Lobby): Membership[] {
  return [...lobby.members.values()].filter(({ peer }) => peer !== null);
}

/** Encodes once, and writes to every connected member. */
export function broadcast(lobby: Lobby, message: ServerMessage | Uint8Array, exceptUserId?: string): void {
  const frame = message instanceof Uint8Array ? message : JSON.stringify(message);
  const except = exceptUserId === undefined ? undefined : lobby.members.get(exceptUserId);
  for (const member of lobby.members.values()) if (member !== except) member.peer?.write(frame);
}

export function broadcastInfo(lobby: Lobby): void {
  const frames: Partial<Record<Role, string>> = {};
  for (const { role, peer } of lobby.members.values()) {
    frames[role] ??= JSON.stringify({
      type: "lobbyUpdate",
      lobbyId: lobby.id,
      lobby: lobbyInfo(lobby, role),
    } satisfies ServerMessage);
    peer?.write(frames[role]);
  }
}

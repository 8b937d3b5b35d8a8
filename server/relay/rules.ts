// What may be asked of a lobby. The socket and the admin routes both go through these.
import { RelayError } from "../../shared/protocol/errors.ts";
import { type Role, SERVER_ID, type User } from "../../shared/protocol/lobby.ts";
import type { LobbyChanges, LobbyOptions } from "../../shared/protocol/messages.ts";
import type { Limits } from "../limits.ts";
import { countOf, type Lobby, type LobbyRecord, type Membership } from "./lobby.ts";
import { changeMetadata } from "./metadata.ts";

export const SERVER_USER: User = { id: SERVER_ID, name: "Server", avatar: null };

export type LobbySettings = Pick<LobbyRecord, "capacity" | "visibility" | "locked" | "metadata">;

export function requireOwner(lobby: Lobby, userId: string): void {
  if (lobby.owner.id !== userId) throw new RelayError("not-owner", "Only the lobby's owner can do that.");
}

export function requireMember(lobby: Lobby, userId: string): Membership {
  const member = lobby.members.get(userId);
  if (member === undefined) throw new RelayError("not-member", "That user is not in the lobby.");
  return member;
}

export function requireUnbarred(lobby: Lobby, userId: string, isInvitedByOwner: boolean): void {
  if (lobby.bannedIds.includes(userId)) throw new RelayError("banned", "The user is banned from that lobby.");
  if (lobby.locked && !isInvitedByOwner && lobby.owner.id !== userId)
    throw new RelayError("lobby-locked", "That lobby is locked.");
}

export function requireRoom(lobby: Lobby, role: Role, limits: Limits): void {
  if (countOf(lobby, role) >= (role === "player" ? lobby.capacity : limits.spectators)) {
    throw new RelayError("lobby-full", `That lobby has no room for another ${role}.`);
  }
}

function checkCapacity(capacity: number, players: number, limits: Limits): void {
  if (capacity > limits.maxCapacity)
    throw new RelayError("too-large", `A lobby holds at most ${limits.maxCapacity}.`);
  if (capacity < players)
    throw new RelayError("bad-request", `capacity: ${players} are already in the lobby.`);
}

export function newSettings(options: LobbyOptions, limits: Limits): LobbySettings {
  const { capacity = limits.libraryCapacity, visibility = "private", locked = false } = options;
  checkCapacity(capacity, 1, limits);
  return {
    capacity,
    visibility,
    locked,
    metadata: changeMetadata({}, options.metadata ?? {}, limits, limits.lobbyMetadataBytes),
  };
}

function newOwner(lobby: Lobby, ownerId: string): User {
  const member = lobby.members.get(ownerId);
  if (member?.role !== "player")
    throw new RelayError("not-member", "The new owner must be a player in the lobby.");
  return member.user;
}

/** Works out the whole change before any of it is made, so that a refusal leaves the lobby as it was. */
export function changedSettings(
  lobby: Lobby,
  changes: LobbyChanges,
  limits: Limits,
): LobbySettings & { owner?: User } {
  const {
    capacity = lobby.capacity,
    visibility = lobby.visibility,
    locked = lobby.locked,
    ownerId,
  } = changes;
  if (changes.capacity !== undefined) checkCapacity(capacity, countOf(lobby, "player"), limits);
  const metadata = changeMetadata(lobby.metadata, changes.metadata ?? {}, limits, limits.lobbyMetadataBytes);
  return {
    capacity,
    visibility,
    locked,
    metadata,
    ...(ownerId !== undefined && { owner: newOwner(lobby, ownerId) }),
  };
}

export const lapsed = (): RelayError =>
  new RelayError("invite-expired", "That has expired, or was already answered.");

export const notInLobby = (): RelayError => new RelayError("not-member", "You are not in that lobby.");

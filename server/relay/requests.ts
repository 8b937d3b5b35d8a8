import { RelayError } from "../../shared/protocol/errors.ts";
import type { Metadata } from "../../shared/protocol/lobby.ts";
import type { LobbyChanges, LobbyOptions, Reply, Request } from "../../shared/protocol/messages.ts";
import type { Context } from "../context.ts";
import { type Lobbies, whenStored } from "./lobbies.ts";
import type { Lobby, Membership } from "./lobby.ts";
import { changeMetadata, metadataBytes } from "./metadata.ts";
import type { Peer } from "./peer.ts";
import { search } from "./search.ts";

/** The layer above the relay. To the relay, its requests and frames are opaque. */
export interface MatchService {
  request(lobby: Lobby, userId: string, body: unknown): void;
  frame(lobby: Lobby, peer: Peer, data: Uint8Array): void;
}

export interface RelayParts {
  readonly context: Context;
  readonly lobbies: Lobbies;
  readonly matches: MatchService;
}

export function requireOwner(lobby: Lobby, userId: string): void {
  if (lobby.owner.id !== userId) throw new RelayError("not-owner", "Only the lobby's owner can do that.");
}

/** Throttling the senders is what keeps legal traffic from filling a healthy reader's queue. */
export function chargeLobby(lobby: Lobby, bytes: number): void {
  if (!lobby.traffic.take(bytes)) throw new RelayError("rate-limited", "This lobby is sending too much.");
}

/** A small change has all of the metadata sent and stored again. The asker pays first, so their budget runs out before the lobby's. */
function chargeRewrite(lobby: Lobby, peer: Peer, metadata: Metadata): void {
  const bytes = metadataBytes(metadata);
  peer.charge(bytes);
  chargeLobby(lobby, bytes);
}

function requireMember(lobby: Lobby, peer: Peer): Membership {
  const member = lobby.members.get(peer.userId);
  if (member?.peer !== peer) throw new RelayError("not-member", "You are not in that lobby.");
  return member;
}

function checkCapacity({ limits }: Context, capacity: number, memberCount: number): void {
  if (capacity > limits.maxCapacity)
    throw new RelayError("too-large", `A lobby holds at most ${limits.maxCapacity}.`);
  if (capacity < memberCount)
    throw new RelayError("bad-request", `capacity: ${memberCount} are already in the lobby.`);
}

function createLobby({ context, lobbies }: RelayParts, peer: Peer, options: LobbyOptions): Lobby {
  const { limits } = context;
  const { capacity = limits.libraryCapacity, visibility = "private", locked = false } = options;
  checkCapacity(context, capacity, 1);
  const metadata = changeMetadata({}, options.metadata ?? {}, limits, limits.lobbyMetadataBytes);
  const { user: owner, place } = peer.identity;
  return lobbies.create({ owner, place, capacity, visibility, locked, metadata, lingers: false });
}

function updateLobby(
  { context, lobbies }: RelayParts,
  lobby: Lobby,
  peer: Peer,
  changes: LobbyChanges,
): void {
  const { limits } = context;
  const { capacity = lobby.capacity, visibility = lobby.visibility, locked = lobby.locked } = changes;
  checkCapacity(context, capacity, lobby.members.size);
  const owner = lobby.members.get(changes.ownerId ?? lobby.owner.id)?.user;
  if (owner === undefined) throw new RelayError("not-member", "The new owner must be in the lobby.");
  const metadata = changeMetadata(lobby.metadata, changes.metadata ?? {}, limits, limits.lobbyMetadataBytes);
  chargeRewrite(lobby, peer, metadata);
  lobbies.edit(lobby, { owner, capacity, visibility, locked, metadata });
}

function changeLobby(parts: RelayParts, peer: Peer, request: Extract<Request, { lobbyId: string }>): Lobby {
  const { context, lobbies, matches } = parts;
  const lobby = lobbies.directory.require(request.lobbyId);
  const member = requireMember(lobby, peer);
  switch (request.op) {
    case "updateLobby":
      requireOwner(lobby, peer.userId);
      updateLobby(parts, lobby, peer, request);
      return lobby;
    case "updateMember": {
      const { limits } = context;
      const metadata = changeMetadata(member.metadata, request.metadata, limits, limits.memberMetadataBytes);
      chargeRewrite(lobby, peer, metadata);
      lobbies.editMember(lobby, member, metadata);
      return lobby;
    }
    case "leaveLobby":
      lobbies.leave(lobby, peer.userId);
      return lobby;
    case "deleteLobby":
      requireOwner(lobby, peer.userId);
      lobbies.end(lobby, "ended");
      return lobby;
    case "match":
      chargeRewrite(lobby, peer, lobby.metadata);
      matches.request(lobby, peer.userId, request.body);
      return lobby;
  }
}

/** Carries out a request at once, and resolves when its effect is stored. */
export async function answerRequest(parts: RelayParts, peer: Peer, request: Request): Promise<Reply> {
  const { directory } = parts.lobbies;
  const { place, via } = peer.identity;
  if (request.op === "searchLobbies")
    return { lobbies: search(directory.all(), place?.guildId ?? null, request) };
  if (request.op !== "createLobby" && request.op !== "joinLobby") {
    await whenStored(changeLobby(parts, peer, request));
    return {};
  }
  const lobby =
    request.op === "createLobby"
      ? createLobby(parts, peer, request)
      : directory.byCode(request.code, { userId: peer.userId, isGuest: via === "guest" });
  const isNewcomer = !lobby.members.has(peer.userId);
  parts.lobbies.join(lobby, peer);
  await whenStored(lobby).catch((error: unknown) => {
    if (isNewcomer && peer.lobbies.has(lobby.handle)) parts.lobbies.leave(lobby, peer.userId);
    throw error;
  });
  return { lobbyId: lobby.id };
}

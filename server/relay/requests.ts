import { RelayError } from "../../shared/protocol/errors.ts";
import type { Reply, Request } from "../../shared/protocol/messages.ts";
import type { Context } from "../context.ts";
import type { Invitations } from "./invitations.ts";
import { type Lobbies, whenStored } from "./lobbies.ts";
import type { Lobby } from "./lobby.ts";
import { changeMetadata, jsonBytes } from "./metadata.ts";
import { ban, kick, unban } from "./moderation.ts";
import type { Peer } from "./peer.ts";
import { changedSettings, newSettings, requireMember, requireOwner } from "./rules.ts";
import { isFindable, search } from "./search.ts";

/** The layer above the relay. To the relay, its requests and frames are opaque. */
export interface MatchService {
  request(lobby: Lobby, peer: Peer, body: unknown): Promise<unknown>;
  frame(lobby: Lobby, peer: Peer, data: Uint8Array): void;
}

export interface RelayParts {
  readonly context: Context;
  readonly lobbies: Lobbies;
  readonly invitations: Invitations;
  readonly matches: MatchService;
}

type Only<Op extends Request["op"]> = Extract<Request, { op: Op }>;

/** A search looks at every lobby, so it costs the asker this many bytes for each, whatever it finds. */
const SEARCH_BYTES_PER_LOBBY = 64;
const MODERATION = { kick, ban, unban };

/** A small change has the whole record sent and stored again, which its asker pays for, as well as the lobby. */
function chargeRewrite(lobby: Lobby, peer: Peer, record: object): void {
  const bytes = jsonBytes(record);
  peer.charge(bytes);
  lobby.traffic.charge(peer.userId, bytes);
}

function ownLobby({ lobbies }: RelayParts, peer: Peer, lobbyId: string): Lobby {
  const lobby = lobbies.directory.require(lobbyId);
  if (!peer.lobbies.has(lobby.handle)) throw new RelayError("not-member", "You are not in that lobby.");
  return lobby;
}

function act(
  parts: RelayParts,
  peer: Peer,
  lobby: Lobby,
  request: Exclude<Extract<Request, { lobbyId: string }>, { op: "match" }>,
): void {
  const { context, lobbies, invitations } = parts;
  const { limits } = context;
  switch (request.op) {
    case "updateLobby": {
      requireOwner(lobby, peer.userId);
      const edits = changedSettings(lobby, request, limits);
      chargeRewrite(lobby, peer, [edits.metadata, lobby.bannedIds]);
      lobbies.edit(lobby, edits);
      return;
    }
    case "updateMember": {
      const member = requireMember(lobby, peer.userId);
      const metadata = changeMetadata(member.metadata, request.metadata, limits, limits.memberMetadataBytes);
      chargeRewrite(lobby, peer, metadata);
      lobbies.editMember(lobby, member, metadata);
      return;
    }
    case "kick":
    case "ban":
    case "unban":
      requireOwner(lobby, peer.userId);
      if (request.userId === peer.userId) throw new RelayError("bad-request", "userId: That is you.");
      // Never refused for the lobby's traffic, or a flooder could not be put out.
      peer.charge(jsonBytes([lobby.metadata, lobby.bannedIds]));
      MODERATION[request.op](lobbies, lobby, request.userId);
      return;
    case "invite":
      invitations.make(peer, request.userId, lobby, request);
      return;
    case "acceptRequest":
      invitations.acceptRequest(peer, request.offerId, lobby);
      return;
    case "leaveLobby":
      lobbies.leave(lobby, peer.userId);
      return;
    case "deleteLobby":
      requireOwner(lobby, peer.userId);
      lobbies.end(lobby, "ended");
  }
}

function seat(
  { context, lobbies, invitations }: RelayParts,
  peer: Peer,
  request: Only<"createLobby" | "joinLobby" | "acceptInvite">,
): Lobby {
  const { user, origin, via } = peer.identity;
  if (request.op === "acceptInvite") return invitations.acceptInvite(peer, request.offerId);
  if (request.op === "createLobby") {
    const lobby = lobbies.create({
      ...newSettings(request, context.limits),
      owner: user,
      origin,
      lingers: false,
    });
    lobbies.join(lobby, peer);
    return lobby;
  }
  const { lobby, role } = lobbies.directory.byCode(request.code, {
    userId: user.id,
    isGuest: via === "guest",
  });
  lobbies.join(lobby, peer, { role: role === "player" ? (request.role ?? role) : role });
  return lobby;
}

async function enter(
  parts: RelayParts,
  peer: Peer,
  request: Only<"createLobby" | "joinLobby" | "acceptInvite">,
): Promise<Reply> {
  const held = parts.lobbies.directory.ofUser(peer.userId);
  const lobby = seat(parts, peer, request);
  await whenStored(lobby).catch((error: unknown) => {
    if (!held.includes(lobby) && peer.lobbies.has(lobby.handle)) parts.lobbies.leave(lobby, peer.userId);
    throw error;
  });
  return { lobbyId: lobby.id };
}

/** Carries out a request at once, and resolves when its effect is stored. */
export async function answerRequest(parts: RelayParts, peer: Peer, request: Request): Promise<Reply> {
  const { context, lobbies, invitations } = parts;
  switch (request.op) {
    case "ping":
      return { time: context.clock.now() };
    case "searchLobbies": {
      peer.charge(lobbies.directory.size * SEARCH_BYTES_PER_LOBBY);
      return {
        lobbies: search(
          [...lobbies.directory.all()].filter((lobby) => isFindable(lobby, peer.identity)),
          request,
        ),
      };
    }
    case "askToJoin":
      return { expiresAt: invitations.make(peer, request.userId, null, request).expiresAt };
    case "decline":
      invitations.decline(peer, request.offerId);
      return {};
    case "createLobby":
    case "joinLobby":
    case "acceptInvite":
      return enter(parts, peer, request);
    case "match": {
      const lobby = ownLobby(parts, peer, request.lobbyId);
      chargeRewrite(lobby, peer, [lobby.metadata, lobby.bannedIds]);
      const body = await parts.matches.request(lobby, peer, request.body);
      await whenStored(lobby);
      return { body };
    }
    default: {
      const lobby = ownLobby(parts, peer, request.lobbyId);
      act(parts, peer, lobby, request);
      await whenStored(lobby);
      return {};
    }
  }
}

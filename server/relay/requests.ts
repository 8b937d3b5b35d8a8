import { RelayError } from "../../shared/protocol/errors.ts";
import type { Reply, Request } from "../../shared/protocol/messages.ts";
import type { Context } from "../context.ts";
import { isDesktop } from "../identity.ts";
import type { Admission } from "./admission.ts";
import { noSuchLobby } from "./directory.ts";
import type { Invitations } from "./invitations.ts";
import type { Lobbies } from "./lobbies.ts";
import type { Lobby } from "./lobby.ts";
import { changeMetadata, jsonBytes } from "./metadata.ts";
import { authorize, ban, kick, type ModeratorCheck, unban } from "./moderation.ts";
import type { Peer } from "./peer.ts";
import type { LobbyRouter } from "./router.ts";
import { changedSettings, newSettings, notInLobby, requireMember } from "./rules.ts";

/** The layer above the relay. To the relay, its requests and frames are opaque. */
export interface MatchService {
  request(lobby: Lobby, peer: Peer, body: unknown): Promise<unknown>;
  /** A request that needs no lobby. */
  feature(peer: Peer, body: unknown): Promise<unknown>;
  frame(lobby: Lobby, peer: Peer, data: Uint8Array): void;
}

export interface RelayParts {
  readonly context: Context;
  readonly lobbies: Lobbies;
  readonly router: LobbyRouter;
  readonly admission: Admission;
  readonly invitations: Invitations;
  readonly matches: MatchService;
  readonly isModerator: ModeratorCheck;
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

function ownLobby({ lobbies, router }: RelayParts, peer: Peer, lobbyId: string): Lobby {
  const lobby = lobbies.directory.byId(lobbyId);
  if (lobby && lobbies.directory.heardBy(peer).has(lobby.handle)) return lobby;
  throw router.known(lobbyId) ? notInLobby() : noSuchLobby();
}

function act(
  parts: RelayParts,
  peer: Peer,
  lobby: Lobby,
  request: Exclude<Extract<Request, { lobbyId: string }>, { op: "match" | "invite" | "acceptRequest" }>,
): void {
  const { context, lobbies } = parts;
  const { limits } = context;
  switch (request.op) {
    case "updateLobby": {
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
      if (request.userId === peer.userId) throw new RelayError("bad-request", "userId: That is you.");
      // Never refused for the lobby's traffic, or a flooder could not be put out.
      peer.charge(jsonBytes([lobby.metadata, lobby.bannedIds]));
      MODERATION[request.op](lobbies, lobby, request.userId);
      return;
    case "leaveLobby":
      lobbies.leave(lobby, peer.userId);
      return;
    case "deleteLobby":
      lobbies.endBy(lobby, peer.userId);
  }
}

async function enter(
  { context, router, admission, invitations }: RelayParts,
  peer: Peer,
  request: Only<"createLobby" | "joinLobby" | "acceptInvite">,
): Promise<string> {
  const { user, origin, via } = peer.identity;
  if (request.op === "acceptInvite") return invitations.acceptInvite(peer, request.offerId);
  if (request.op === "createLobby")
    return admission.create(peer, {
      ...newSettings(request, context.limits),
      owner: user,
      origin,
      lingers: false,
      isDesktop: isDesktop(peer.identity),
    });
  const { lobbyId, role } = await router.byCode(request.code, { userId: user.id, isGuest: via === "guest" });
  await admission.join(peer, lobbyId, { role: role === "player" ? (request.role ?? role) : role });
  return lobbyId;
}

/** Resolves when the request's effect is stored. One that changes a lobby of this node is carried out at once. */
export async function answerRequest(parts: RelayParts, peer: Peer, request: Request): Promise<Reply> {
  const { context, lobbies, router, invitations } = parts;
  switch (request.op) {
    case "ping":
      return { time: context.clock.now() };
    case "searchLobbies": {
      peer.charge(lobbies.directory.size * SEARCH_BYTES_PER_LOBBY);
      const { filter, sort, limit } = request;
      const scope = { userId: peer.userId, guildId: peer.identity.origin.guildId };
      return { lobbies: await router.search(scope, { filter, sort, limit }) };
    }
    case "invite":
      await invitations.make(peer, request.userId, ownLobby(parts, peer, request.lobbyId), request);
      return {};
    case "askToJoin":
      return { expiresAt: (await invitations.make(peer, request.userId, null, request)).expiresAt };
    case "acceptRequest":
      await invitations.acceptRequest(peer, request.offerId, ownLobby(parts, peer, request.lobbyId));
      return {};
    case "decline":
      await invitations.decline(peer, request.offerId);
      return {};
    case "createLobby":
    case "joinLobby":
    case "acceptInvite":
      return { lobbyId: await peer.entries.run(() => enter(parts, peer, request)) };
    case "feature":
      return { body: await parts.matches.feature(peer, request.body) };
    case "match": {
      const lobby = ownLobby(parts, peer, request.lobbyId);
      chargeRewrite(lobby, peer, [lobby.metadata, lobby.bannedIds]);
      const { gameNight } = lobby;
      const body = await parts.matches.request(lobby, peer, request.body);
      await lobbies.changeTracker.confirm(lobby.gameNight === gameNight ? null : lobby);
      return { body };
    }
    case "updateMember":
    case "leaveLobby": {
      const lobby = ownLobby(parts, peer, request.lobbyId);
      act(parts, peer, lobby, request);
      await lobbies.changeTracker.confirmMember(lobby, peer.userId);
      return {};
    }
    default: {
      const check = authorize(
        parts.isModerator,
        ownLobby(parts, peer, request.lobbyId),
        peer.userId,
        request,
      );
      if (check) await check;
      // Looked up again, since the asker may have been put out meanwhile.
      const lobby = ownLobby(parts, peer, request.lobbyId);
      act(parts, peer, lobby, request);
      await lobbies.changeTracker.confirm(lobby);
      return {};
    }
  }
}

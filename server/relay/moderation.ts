import { RelayError } from "../../shared/protocol/errors.ts";
import type { Request } from "../../shared/protocol/messages.ts";
import type { Origin } from "../identity.ts";
import type { Lobbies } from "./lobbies.ts";
import type { Lobby } from "./lobby.ts";
import { requireMember, requireOwner } from "./rules.ts";

const MAX_BANS = 256;

/** Whether the user moderates that place in Discord. */
export type ModeratorCheck = (origin: Origin, userId: string) => Promise<boolean>;

type OwnerRequest = Extract<Request, { op: "updateLobby" | "kick" | "ban" | "unban" | "deleteLobby" }>;

function isModeration(request: OwnerRequest): boolean {
  if (request.op !== "updateLobby") return true;
  return [request.capacity, request.visibility, request.metadata].every((change) => change === undefined);
}

/**
 * Refuses whoever is neither the owner nor a moderator, and an owner who would put a moderator out.
 * Returns null where Discord need not be asked, so that the request is carried out in its turn.
 */
export function authorize(
  isModerator: ModeratorCheck,
  lobby: Lobby,
  userId: string,
  request: OwnerRequest,
): Promise<void> | null {
  const { origin, owner, members } = lobby;
  const target = request.op === "kick" || request.op === "ban" ? members.get(request.userId) : undefined;
  async function askDiscord(): Promise<void> {
    if (await isModerator(origin, userId)) return;
    requireOwner(lobby, userId);
    if (target && (await isModerator(origin, target.user.id)))
      throw new RelayError("is-moderator", "Only a moderator can put a moderator out.");
  }
  if (origin.guildId !== null && isModeration(request) && (owner.id !== userId || target))
    return askDiscord();
  requireOwner(lobby, userId);
  return null;
}

function putOut(lobbies: Lobbies, lobby: Lobby, userId: string, reason: "kicked" | "banned"): void {
  requireMember(lobby, userId).peer?.send({ type: "lobbyEnd", lobbyId: lobby.id, reason });
  // Kept for when they were away, or dropped before they heard.
  lobby.kickedIds = [...lobby.kickedIds.slice(1 - MAX_BANS), userId];
  lobbies.leave(lobby, userId);
}

export function kick(lobbies: Lobbies, lobby: Lobby, userId: string): void {
  putOut(lobbies, lobby, userId, "kicked");
}

export function ban(lobbies: Lobbies, lobby: Lobby, userId: string): void {
  if (lobby.bannedIds.includes(userId)) return;
  if (lobby.bannedIds.length >= MAX_BANS)
    throw new RelayError("too-large", `A lobby can ban at most ${MAX_BANS} users.`);
  lobbies.edit(lobby, { bannedIds: [...lobby.bannedIds, userId] });
  if (lobby.members.has(userId)) putOut(lobbies, lobby, userId, "banned");
}

export function unban(lobbies: Lobbies, lobby: Lobby, userId: string): void {
  if (!lobby.bannedIds.includes(userId)) return;
  lobbies.edit(lobby, { bannedIds: lobby.bannedIds.filter((id) => id !== userId) });
}

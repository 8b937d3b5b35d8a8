import { RelayError } from "../../shared/protocol/errors.ts";
import type { Lobbies } from "./lobbies.ts";
import type { Lobby } from "./lobby.ts";
import { requireMember } from "./rules.ts";

const MAX_BANS = 256;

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

import type { LobbySummary } from "../../shared/bot-api.ts";
import { gameNightOf, viewOf } from "../../shared/game-night/state.ts";
import { type Lobby, membersOf } from "../relay/lobby.ts";

/** `ownGameName` is set when the Activity is a developer's own game. */
export function summaryOf(lobby: Lobby, ownGameName: string | null): LobbySummary {
  const { id, code, owner, capacity, locked, origin, metadata, createdAt, isDesktop } = lobby;
  const night = gameNightOf(lobby);
  return {
    id,
    code,
    createdAt,
    host: owner,
    hostHasLeft: !lobby.awaitsOwner && !lobby.members.has(owner.id),
    members: membersOf(lobby),
    capacity,
    locked,
    isDesktop,
    place: origin.channelId === null ? null : { guildId: origin.guildId, channelId: origin.channelId },
    game:
      night === null || isDesktop || ownGameName !== null
        ? { name: ownGameName ?? "Moulin", metadata }
        : { night: viewOf(night) },
  };
}

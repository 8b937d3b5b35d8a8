import type { BotApi, LobbySummary, Place } from "../../shared/bot-api.ts";
import { isDailyLobby } from "../../shared/daily.ts";
import type { Cluster } from "../cluster/cluster.ts";
import type { Access } from "../guild-settings/access.ts";
import { isDesktop } from "../identity.ts";
import type { Lobby } from "../relay/lobby.ts";
import type { Relay } from "../relay/relay.ts";
import { requireMember } from "../relay/rules.ts";

interface CurrentLobbyParts {
  readonly cluster: Cluster;
  readonly relay: Relay;
  readonly access: Access;
}

/** Finds the lobby whose card `/invite` posts. */
export function currentLobby(
  { cluster, relay: { lobbies, router }, access }: CurrentLobbyParts,
  summarise: (lobby: Lobby) => LobbySummary,
): BotApi["lobbyToInviteTo"] {
  const seats = cluster.define("seats to invite to", (userId: string) =>
    lobbies.directory
      .ofUser(userId)
      .filter(({ metadata }) => !isDailyLobby(metadata))
      .map((lobby) => {
        const { peer, enteredAt, role } = requireMember(lobby, userId);
        // When a seat was taken is not stored, so after a restart the lobby's age decides.
        return { lobbyId: lobby.id, role, isConnected: peer !== null, since: enteredAt || lobby.createdAt };
      }),
  );
  const prepare = router.define("prepare card", async (lobby, asker: { userId: string; place: Place }) => {
    await access.requireEntry(asker.place, lobby);
    const peer = lobby.members.get(asker.userId)?.peer;
    // A backend's lobby does not say what it is for, so the first desktop game to invite to it decides.
    const isUndecided = !lobby.isDesktop && lobby.origin.channelId === null && lobby.gameNight === null;
    if (isUndecided && peer && isDesktop(peer.identity)) {
      lobbies.edit(lobby, { isDesktop: true });
      await lobbies.changeTracker.confirm(lobby);
    }
    return summarise(lobby);
  });
  return async (userId, place) => {
    const seat = (await seats.everywhere(userId))
      .flat()
      .sort((a, b) => Number(a.isConnected) - Number(b.isConnected) || a.since - b.since)
      .at(-1);
    if (seat === undefined) return "in-none";
    return seat.role === "spectator" ? "spectating" : prepare(seat.lobbyId, { userId, place });
  };
}

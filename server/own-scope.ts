import type { OwnScope } from "../shared/own-scope.ts";
import { type Feature, requireLobby } from "./feature.ts";
import { scopeOf } from "./identity.ts";

export const ownScopeFeature: Feature = {
  actions: ["own-scope"],
  async answer({ identity: { origin } }, _body, through): Promise<OwnScope> {
    const lobby = requireLobby(through);
    const hostsOrigin = lobby.members.get(lobby.owner.id)?.peer?.identity.origin ?? lobby.origin;
    return {
      isInDiscord: (origin.guildId ?? origin.channelId) !== null,
      hasLobby: scopeOf(lobby.origin) === scopeOf(origin),
      hasHost: scopeOf(hostsOrigin) === scopeOf(origin),
    };
  },
};

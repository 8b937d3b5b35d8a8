import type { OwnScope } from "../../shared/matches/own-scope.ts";
import { scopeOf } from "../identity.ts";
import type { MemberService } from "./service.ts";

export const ownScopeService: MemberService = {
  actions: ["own-scope"],
  async answer(lobby, { identity: { origin } }): Promise<OwnScope> {
    const hostsOrigin = lobby.members.get(lobby.owner.id)?.peer?.identity.origin ?? lobby.origin;
    return {
      isInDiscord: (origin.guildId ?? origin.channelId) !== null,
      hasLobby: scopeOf(lobby.origin) === scopeOf(origin),
      hasHost: scopeOf(hostsOrigin) === scopeOf(origin),
    };
  },
};

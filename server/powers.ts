import type { Powers } from "../shared/moderation.ts";
import { type Feature, requireLobby } from "./feature.ts";
import type { ModeratorCheck } from "./relay/moderation.ts";

export function powersFeature(isModerator: ModeratorCheck): Feature {
  return {
    actions: ["own-powers"],
    async answer({ identity: { origin, user } }, _body, lobby): Promise<Powers> {
      return {
        moderatesLobby: await isModerator(requireLobby(lobby).origin, user.id),
        moderatesLibrary: await isModerator(origin, user.id),
      };
    },
  };
}

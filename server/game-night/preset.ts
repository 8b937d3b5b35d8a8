import type { MatchSetup } from "../../shared/games/contract.ts";
import type { User } from "../../shared/protocol/lobby.ts";
import type { Lobby } from "../relay/lobby.ts";

/** Arranges the matches of some lobbies in place of their host, who plays alone and can only start and stop. */
export interface PresetMatch {
  covers(lobby: Lobby): boolean;
  /** Calls `open` with this user's match. */
  start(lobby: Lobby, user: User, open: (setup: MatchSetup) => void): Promise<void>;
}

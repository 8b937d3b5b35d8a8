import { SERVER_ID, type User } from "../../shared/protocol/lobby.ts";
import type { Context } from "../context.ts";
import { connectedMembers, type Lobby } from "./lobby.ts";

/** The longest-standing connected player, once the owner has had time to show up. It notes how long that has been. */
export function nextOwner(lobby: Lobby, { clock, limits }: Context): User | undefined {
  const owner = lobby.members.get(lobby.owner.id);
  const isOwned = Boolean(owner?.peer) || lobby.owner.id === SERVER_ID;
  const heir = isOwned ? undefined : connectedMembers(lobby).find(({ role }) => role === "player");
  if (heir === undefined) {
    lobby.ownerlessSince = null;
    return undefined;
  }
  lobby.ownerlessSince ??= clock.now();
  const patienceMs = owner ? limits.hostAwayMs : lobby.awaitsOwner ? limits.hostArrivalMs : 0;
  return clock.now() - lobby.ownerlessSince >= patienceMs ? heir.user : undefined;
}

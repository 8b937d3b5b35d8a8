import type { DesktopApi, Place } from "../../shared/bot-api.ts";
import type { Role } from "../../shared/protocol/lobby.ts";
import type { Context } from "../context.ts";
import type { Launches } from "../launch/launches.ts";
import type { Relay } from "../relay/relay.ts";
import type { CredentialStore } from "../sign-in/credential-store.ts";

interface DesktopParts {
  readonly context: Context;
  readonly relay: Relay;
  readonly launches: Launches;
  readonly credentials: CredentialStore;
}

type EntryCheck = (lobbyId: string, arrival: { userId: string; place: Place; role: Role }) => Promise<void>;

export function desktopApi(
  { context: { clock, limits }, relay, launches, credentials }: DesktopParts,
  checkEntry: EntryCheck,
): DesktopApi {
  // A seat that is only being kept does not count: a game that was restarted needs the `join` to take it back.
  const isIn = relay.router.define("is in lobby", ({ members }, asker: { userId: string; role: Role }) => {
    const member = members.get(asker.userId);
    return member?.peer != null && (member.role === "player" || asker.role === "spectator");
  });
  return {
    async linkCode(user, place) {
      const expiresAt = clock.now() + limits.linkCodeMs;
      return { code: await credentials.issueCode(user, place, limits.linkCodeMs), expiresAt };
    },

    async signOut(userId) {
      await relay.sessions.end(userId, await credentials.endAll(userId, "code"));
    },

    async join(userId, lobbyId, place, role) {
      if (await isIn(lobbyId, { userId, role })) return "already-in";
      await checkEntry(lobbyId, { userId, place, role });
      return (await launches.desktop.click(userId, lobbyId, role)) ? "sent" : "waiting";
    },
  };
}

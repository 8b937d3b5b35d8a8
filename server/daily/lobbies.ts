import type { LobbySummary } from "../../shared/bot-api.ts";
import type { Clock } from "../../shared/clock.ts";
import { DAILY_KEY, isDailyLobby } from "../../shared/daily.ts";
import { newGameNight } from "../../shared/game-night/state.ts";
import type { Games } from "../../shared/games/registry.ts";
import type { User } from "../../shared/protocol/lobby.ts";
import { summaryOf } from "../bot-api/summary.ts";
import { lobbyFieldsOf } from "../game-night/game-nights.ts";
import type { Access } from "../guild-settings/access.ts";
import { type Origin, scopeOf } from "../identity.ts";
import type { Lobby } from "../relay/lobby.ts";
import type { Relay } from "../relay/relay.ts";
import { dailyGame } from "./daily.ts";

/** Finds or opens someone's daily lobby. Resolves once it is stored. */
export type DailyOpener = (user: User, origin: Origin) => Promise<LobbySummary>;

const isDailyIn = (lobby: Lobby, scope: string): boolean =>
  isDailyLobby(lobby.metadata) && scopeOf(lobby.origin) === scope;

/** A daily lobby is locked, leads from no channel and has no card, so nobody sees the course by watching a friend. */
export function dailyLobbies(
  clock: Clock,
  games: Games,
  { lobbies, router }: Relay,
  access: Access,
): DailyOpener {
  const { directory } = lobbies;
  const describeIfDaily = router.define("daily lobby", (lobby, scope: string) =>
    isDailyIn(lobby, scope) ? summaryOf(lobby, null) : null,
  );
  // Its owner could unlock it through the library. This runs after the join, and before any snapshot.
  lobbies.on("presence", ({ lobby }) => {
    if (isDailyLobby(lobby.metadata) && lobby.members.size > 1)
      queueMicrotask(() => directory.byId(lobby.id) && lobbies.end(lobby, "ended"));
  });

  function create(owner: User, origin: Origin): Lobby {
    const game = dailyGame(games);
    const { gameNight, metadata } = lobbyFieldsOf(newGameNight(game, game.dailyOptions));
    return lobbies.create({
      owner,
      origin,
      gameNight,
      metadata: { ...metadata, [DAILY_KEY]: "1" },
      capacity: 1,
      locked: true,
      visibility: "private",
      lingers: false,
    });
  }

  return async (user, origin) => {
    await access.requirePlace(origin);
    access.requireGame(origin, dailyGame(games).id);
    const scope = scopeOf(origin);
    // A run may be going on, on any node.
    for (const { lobbyId } of await router.seatsOf(user.id)) {
      const held = await describeIfDaily(lobbyId, scope).catch(() => null);
      if (held !== null) return held;
    }
    const unused = [...directory.all()].find(
      (lobby) => lobby.owner.id === user.id && isDailyIn(lobby, scope),
    );
    const lobby = unused ?? create(user, origin);
    lobby.emptySince = clock.now();
    await lobbies.changeTracker.confirm(lobby);
    return summaryOf(lobby, null);
  };
}

import { builtInGames } from "../../games/server.ts";
import { GameRegistry } from "../../shared/games/registry.ts";
import {
  checkReplay,
  gameOfReplay,
  readReplayFile,
  withRules as withRulesOf,
} from "../../shared/replays/file.ts";

export const gameIds = builtInGames.ids;
/** By id, so that a test can replace one. */
export const games = Object.fromEntries(builtInGames.all.map((game) => [game.id, game]));

export const registryOf = (byId) =>
  new GameRegistry(Object.values(byId).map((game) => ({ ...games[game.id], ...game })));

export const withRules = (log) => withRulesOf(games[log.setup.gameId], log);

export function readReplay(text) {
  const file = readReplayFile(text);
  return checkReplay(gameOfReplay(builtInGames, file.setup.gameId), file);
}

// Every game with its rules, at once. A browser goes by offers.ts, and fetches the rules that it needs.
import type { Game } from "./contract.ts";
import { type GameId, gameIds } from "./offers.ts";

export { DAILY_GAME, DEFAULT_GAME, type GameId, gameIds, isGameId } from "./offers.ts";

export type Games = Readonly<Record<GameId, Game>>;

const folders = import.meta.glob<Readonly<Record<string, Game>>>("../../games/*/rules/index.ts", {
  eager: true,
});

function gameIn(id: GameId): Game {
  const game = folders[`../../games/${id}/rules/index.ts`]?.[id];
  if (game === undefined) throw new Error(`shared/games/${id}/index.ts must export its game as ${id}.`);
  return game;
}

export const games = Object.fromEntries(gameIds.map((id) => [id, gameIn(id)])) as Games;

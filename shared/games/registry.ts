import { arcade } from "./arcade/index.ts";
import { chase } from "./chase/index.ts";
import type { Game } from "./contract.ts";
import { crests } from "./crests/index.ts";
import { maze } from "./maze/index.ts";
import { snake } from "./snake/index.ts";

const registry = {
  maze,
  snake,
  chase,
  crests,
  arcade,
};

export type GameId = keyof typeof registry;

export type Games = Readonly<Record<GameId, Game>>;

export const games: Games = registry;
export const gameIds = Object.keys(games) as GameId[];
export const DEFAULT_GAME: GameId = "maze";

export function isGameId(id: string): id is GameId {
  return Object.hasOwn(games, id);
}

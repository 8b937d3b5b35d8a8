// The list of games, and all that a browser knows of one before it is played.

import { arcadeOffer } from "../../games/arcade/manifest.ts";
import { chaseOffer } from "../../games/chase/manifest.ts";
import { crestsOffer } from "../../games/crests/manifest.ts";
import { mazeOffer } from "../../games/maze/manifest.ts";
import { snakeOffer } from "../../games/snake/manifest.ts";
import type { GameManifest, GameOptions } from "./contract.ts";

const listed = {
  maze: mazeOffer,
  snake: snakeOffer,
  chase: chaseOffer,
  crests: crestsOffer,
  arcade: arcadeOffer,
};

export type GameId = keyof typeof listed;

export const offers: Readonly<Record<GameId, GameManifest>> = listed;
export const gameIds = Object.keys(offers) as GameId[];
export const DEFAULT_GAME: GameId = "maze";
/** What the daily challenge is. It is run alone, against the clock. */
export const DAILY_GAME: { readonly gameId: GameId; readonly options: GameOptions } = {
  gameId: "maze",
  options: { mode: "race", size: "medium", computers: "none", pickups: "off" },
};

export function isGameId(id: string): id is GameId {
  return Object.hasOwn(offers, id);
}

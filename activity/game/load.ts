import type { Game } from "../../shared/games/contract.ts";
import type { GameId } from "../../shared/games/offers.ts";
import type { openMatch } from "../../shared/netcode/clients.ts";
import { gameViews } from "./registry.ts";
import type { GameView } from "./view.ts";

/** What it takes to follow a game's matches. */
export interface Engine {
  readonly game: Game;
  readonly openMatch: typeof openMatch;
}

const engines = new Map<GameId, Engine>();

export function loadedEngine(gameId: GameId): Engine | undefined {
  return engines.get(gameId);
}

export async function loadEngine(gameId: GameId): Promise<void> {
  const [game, { openMatch }] = await Promise.all([
    gameViews[gameId].loadRules(),
    import("../../shared/netcode/clients.ts"),
  ]);
  engines.set(gameId, { game, openMatch });
}

/** Fetches all that a live match needs. */
export async function loadGame(gameId: GameId): Promise<GameView> {
  const [View] = await Promise.all([gameViews[gameId].load(), loadEngine(gameId)]);
  return View;
}

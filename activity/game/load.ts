import type { Game } from "../../shared/games/contract.ts";
import type { openMatch } from "../../shared/netcode/clients.ts";
import type { ActivityGame } from "./registry.tsx";
import type { GameView } from "./view.ts";

/** What it takes to follow a game's matches. */
export interface Engine {
  readonly game: Game;
  readonly openMatch: typeof openMatch;
}

/** By id and build. */
const engines = new Map<string, Engine>();

export function loadedEngine({ id, build }: ActivityGame): Engine | undefined {
  return engines.get(`${id} ${build}`);
}

export async function loadEngine({ id, build, loadRules }: ActivityGame): Promise<void> {
  const [game, { openMatch }] = await Promise.all([loadRules(), import("../../shared/netcode/clients.ts")]);
  engines.set(`${id} ${build}`, { game, openMatch });
}

/** A game's view is given only that game's matches, whatever type it says they have. */
export const loadView = async (game: ActivityGame): Promise<GameView> => (await game.loadView()) as GameView;

/** Fetches all that a live match needs. */
export async function loadGame(game: ActivityGame): Promise<GameView> {
  const [View] = await Promise.all([loadView(game), loadEngine(game)]);
  return View;
}

import { keepsSave } from "../../shared/games/contract.ts";
import { games } from "../../shared/games/registry.ts";
import type { Table } from "../../shared/matches/table.ts";

/** Whether the chosen mode keeps a saved game as it is played. */
export function isSaved({ gameId, options }: Table): boolean {
  return keepsSave(games[gameId].rules(options));
}

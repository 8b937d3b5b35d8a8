// Runs computer players' searches, one at a time, off the thread that ticks the matches.

import { parentPort } from "node:worker_threads";
import { builtInGames } from "../../games/server.ts";
import { rulesOf } from "../../shared/games/contract.ts";
import { TurnLog } from "../../shared/netcode/turn-log.ts";
import { lowerThreadPriority } from "../thread-priority.ts";
import type { SearchRequest } from "./search-pool.ts";

function search({ setup, moves, seed, budgetMs }: SearchRequest): number {
  const endMs = performance.now() + budgetMs;
  const rules = rulesOf(builtInGames.get(setup.gameId), setup);
  if (rules?.kind !== "turns" || rules.rivalry?.think === undefined)
    throw new Error("The game has no computer player.");
  const log = new TurnLog(rules, setup);
  log.follow(moves);
  return rules.rivalry.think(log.world, log.state, {
    random: { seed },
    isOutOfTime: () => performance.now() >= endMs,
  });
}

lowerThreadPriority();

parentPort?.on("message", (request: SearchRequest) => parentPort?.postMessage(search(request)));

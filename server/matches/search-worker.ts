// Runs computer players' searches, one at a time, off the thread that ticks the matches.

import { parentPort } from "node:worker_threads";
import { type MatchSetup, type Move, rulesOf } from "../../shared/games/contract.ts";
import { type GameId, games } from "../../shared/games/registry.ts";
import { TurnLog } from "../../shared/netcode/turn-log.ts";
import { lowerThreadPriority } from "../thread-priority.ts";

export interface Question {
  readonly setup: MatchSetup;
  readonly moves: readonly Move[];
  readonly seed: number;
  readonly budgetMs: number;
}

function answer({ setup, moves, seed, budgetMs }: Question): number {
  const endMs = performance.now() + budgetMs;
  const rules = rulesOf(games[setup.gameId as GameId], setup);
  if (rules?.kind !== "turns" || rules.rivalry === undefined)
    throw new Error("The game has no computer player.");
  const log = new TurnLog(rules, setup);
  log.follow(moves);
  return rules.rivalry.think(log.world, log.state, {
    random: { seed },
    isOutOfTime: () => performance.now() >= endMs,
  });
}

lowerThreadPriority();

parentPort?.on("message", (question: Question) => parentPort?.postMessage(answer(question)));

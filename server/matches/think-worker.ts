// Runs computer players' searches, one at a time, off the thread that ticks the matches.
import { constants, setPriority } from "node:os";
import { parentPort } from "node:worker_threads";
import type { MatchSetup, Move } from "../../shared/games/contract.ts";
import { type GameId, games } from "../../shared/games/registry.ts";
import { TurnLog } from "../../shared/netcode/turn-log.ts";

export interface Question {
  readonly setup: MatchSetup;
  readonly moves: readonly Move[];
  readonly seed: number;
  readonly budgetMs: number;
}

function answer({ setup, moves, seed, budgetMs }: Question): number {
  const endMs = performance.now() + budgetMs;
  const rules = games[setup.gameId as GameId].rules(setup.options);
  if (rules.kind !== "turns" || rules.rivalry === undefined)
    throw new Error("The game has no computer player.");
  const log = new TurnLog(rules, setup);
  log.follow(moves);
  return rules.rivalry.think(log.world, log.state, {
    random: { seed },
    isOutOfTime: () => performance.now() >= endMs,
  });
}

try {
  // On Linux a priority is a thread's own, so ticks come first even on one core. Elsewhere it is the process's.
  if (process.platform === "linux") setPriority(constants.priority.PRIORITY_BELOW_NORMAL);
} catch {
  // The server already runs at a lower priority than that.
}

parentPort?.on("message", (question: Question) => parentPort?.postMessage(answer(question)));

// Checks users' files, off the thread that ticks the matches.
import { parentPort } from "node:worker_threads";
import { builtInGames } from "../../games/server.ts";
import { fileGames, identifyFile } from "../../shared/games/files.ts";
import { lowerThreadPriority } from "../thread-priority.ts";
import type { CheckAnswer, CheckRequest } from "./checker.ts";

function check({ gameIds, content }: CheckRequest): CheckAnswer {
  const startedAtMs = performance.now();
  const candidates = fileGames(gameIds.map((id) => builtInGames.get(id)));
  if (candidates === null) throw new Error(`None of ${gameIds.join(", ")} takes a file.`);
  return { verdict: identifyFile(candidates, content), tookMs: performance.now() - startedAtMs };
}

lowerThreadPriority();

parentPort?.on("message", (request: CheckRequest) => parentPort?.postMessage(check(request)));

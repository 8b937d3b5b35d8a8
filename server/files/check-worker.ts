// Checks users' files, off the thread that ticks the matches.

import { parentPort } from "node:worker_threads";
import { builtInGames } from "../../games/server.ts";
import { fileGames, identifyFile } from "../../shared/games/files.ts";
import { gameFromSource } from "../games/install.ts";
import { lowerThreadPriority } from "../thread-priority.ts";
import type { CheckAnswer, CheckRequest } from "./checker.ts";

async function check({ sources, content }: CheckRequest): Promise<CheckAnswer> {
  const candidates = fileGames(
    await Promise.all(sources.map((source) => gameFromSource(builtInGames, source))),
  );
  if (candidates === null) throw new Error("None of the games takes a file.");
  const startedAtMs = performance.now();
  return { verdict: identifyFile(candidates, content), tookMs: performance.now() - startedAtMs };
}

lowerThreadPriority();

parentPort?.on("message", async (request: CheckRequest) => parentPort?.postMessage(await check(request)));

// Checks users' files, off the thread that ticks the matches.
import { parentPort } from "node:worker_threads";
import { type FileVerdict, fileGames, identifyFile } from "../../shared/files/identify.ts";
import type { GameId } from "../../shared/games/registry.ts";
import { lowerThreadPriority } from "../thread-priority.ts";

export interface CheckRequest {
  /** At least one of them takes files. */
  readonly gameIds: readonly GameId[];
  readonly content: Uint8Array | string;
}

export interface CheckAnswer {
  readonly verdict: FileVerdict;
  readonly tookMs: number;
}

function check({ gameIds, content }: CheckRequest): CheckAnswer {
  const startedAtMs = performance.now();
  const candidates = fileGames(gameIds);
  if (candidates === null) throw new Error(`None of ${gameIds.join(", ")} takes a file.`);
  return { verdict: identifyFile(candidates, content), tookMs: performance.now() - startedAtMs };
}

lowerThreadPriority();

parentPort?.on("message", (request: CheckRequest) => parentPort?.postMessage(check(request)));

import { once } from "node:events";
import { Worker } from "node:worker_threads";
import type { GameId } from "../../shared/games/contract.ts";
import type { FileVerdict } from "../../shared/games/files.ts";
import type { Games } from "../../shared/games/registry.ts";
import type { CpuShares } from "../cpu.ts";
import { type GameSource, sourceOf } from "../games/install.ts";
import { bundled } from "../paths.ts";
import { Queue } from "../queue.ts";

export interface CheckRequest {
  /** At least one of them takes files. */
  readonly sources: readonly GameSource[];
  readonly content: Uint8Array | string;
}

export interface CheckAnswer {
  readonly verdict: FileVerdict;
  readonly tookMs: number;
}

const IDLE_MS = 60_000;
/** The most that one file costs its user. More would be the machine being busy, and not the file. */
const MOST_CHARGED_MS = 500;

/** Checks files in a thread that is there only while it is needed. Users take turns, and each pays for their own. */
export class FileChecker {
  readonly #cpu: CpuShares;
  readonly #games: Games;
  readonly #thread = new Queue();
  readonly #byUser = new Map<string, Queue>();
  readonly #closing = new AbortController();
  #worker: Worker | null = null;
  #idleTimer: NodeJS.Timeout | undefined;

  constructor(cpu: CpuShares, games: Games) {
    this.#games = games;
    this.#cpu = cpu;
  }

  /** The first of these games that accepts the file, or else the one whose file it most likely is. */
  async identify(
    userId: string,
    gameIds: readonly GameId[],
    content: Uint8Array | string,
  ): Promise<FileVerdict> {
    const sources = gameIds
      .map((id) => this.#games.get(id))
      .flatMap((game) => (game.file ? sourceOf(game) : []));
    const own = this.#byUser.get(userId) ?? new Queue();
    this.#byUser.set(userId, own);
    try {
      return await own.run(async () => {
        await this.#cpu.waitForShare(userId);
        const { verdict, tookMs } = await this.#thread.run(() => this.#check({ sources, content }));
        this.#cpu.charge(userId, Math.min(tookMs, MOST_CHARGED_MS), false);
        return verdict;
      });
    } finally {
      if (own.isEmpty) this.#byUser.delete(userId);
    }
  }

  close(): Promise<void> {
    this.#closing.abort();
    return this.#stopWorker();
  }

  async #check(request: CheckRequest): Promise<CheckAnswer> {
    const { signal } = this.#closing;
    signal.throwIfAborted();
    clearTimeout(this.#idleTimer);
    // The check that meets an error reports it.
    this.#worker ??= new Worker(bundled("server", "check-worker.js")).on("error", () => {});
    this.#worker.postMessage(request);
    try {
      const [answer] = await once(this.#worker, "message", { signal });
      this.#idleTimer = setTimeout(() => void this.#stopWorker(), IDLE_MS).unref();
      return answer;
    } catch (error) {
      await this.#stopWorker();
      throw error;
    }
  }

  async #stopWorker(): Promise<void> {
    const worker = this.#worker;
    this.#worker = null;
    clearTimeout(this.#idleTimer);
    await worker?.terminate();
  }
}

import { once } from "node:events";
import { Worker } from "node:worker_threads";
import type { MatchSetup, Move } from "../../shared/games/contract.ts";
import type { Context } from "../context.ts";
import { bundled } from "../paths.ts";

export interface SearchRequest {
  readonly setup: MatchSetup;
  readonly moves: readonly Move[];
  readonly seed: number;
  readonly budgetMs: number;
}

/** The share of the time to a deadline that searches may fill. The rest is for a busy machine. */
const SAFE_SHARE = 0.75;

interface Job {
  readonly request: Omit<SearchRequest, "budgetMs">;
  readonly dueAtMs: number;
  /** Only its first call counts. */
  settle(move: number | null): void;
}

/** A bounded pool of threads for computer players. When many wait, each thinks less, and none waits longer. */
export class SearchPool {
  readonly #context: Context;
  readonly #waiting = new Set<Job>();
  readonly #workers = new Set<Worker>();
  readonly #idle: Worker[] = [];

  constructor(context: Context) {
    this.#context = context;
  }

  /** Resolves to null if there is no move by the deadline, or once `signal` aborts. It never rejects. */
  think(request: Job["request"], signal: AbortSignal): Promise<number | null> {
    const { thinkDeadlineMs } = this.#context.limits;
    return new Promise((resolve) => {
      const timer = setTimeout(() => job.settle(null), thinkDeadlineMs);
      const job: Job = {
        request,
        dueAtMs: performance.now() + thinkDeadlineMs,
        settle: (move): void => {
          clearTimeout(timer);
          this.#waiting.delete(job);
          resolve(move);
        },
      };
      signal.addEventListener("abort", () => job.settle(null));
      this.#waiting.add(job);
      this.#dispatch();
    });
  }

  async close(): Promise<void> {
    for (const job of this.#waiting) job.settle(null);
    await Promise.all([...this.#workers].map((worker) => this.#stopWorker(worker)));
  }

  #dispatch(): void {
    const [job] = this.#waiting;
    const worker = job && (this.#idle.pop() ?? this.#startWorker());
    if (job === undefined || worker === undefined) return;
    const { thinkMs, thinkers } = this.#context.limits;
    const leftMs = (job.dueAtMs - performance.now()) * SAFE_SHARE;
    const budgetMs = Math.min(thinkMs, leftMs / Math.ceil(this.#waiting.size / thinkers));
    this.#waiting.delete(job);
    void this.#run(worker, job, budgetMs);
  }

  async #run(worker: Worker, job: Job, budgetMs: number): Promise<void> {
    const { limits, log } = this.#context;
    try {
      worker.postMessage({ ...job.request, budgetMs } satisfies SearchRequest);
      // A search that is this late is not listening to its budget.
      const [move] = await once(worker, "message", {
        signal: AbortSignal.timeout(2 * limits.thinkDeadlineMs),
      });
      job.settle(move as number);
      this.#idle.push(worker);
    } catch (error) {
      if (this.#workers.has(worker)) log.error({ err: error }, "A computer player failed");
      job.settle(null);
      await this.#stopWorker(worker);
    }
    this.#dispatch();
  }

  #startWorker(): Worker | undefined {
    if (this.#workers.size >= this.#context.limits.thinkers) return undefined;
    const worker = new Worker(bundled("server", "search-worker.js"));
    // The job that meets an error reports it.
    worker.on("error", () => {});
    this.#workers.add(worker);
    return worker;
  }

  async #stopWorker(worker: Worker): Promise<void> {
    this.#workers.delete(worker);
    await worker.terminate();
  }
}

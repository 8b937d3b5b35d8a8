import { once } from "node:events";
import { Worker } from "node:worker_threads";
import type { Logger } from "pino";
import type { MatchToDraw, Picture, PictureApi } from "../../shared/bot-api.ts";
import type { Games } from "../../shared/games/registry.ts";
import type { Language } from "../../shared/language.ts";
import type { MatchLog } from "../../shared/netcode/match-log.ts";
import { type GameSource, sourceOf } from "../games/install.ts";
import type { JournalStore } from "../matches/journal-store.ts";
import { bundled } from "../paths.ts";

export interface PictureJob {
  readonly match: MatchToDraw;
  readonly source: GameSource;
  readonly log: MatchLog;
  readonly language: Language;
}

export interface RendererLimits {
  /** How many pictures may be waiting or under way. */
  readonly queued: number;
  /** How long one may take to draw. */
  readonly deadlineMs: number;
  readonly cached: number;
  /** The thread and the cache go after this long without work. */
  readonly idleMs: number;
}

/** The deadline only ends a picture that hangs. On a busy core, the thread gets a tenth of the time. */
const LIMITS: RendererLimits = { queued: 32, deadlineMs: 180_000, cached: 8, idleMs: 60_000 };
const HEAP_MB = 256;

/** Draws the finishes of stored matches, one at a time, in a thread that is there only while it is needed. */
export class PictureRenderer implements PictureApi {
  readonly #store: Pick<JournalStore, "find">;
  readonly #games: Games;
  readonly #log: Logger;
  readonly #limits: RendererLimits;
  readonly #closing = new AbortController();
  /** Oldest first. It has those under way too, so that two cards of one lobby share a drawing. */
  readonly #cache = new Map<string, Promise<Picture | null>>();
  #last: Promise<unknown> = Promise.resolve();
  #queued = 0;
  #worker: Worker | null = null;
  #idleTimer: NodeJS.Timeout | undefined;

  constructor(
    store: Pick<JournalStore, "find">,
    games: Games,
    log: Logger,
    limits: Partial<RendererLimits> = {},
  ) {
    this.#games = games;
    this.#store = store;
    this.#log = log;
    this.#limits = { ...LIMITS, ...limits };
  }

  get hasThread(): boolean {
    return this.#worker !== null;
  }

  draw(match: MatchToDraw, language: Language): Promise<Picture | null> {
    const key = JSON.stringify([match.matchId, match.roster, match.podium, language]);
    const known = this.#cache.get(key);
    if (known !== undefined) return known;
    if (this.#queued >= this.#limits.queued) return Promise.resolve(null);
    clearTimeout(this.#idleTimer);
    this.#queued++;
    const drawing = this.#last.then(async () => {
      const picture = await this.#attempt(match, language);
      if (picture === null) this.#cache.delete(key);
      if (--this.#queued === 0)
        this.#idleTimer = setTimeout(() => void this.#rest(), this.#limits.idleMs).unref();
      return picture;
    });
    this.#last = drawing;
    this.#cache.set(key, drawing);
    for (const old of [...this.#cache.keys()].slice(0, -this.#limits.cached)) this.#cache.delete(old);
    return drawing;
  }

  async close(): Promise<void> {
    this.#closing.abort();
    await this.#rest();
  }

  async #attempt(match: MatchToDraw, language: Language): Promise<Picture | null> {
    const { signal } = this.#closing;
    try {
      const stored = signal.aborted ? undefined : await this.#store.find(match.matchId);
      if (stored === undefined || signal.aborted) return null;
      const { head, lastStep, entries } = stored;
      const source = sourceOf(this.#games.get(head.setup.gameId));
      return await this.#job({ match, language, source, log: { setup: head.setup, lastStep, entries } });
    } catch (error) {
      if (!signal.aborted)
        this.#log.warn({ err: error, matchId: match.matchId }, "Could not draw a match's picture");
      await this.#stopWorker();
      return null;
    }
  }

  async #job(job: PictureJob): Promise<Picture | null> {
    this.#worker ??= new Worker(bundled("server", "render-worker.js"), {
      resourceLimits: { maxOldGenerationSizeMb: HEAP_MB },
      // The job that meets an error reports it.
    }).on("error", () => {});
    this.#worker.postMessage(job);
    const late = new AbortController();
    const timer = setTimeout(() => late.abort(new Error("It took too long.")), this.#limits.deadlineMs);
    try {
      const signal = AbortSignal.any([late.signal, this.#closing.signal]);
      return (await once(this.#worker, "message", { signal }))[0] as Picture | null;
    } finally {
      clearTimeout(timer);
    }
  }

  #rest(): Promise<void> {
    this.#cache.clear();
    return this.#stopWorker();
  }

  async #stopWorker(): Promise<void> {
    const worker = this.#worker;
    this.#worker = null;
    await worker?.terminate();
  }
}

import { RateLimitError } from "discord.js";
import { type Clock, sleep } from "../shared/clock.ts";

export interface BotStatus {
  /** The bot keeps trying in both of the others, but `failed` is unlikely to end without the host's help. */
  readonly state: "connecting" | "ready" | "failed";
  readonly problem?: string;
}

/** How long the bot runs, and by which clock. */
export interface Lifetime {
  readonly clock: Clock;
  /** Aborts when the bot closes. */
  readonly signal: AbortSignal;
}

/** A mistake in the settings, which no waiting cures. */
export class Misconfigured extends Error {}

export const tokenRejected = (how: string): Misconfigured =>
  new Misconfigured(`Discord rejects DISCORD_BOT_TOKEN (${how}). It may have been reset`);

/** Discord has said how long it must be left alone. */
export class MustWait extends Error {
  readonly waitMs: number;

  constructor(cause: string, waitMs: number) {
    const minutes = Math.ceil(waitMs / 60_000);
    super(`${cause}. The bot tries again within ${minutes === 1 ? "a minute" : `${minutes} minutes`}`);
    this.waitMs = waitMs;
  }
}

const FIRST_DELAY_MS = 1000;
/** At most 720 tries a day, and Discord resets the token of a bot that identifies 1,000 times. */
const LONGEST_DELAY_MS = 2 * 60_000;

/** Resolves early if the bot closes. */
export async function pause(durationMs: number, { clock, signal }: Lifetime): Promise<void> {
  await sleep(clock, durationMs, signal).catch(() => {});
}

/** Delays that double, and start again from nothing after a quiet spell. */
export class Backoff {
  readonly #clock: Clock;
  #delayMs = 0;
  #quietSince = 0;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  next(): number {
    const now = this.#clock.now();
    const delayMs = now - this.#quietSince > 2 * LONGEST_DELAY_MS ? 0 : this.#delayMs;
    this.#delayMs = Math.min(LONGEST_DELAY_MS, Math.max(FIRST_DELAY_MS, 2 * delayMs));
    this.#quietSince = now + delayMs;
    return delayMs;
  }
}

function explain(error: unknown): Error {
  if (!(error instanceof RateLimitError)) return error as Error;
  return new MustWait(
    "Discord limits this request (HTTP 429)",
    Math.max(error.retryAfter, error.timeToReset),
  );
}

/** How long Discord asked to be left alone when it gave this error, if it did. */
export function waitAfter(error: unknown): number {
  const cause = explain(error);
  return cause instanceof MustWait ? cause.waitMs : 0;
}

function statusAfter(what: string, error: unknown): BotStatus {
  const { message, code, status } = explain(error) as NodeJS.ErrnoException & { status?: number };
  return {
    state: error instanceof Misconfigured ? "failed" : "connecting",
    problem: `Could not ${what}: ${message || code}${status === undefined ? "" : ` (HTTP ${status})`}`,
  };
}

/** Tries a step, ever more slowly, until it works or the bot closes. */
export async function retry(
  what: string,
  step: () => Promise<void>,
  report: (status: BotStatus) => void,
  lifetime: Lifetime,
): Promise<void> {
  const backoff = new Backoff(lifetime.clock);
  while (!lifetime.signal.aborted) {
    try {
      return await step();
    } catch (error) {
      if (lifetime.signal.aborted) return;
      report(statusAfter(what, error));
      await pause(Math.max(FIRST_DELAY_MS, backoff.next(), waitAfter(error)), lifetime);
    }
  }
}

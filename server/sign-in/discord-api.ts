import type { ZodType } from "zod";
import type { Budget } from "../../shared/budget.ts";
import { type Clock, sleep } from "../../shared/clock.ts";
import { RelayError } from "../../shared/protocol/errors.ts";
import type { Context } from "../context.ts";
import { perMinute } from "../throttle.ts";

const TIMEOUT_MS = 5000;
/** A group clicking Join together may meet a short 429, which is better waited out than reported. */
const LONGEST_REST_MS = 3000;
const TRIES = 3;
/** Discord bans an address that gets 10,000 of these in ten minutes. */
const INVALID_STATUSES = [401, 403, 429];

export interface Answer {
  readonly status: number;
  readonly body: unknown;
  /** Set when over half of the route's rate limit is used: how long until it is whole again. */
  readonly refillsInMs?: number;
}

const unavailable = (detail: string): RelayError =>
  new RelayError("discord-unavailable", `The server could not check the sign-in with Discord: ${detail}.`);

export const slowDown = (): RelayError =>
  new RelayError("discord-rate-limited", "Discord asks this server to slow down. Try again shortly.");

export function expect<Value>(schema: ZodType<Value>, { status, body }: Answer): Value {
  const parsed = schema.safeParse(body);
  if (status !== 200 || !parsed.success) throw unavailable(`unexpected answer (${status})`);
  return parsed.data;
}

function refillTime(headers: Headers): number | undefined {
  const [limit, remaining, resetAfter] = ["limit", "remaining", "reset-after"].map((name) =>
    Number(headers.get(`x-ratelimit-${name}`)),
  ) as [number, number, number];
  return remaining < limit / 2 ? resetAfter * 1000 : undefined;
}

/** Calls Discord for sign-ins, and never so often or so badly that the server's address is banned. */
export class DiscordApi {
  readonly #apiUrl: string;
  readonly #userAgent: string;
  readonly #clock: Clock;
  readonly #invalidAnswers: Budget;
  readonly #invalidPerMinute: number;
  /** By route, when Discord will take calls again after a 429. */
  readonly #restUntil = new Map<string, number>();

  constructor(apiUrl: string, userAgent: string, { clock, limits }: Context) {
    this.#apiUrl = apiUrl;
    this.#userAgent = userAgent;
    this.#clock = clock;
    this.#invalidPerMinute = limits.discordSignInsPerMinute;
    this.#invalidAnswers = perMinute(clock, limits.discordSignInsPerMinute);
  }

  /** Whether a call that a caller can make fail would still leave half of the allowance to the others. */
  get canRiskRefusal(): boolean {
    return this.#invalidAnswers.has(this.#invalidPerMinute / 2);
  }

  async call(path: string, authorization: string | null, form?: URLSearchParams): Promise<Answer> {
    const route = path.split("/")[1] ?? "";
    for (let tries = 0; tries < TRIES; tries++) {
      const restMs = (this.#restUntil.get(route) ?? 0) - this.#clock.now();
      if (restMs > LONGEST_REST_MS) break;
      if (restMs > 0) await sleep(this.#clock, restMs);
      // Paid in advance, since many calls may be under way at once.
      if (!this.#invalidAnswers.take()) break;
      const response = await fetch(`${this.#apiUrl}/v10${path}`, {
        method: form === undefined ? "GET" : "POST",
        headers: { "user-agent": this.#userAgent, ...(authorization && { authorization }) },
        body: form,
        signal: AbortSignal.timeout(TIMEOUT_MS),
      }).catch(() => null);
      if (!INVALID_STATUSES.includes(response?.status ?? 0)) this.#invalidAnswers.spend(-1);
      if (response === null) throw unavailable("no answer");
      const { status, headers } = response;
      const body: unknown = await response.json().catch(() => null);
      if (status !== 429) return { status, body, refillsInMs: refillTime(headers) };
      this.#restUntil.set(route, this.#clock.now() + 1000 * (Number(headers.get("retry-after")) || 1));
    }
    throw slowDown();
  }
}

// Failures and delays that a test arranges for particular requests.

import { STATUS_CODES } from "node:http";
import { discordError, HttpError, isErrorCode, statusError, tooManyRequests } from "./errors.ts";

export interface RequestPattern {
  readonly method?: Method;
  /** Matched against the path after `/v10`, or an attachment's on the CDN. A string matches anywhere in it. */
  readonly path: string | RegExp;
  /** How many requests to catch: one unless given, and `Infinity` for all. */
  readonly times?: number;
}

export interface Failure extends RequestPattern {
  /** Defaults to the usual status of `code`, or else to 500. */
  readonly status?: number;
  readonly code?: number;
  /** For a 429. */
  readonly retryAfterMs?: number;
  /** Answers with an HTML page, as Cloudflare does for an address that it has banned. */
  readonly isPage?: boolean;
}

export interface Gate {
  /** Resolves when the first request is waiting. */
  readonly reached: Promise<void>;
  /** Lets the waiting requests through, and holds no more. */
  open(): void;
}

interface Trap {
  readonly pattern: RequestPattern;
  left: number;
  spring(): Promise<void>;
}

function errorFor({ status, code, retryAfterMs = 1000, isPage }: Failure): HttpError {
  const usual = code !== undefined && isErrorCode(code) ? discordError(code) : undefined;
  const chosen = status ?? usual?.status ?? 500;
  if (isPage) {
    const wait = chosen === 429 && { "Retry-After": String(Math.ceil(retryAfterMs / 1000)) };
    return new HttpError(chosen, "<!doctype html><title>Access denied</title>", { ...wait });
  }
  if (chosen === 429) return tooManyRequests(retryAfterMs, "user", code === 30046 ? code : 0);
  const reason = STATUS_CODES[chosen] ?? "Error";
  if (code === undefined) return statusError(chosen, reason);
  return new HttpError(chosen, usual?.body ?? { code, message: reason });
}

function catches({ pattern, left }: Trap, method: string, path: string): boolean {
  if (left <= 0 || (pattern.method ?? method) !== method) return false;
  return typeof pattern.path === "string" ? path.includes(pattern.path) : path.search(pattern.path) >= 0;
}

export class Interference {
  readonly #traps = new Set<Trap>();

  fail(failure: Failure): () => void {
    return this.#set(failure, () => Promise.reject(errorFor(failure)));
  }

  hold(pattern: RequestPattern): Gate {
    let arrive: () => void;
    let release: () => void;
    const reached = new Promise<void>((resolve) => {
      arrive = resolve;
    });
    const opened = new Promise<void>((resolve) => {
      release = resolve;
    });
    const remove = this.#set(pattern, () => {
      arrive();
      return opened;
    });
    return {
      reached,
      open(): void {
        remove();
        release();
      },
    };
  }

  /** Waits at any gate, and rejects with any failure, in the order in which they were arranged. */
  async apply(method: string, path: string): Promise<void> {
    for (const trap of [...this.#traps]) {
      if (!catches(trap, method, path)) continue;
      trap.left -= 1;
      await trap.spring();
    }
  }

  #set(pattern: RequestPattern, spring: Trap["spring"]): () => void {
    const trap = { pattern, spring, left: pattern.times ?? 1 };
    this.#traps.add(trap);
    return () => void this.#traps.delete(trap);
  }
}

export type Method = "GET" | "POST" | "PUT" | "PATCH" | "DELETE";

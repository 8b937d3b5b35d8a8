import type { World } from "../discord/world.ts";
import type { Limit, RateLimits } from "./rate-limits.ts";

export type Method = "GET" | "POST" | "PUT" | "PATCH" | "DELETE";

export interface Call {
  readonly world: World;
  readonly limits: RateLimits;
  readonly gatewayUrl: string;
  /** The path's `:name` segments, in order. */
  readonly params: readonly string[];
  readonly query: URLSearchParams;
  readonly authorization: string;
  /** Parsed JSON, or `URLSearchParams` for a form. */
  readonly body: unknown;
}

export interface Route {
  readonly method: Method;
  readonly path: string;
  /** With `own`, the handler checks the credential: a token in the path, a bearer token or a secret. */
  readonly auth: "bot" | "own";
  /** Counted for each channel, or for each interaction token. */
  readonly limit?: Limit;
  /** Null answers 204. A refusal is a thrown `HttpError`. */
  handle(call: Call): object | null;
}

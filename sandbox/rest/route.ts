import { parseBody } from "../discord/errors.ts";
import type { Method } from "../discord/interference.ts";
import { messageBody } from "../discord/message-body.ts";
import type { Sending, SentFile } from "../discord/message-files.ts";
import type { World } from "../discord/world.ts";
import type { Limit, RateLimits } from "./rate-limits.ts";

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
  readonly files: readonly SentFile[];
}

/** The message that a call sends, with its files. */
export function sendingOf({ body, files }: Call): Sending {
  return { ...parseBody(messageBody, body), files };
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

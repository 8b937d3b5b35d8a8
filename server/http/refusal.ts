import type { ServerResponse } from "node:http";
import type { ErrorRequestHandler } from "express";
import type { Logger } from "pino";
import { type ErrorCode, RelayError } from "../../shared/protocol/errors.ts";
import { problemOf } from "../refusals.ts";
import { ANY_ORIGIN, PLAIN_HEADERS } from "./headers.ts";

/** Any other refusal is a 400. Proxies replace the body of a 502, so faults at Discord are a 503. */
const STATUS: Partial<Record<ErrorCode, number>> = {
  unauthorized: 401,
  "link-expired": 401,
  "lobby-not-found": 404,
  "not-member": 404,
  "token-not-found": 404,
  "not-published": 404,
  "too-many-lobbies": 409,
  "server-full": 503,
  "guests-disabled": 403,
  "not-in-instance": 403,
  "instance-not-found": 403,
  "too-large": 413,
  "rate-limited": 429,
  "discord-rate-limited": 429,
  "server-error": 500,
  "discord-not-configured": 503,
  "discord-bad-secret": 503,
  "discord-bad-token": 503,
  "discord-no-redirect": 503,
  "discord-unavailable": 503,
};

/** Express marks what it could not read with a status below 500. */
function asRefusal(error: unknown): unknown {
  const { status = 500 } = error as { status?: number };
  if (status === 413) return new RelayError("too-large", "The request is too large.");
  return status < 500 ? new RelayError("bad-request", "The request's body is not JSON.") : error;
}

export function answerRefusal(log: Logger): ErrorRequestHandler {
  return (thrown: unknown, _request, response, _next) => {
    const error = problemOf(asRefusal(thrown), log);
    const status = STATUS[error.code] ?? 400;
    if (status === 503) log.warn({ code: error.code }, error.message);
    response.status(status).json({ error });
  };
}

/** From a node that is starting or stopping, or has no lease. A load balancer may try another. */
export function answerUnavailable(response: ServerResponse): void {
  const error = { code: "server-error", message: "The server cannot take this now. Try again in a moment." };
  const headers = { ...PLAIN_HEADERS, ...ANY_ORIGIN, "Content-Type": "application/json" };
  response.writeHead(503, headers).end(JSON.stringify({ ok: false, error }));
}

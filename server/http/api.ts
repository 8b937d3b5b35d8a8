import express, { type NextFunction, type Request, type Response, Router } from "express";
import type { Logger } from "pino";
import { z } from "zod";
import { type ErrorCode, RelayError } from "../../shared/protocol/errors.ts";
import type { PublicConfig } from "../../shared/protocol/http.ts";
import type { SignIn } from "../identity/sign-in.ts";
import { problemOf, validate } from "../refusals.ts";

const guestSchema = z.object({ name: z.string() });
const linkSchema = z.object({ secret: z.string() });
const discordSchema = z.object({
  code: z.string().min(1).max(256),
  instanceId: z.string().regex(/^[\w-]{1,128}$/, "expected an Activity instance id"),
  customId: z.string().max(64).nullish(),
});

/** Any other refusal is a 401. Proxies replace the body of a 502, so faults at Discord are a 503. */
const STATUS: Partial<Record<ErrorCode, number>> = {
  "bad-request": 400,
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

export function apiRoutes(config: PublicConfig, signIn: SignIn, log: Logger): Router {
  const api = Router();
  api.use((request, response, next) => {
    // Open to any origin: nothing here is authorised by a cookie.
    response.set({ "Access-Control-Allow-Origin": "*", "Access-Control-Allow-Headers": "content-type" });
    if (request.method === "OPTIONS") response.status(204).end();
    else next();
  });
  api.use(express.json({ limit: "4kb" }));

  api.get("/config", (_request, response) => {
    response.json(config);
  });
  api.post("/sign-in/guest", async (request, response) => {
    response.json(await signIn.asGuest(validate(guestSchema, request.body).name));
  });
  api.post("/sign-in/link", async (request, response) => {
    response.json(await signIn.withLink(validate(linkSchema, request.body).secret));
  });
  api.post("/sign-in/discord", async (request, response) => {
    const { code, instanceId, customId } = validate(discordSchema, request.body);
    response.json(await signIn.withDiscord(code, instanceId, customId ?? null));
  });

  api.use((thrown: unknown, _request: Request, response: Response, _next: NextFunction) => {
    const error = problemOf(asRefusal(thrown), log);
    const status = STATUS[error.code] ?? 401;
    if (status === 503) log.warn({ code: error.code }, error.message);
    response.status(status).json({ error });
  });
  return api;
}

import { createHash } from "node:crypto";
import { unescape as decodePath } from "node:querystring";
import express, { type Request, type Response, type Router } from "express";
import { discordError, HttpError, statusError, tooManyRequests } from "../discord/errors.ts";
import type { Interference } from "../discord/interference.ts";
import type { SentFile } from "../discord/message-files.ts";
import { isBotToken, type World } from "../discord/world.ts";
import { applicationRoutes } from "./application-routes.ts";
import { channelRoutes } from "./channel-routes.ts";
import { interactionRoutes } from "./interaction-routes.ts";
import { readMultipart } from "./multipart.ts";
import { type Limit, RateLimits } from "./rate-limits.ts";
import type { Call, Route } from "./route.ts";

const ROUTES = [...applicationRoutes, ...channelRoutes, ...interactionRoutes];
const GLOBAL: Limit = { requests: 50, perMs: 1000 };
const TRAFFIC_KEPT = 10_000;
const USER_AGENT = /^DiscordBot \(https?:\/\/\S+, \S+\)/;
const MALFORMED = Symbol("malformed JSON");

/** One REST request and its answer. */
export interface Exchange {
  readonly method: string;
  /** Decoded, and without the prefix that ends in `/v10`. */
  readonly path: string;
  readonly query: Readonly<Record<string, string>>;
  /** Of a multipart request, its `payload_json`. */
  readonly body: unknown;
  /** The names of the files that came with it. */
  readonly uploads?: readonly string[];
  readonly status: number;
  readonly response: unknown;
  readonly at: number;
}

export interface ApiParts {
  readonly world: World;
  readonly gatewayUrl: string;
  readonly interference: Interference;
  /** Each exchange is appended once it is answered. */
  readonly traffic: Exchange[];
}

function readBody(request: Request): unknown {
  const text: unknown = request.body;
  if (typeof text !== "string" || text === "") return undefined;
  if (request.is("urlencoded")) return new URLSearchParams(text);
  return request.is("json") ? parseJson(text) : undefined;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return MALFORMED;
  }
}

function paramsFor(route: Route, path: string): string[] | undefined {
  return new RegExp(`^${route.path.replaceAll(/:\w+/g, "([^/]+)")}$`).exec(path)?.slice(1);
}

function findRoute(method: string, path: string): { route: Route; params: string[] } {
  const onPath = ROUTES.filter((route) => paramsFor(route, path));
  const route = onPath.find((each) => each.method === method);
  if (route) return { route, params: paramsFor(route, path) ?? [] };
  throw onPath.length > 0 ? statusError(405, "Method Not Allowed") : statusError(404, "Not Found");
}

function admitBot({ world, authorization, limits }: Call): void {
  if (!isBotToken(world, /^Bot (.+)$/.exec(authorization)?.[1] ?? "")) throw statusError(401, "Unauthorized");
  const { granted, resetsInMs } = limits.take("global", GLOBAL);
  if (!granted) throw tooManyRequests(resetsInMs, "global");
}

function chargeBucket(route: Route, limit: Limit, { world, limits, params }: Call, response: Response): void {
  const bucket = createHash("sha256").update(`${route.method} ${route.path}`).digest("hex").slice(0, 32);
  const resource = params[route.path.startsWith("/webhooks") ? 1 : 0];
  const { granted, remaining, resetsInMs } = limits.take(`${bucket} ${resource}`, limit);
  response.set({
    "X-RateLimit-Bucket": bucket,
    "X-RateLimit-Limit": String(limit.requests),
    "X-RateLimit-Remaining": String(remaining),
    "X-RateLimit-Reset": String((world.clock.now() + resetsInMs) / 1000),
    "X-RateLimit-Reset-After": String(resetsInMs / 1000),
  });
  if (!granted) throw tooManyRequests(resetsInMs, "user");
}

/** Discord's REST API, to be mounted where `/v10` begins. */
export function restApi({ world, gatewayUrl, interference, traffic }: ApiParts): Router {
  const limits = new RateLimits(world.clock);

  async function serve(request: Request, response: Response): Promise<void> {
    const { method } = request;
    const path = decodePath(request.path);
    const query = new URLSearchParams(request.url.split("?")[1]);
    let body = readBody(request);
    let files: readonly SentFile[] = [];

    function finish(status: number, json: object | string | null): void {
      const sent = body instanceof URLSearchParams ? Object.fromEntries(body) : body;
      const uploads = files.length > 0 && { uploads: files.map(({ name }) => name) };
      const exchange = { method, path, query: Object.fromEntries(query), body: sent, ...uploads, status };
      // A copy through JSON records what went over the wire, whatever becomes of the state behind it.
      traffic.push({ ...exchange, response: JSON.parse(JSON.stringify(json)), at: world.clock.now() });
      if (traffic.length > TRAFFIC_KEPT) traffic.shift();
      if (json) response.status(status).send(json);
      else response.status(status).end();
    }

    try {
      if (Buffer.isBuffer(request.body)) {
        const form = await readMultipart(request.body, request.get("Content-Type") ?? "");
        [body, files] = [parseJson(form.json), form.files];
      }
      await interference.apply(method, path);
      const { route, params } = findRoute(method, path);
      const authorization = request.get("Authorization") ?? "";
      const call: Call = { world, limits, gatewayUrl, params, query, authorization, body, files };
      if (!USER_AGENT.test(request.get("User-Agent") ?? "")) throw discordError(40333);
      if (route.auth === "bot") admitBot(call);
      if (route.limit) chargeBucket(route, route.limit, call, response);
      if (body === MALFORMED) throw discordError(50109);
      const json = route.handle(call);
      finish(json ? 200 : 204, json);
    } catch (error) {
      if (!(error instanceof HttpError)) throw error;
      response.set(error.headers);
      finish(error.status, error.body);
    }
  }

  return express
    .Router()
    .use(
      express.raw({ type: "multipart/form-data", limit: "25mb" }),
      express.text({ type: () => true, limit: "1mb" }),
      serve,
    );
}

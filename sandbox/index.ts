import { once } from "node:events";
import { createServer, type IncomingMessage, type Server } from "node:http";
import type { AddressInfo, Socket } from "node:net";
import type { Duplex } from "node:stream";
import express, { type Express, type RequestHandler, type Router } from "express";
import { WebSocketServer } from "ws";
import { type Clock, repeat } from "../shared/clock.ts";
import { avatarCdn } from "./avatars.ts";
import { APPLICATION } from "./cast.ts";
import { Control } from "./control.ts";
import { attachmentCdn } from "./discord/attachments.ts";
import { Gateway, RESUME_PATH } from "./discord/gateway.ts";
import { createWorld } from "./discord/initial-world.ts";
import { Interference } from "./discord/interference.ts";
import { advanceEvents } from "./discord/scheduled-events.ts";
import { createDriver, type Driver } from "./driver.ts";
import { PROJECT_PATH, type ProjectTools } from "./project.ts";
import { ActivityProxy } from "./proxy.ts";
import { type Exchange, restApi } from "./rest/api.ts";
import { ATTACHMENT_SIZE_LIMIT } from "./upload.ts";

const EVENT_CHECK_MS = 1000;
const PAGE_POLICY =
  "default-src 'self'; frame-src 'self' http://127.0.0.1:*; object-src 'none'; frame-ancestors 'none'";

export interface SandboxOptions {
  /** 0 takes any free port. */
  readonly port: number;
  /** The folder of the built page. */
  readonly pageDir: string;
  /** Every deadline and expiry is read from it. */
  readonly clock: Clock;
  /** Serves the Activity with no `eval`, WebAssembly, inline script or blob worker, all of which Discord allows today. */
  readonly isStrict?: boolean;
  /** A game that is being developed. The page then starts it, and has tools for it. */
  readonly project?: ProjectTools;
}

type Setting = `DISCORD_${"CLIENT_ID" | "CLIENT_SECRET" | "BOT_TOKEN" | "API_URL" | "CDN_URL" | "PROXY_URL"}`;

export interface Sandbox extends Driver {
  readonly url: string;
  readonly pageUrl: string;
  /** The settings that point a server at this sandbox. */
  readonly settings: Readonly<Record<Setting, string>>;
  /** Names the server whose Activity the proxy serves. */
  pointAt(serverOrigin: string): void;
  close(): Promise<void>;
}

/** Anybody can be anybody here, so a site that points its own name at loopback must get nothing. */
function isAddressedToLoopback({ headers }: IncomingMessage): boolean {
  return /^(localhost|127\.0\.0\.1)(:\d+)?$/.test(headers.host ?? "");
}

function isFromAnotherSite({ headers }: IncomingMessage): boolean {
  return headers.origin !== undefined && headers.origin !== `http://${headers.host}`;
}

function projectApi(project: ProjectTools | undefined): Router {
  const answer: RequestHandler = (_request, response) => void response.json(project?.read() ?? null);
  return express
    .Router()
    .get("/", answer)
    .post(
      "/:step",
      (request, response, next) => {
        if (isFromAnotherSite(request)) return void response.sendStatus(403);
        const step = Number(request.params.step);
        if (Number.isInteger(step)) project?.goTo(step);
        else project?.restart();
        next();
      },
      answer,
    );
}

function webApp(
  pageDir: string,
  api: Router,
  attachments: Router,
  project: Router,
  proxy: ActivityProxy,
): Express {
  return express()
    .disable("x-powered-by")
    .use((request, response, next) => {
      if (isAddressedToLoopback(request)) next();
      else response.sendStatus(403);
    })
    .use("/sandbox/api/v10", api)
    .use(PROJECT_PATH, project)
    .use("/sandbox/cdn", avatarCdn(), attachments)
    .use(
      "/sandbox",
      express.static(pageDir, {
        setHeaders: (response) => response.setHeader("Content-Security-Policy", PAGE_POLICY),
      }),
      (_request, response) => response.sendStatus(404),
    )
    .get("/", (request, response, next) => {
      if ("frame_id" in request.query) next();
      else response.redirect(`/sandbox${request.url}`);
    })
    .use((request, response) => proxy.forward(request, response));
}

function routeUpgrades(server: Server, gateway: Gateway, control: Control, proxy: ActivityProxy): void {
  // The page sends attachments through its socket, in base 64.
  const sockets = new WebSocketServer({ noServer: true, maxPayload: 2 * ATTACHMENT_SIZE_LIMIT });
  const endpoints = new Map<string, Gateway | Control>([
    ["/sandbox/gateway", gateway],
    [`/sandbox/gateway${RESUME_PATH}`, gateway],
    ["/sandbox/control", control],
  ]);
  server.on("upgrade", (request: IncomingMessage, socket: Duplex, head: Buffer) => {
    socket.on("error", () => socket.destroy());
    const path = request.url?.replace(/\/?(\?.*)?$/, "") ?? "";
    const endpoint = endpoints.get(path);
    if (!isAddressedToLoopback(request) || (endpoint && isFromAnotherSite(request))) {
      socket.end("HTTP/1.1 403 Forbidden\r\n\r\n");
    } else if (endpoint === gateway && !gateway.admit(path.endsWith(RESUME_PATH) ? "resume" : "main")) {
      socket.end("HTTP/1.1 503 Service Unavailable\r\n\r\n");
    } else if (endpoint) {
      sockets.handleUpgrade(request, socket, head, (accepted) => {
        accepted.on("error", () => accepted.terminate());
        endpoint.accept(accepted);
      });
    } else proxy.tunnel(request, socket, head);
  });
}

/** Upgraded sockets are no longer the HTTP server's to close, so every connection is tracked here. */
function closerOf(server: Server): () => Promise<void> {
  const connections = new Set<Socket>();
  server.on("connection", (socket) => {
    connections.add(socket);
    socket.on("close", () => connections.delete(socket));
  });
  return () =>
    new Promise((resolve) => {
      server.close(() => resolve());
      for (const socket of connections) socket.destroy();
    });
}

/** Starts a stand-in for Discord on loopback: its API, gateway, CDN and proxy, and a client for its users. */
export async function startSandbox({
  port,
  pageDir,
  clock,
  isStrict = false,
  project,
}: SandboxOptions): Promise<Sandbox> {
  const server = createServer();
  const close = closerOf(server);
  await once(server.listen(port, "127.0.0.1"), "listening");
  // The SDK trusts `localhost:3333` by that name, and not by its number.
  const host = `localhost:${(server.address() as AddressInfo).port}`;
  const url = `http://${host}`;
  const cdnUrl = `${url}/sandbox/cdn`;

  const world = createWorld(clock, cdnUrl);
  const gateway = new Gateway(world, `ws://${host}/sandbox/gateway`);
  const interference = new Interference();
  const traffic: Exchange[] = [];
  const driver = createDriver(world, gateway, interference, traffic);
  const proxy = new ActivityProxy(world, isStrict);
  const api = restApi({ world, gatewayUrl: gateway.url, interference, traffic });
  server.on("request", webApp(pageDir, api, attachmentCdn(world, interference), projectApi(project), proxy));
  routeUpgrades(server, gateway, new Control(world, driver), proxy);
  const stopEvents = repeat(clock, EVENT_CHECK_MS, () => advanceEvents(world));

  return {
    ...driver,
    url,
    pageUrl: `${url}/sandbox/`,
    settings: {
      DISCORD_CLIENT_ID: APPLICATION.id,
      DISCORD_CLIENT_SECRET: APPLICATION.secret,
      DISCORD_BOT_TOKEN: APPLICATION.botToken,
      DISCORD_API_URL: `${url}/sandbox/api`,
      DISCORD_CDN_URL: cdnUrl,
      DISCORD_PROXY_URL: url,
    },
    pointAt: (serverOrigin) => proxy.pointAt(serverOrigin),
    close(): Promise<void> {
      stopEvents();
      return close();
    },
  };
}

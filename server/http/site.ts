import express, { type ErrorRequestHandler, type Express, type Router } from "express";
import type { Logger } from "pino";
import type { Health } from "../health.ts";
import { bundled } from "../paths.ts";
import { ANY_ORIGIN, defaultHeaders, PLAIN_HEADERS } from "./headers.ts";
import { answerUnavailable } from "./refusal.ts";

export interface Routes {
  readonly publicUrl: string;
  readonly api: readonly Router[];
  /** JSON that anyone may read, by its path. */
  readonly documents: Readonly<Record<string, () => object>>;
  /** The first that has a page serves it. */
  readonly pages: readonly Router[];
}

interface SiteParts extends Routes {
  readonly log: Logger;
  readonly metrics: Router | null;
  readonly hasAdminKey: boolean;
  health(): Health;
  mayServe(): boolean;
}

function answerFailure(log: Logger): ErrorRequestHandler {
  return (error: { status?: number }, _request, response, _next) => {
    const { status = 500 } = error;
    if (status >= 500) log.error({ err: error }, "Could not serve a page");
    if (response.headersSent) response.destroy();
    else response.set(PLAIN_HEADERS).sendStatus(status);
  };
}

export function createSite(parts: SiteParts): Express {
  const site = express().disable("x-powered-by").use(defaultHeaders(parts.publicUrl));
  // Only a proxy on the host's own network is believed about a caller's address.
  site.set("trust proxy", "loopback, linklocal, uniquelocal");
  if (parts.metrics) site.use(parts.metrics);

  site.get("/healthz", (_request, response) => {
    const health = parts.health();
    response.status(health.ok ? 200 : 503).json(health);
  });
  site.use("/api", (_request, response, next) => (parts.mayServe() ? next() : answerUnavailable(response)));
  site.use("/api", ...parts.api);
  site.use("/api", ({ method, originalUrl }, response) => {
    const hint = parts.hasAdminKey ? "" : " The admin routes exist only with ADMIN_KEY.";
    const message = `There is no route ${method} ${originalUrl}.${hint}`;
    response.status(404).json({ error: { code: "bad-request", message } });
  });
  site.get("/client.js", (_request, response) => {
    response.set(ANY_ORIGIN).sendFile("client.js", { root: bundled("client") });
  });
  for (const [path, document] of Object.entries(parts.documents)) {
    site.get(path, (_request, response) => {
      response.set(ANY_ORIGIN).json(document());
    });
  }
  site.use([...parts.pages]);

  site.use((_request, response) => {
    response.status(404).type("text").send("Not found\n");
  });
  return site.use(answerFailure(parts.log));
}

import express, { type Express, type NextFunction, type Request, type Response, type Router } from "express";
import { bundled } from "../paths.ts";

/** Inside Discord the proxy replaces this. No `frame-ancestors`, since Discord must frame the page. */
function contentSecurityPolicy(cdnUrl: string): string {
  const images = `img-src 'self' data: blob: ${new URL(cdnUrl).origin}`;
  return `default-src 'self'; ${images}; style-src 'self' 'unsafe-inline'; object-src 'none'; base-uri 'none'`;
}

export function createSite(parts: { api: Router; cdnUrl: string; health(): object }): Express {
  const site = express();
  site.disable("x-powered-by");
  site.use((_request, response, next) => {
    // The default, so that no proxy ever keeps an error, or a page that names old bundles.
    response.set({ "Cache-Control": "no-store", "X-Content-Type-Options": "nosniff" });
    next();
  });

  site.get("/healthz", (_request, response) => {
    response.json(parts.health());
  });
  site.use("/api", parts.api);
  site.get("/client.js", (_request, response) => {
    response.set("Access-Control-Allow-Origin", "*").sendFile("client.js", { root: bundled("client") });
  });
  site.get("/", (_request, response) => {
    response.set("Content-Security-Policy", contentSecurityPolicy(parts.cdnUrl));
    response.sendFile("index.html", { root: bundled("activity") });
  });
  site.use(
    "/assets",
    express.static(bundled("activity", "assets"), {
      // Their names carry a hash of their content.
      setHeaders: (response) => response.setHeader("Cache-Control", "public, max-age=31536000, immutable"),
    }),
  );

  site.use((_request, response) => {
    response.status(404).type("text").send("Not found\n");
  });
  site.use((error: { status?: number }, _request: Request, response: Response, _next: NextFunction) => {
    response.set("Cache-Control", "no-store").sendStatus(error.status ?? 500);
  });
  return site;
}

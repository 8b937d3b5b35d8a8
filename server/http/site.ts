import express, { type Express, type NextFunction, type Request, type Response, type Router } from "express";
import { bundled } from "../paths.ts";
import { mapJsonSchema } from "./map-schema.ts";

export function createSite(parts: { api: readonly Router[]; activity: Router; health(): object }): Express {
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
  site.use("/api", ...parts.api);
  site.use("/api", ({ method, originalUrl }, response) => {
    const message = `There is no route ${method} ${originalUrl}. The admin routes exist only with ADMIN_KEY.`;
    response.status(404).json({ error: { code: "bad-request", message } });
  });
  site.get("/client.js", (_request, response) => {
    response.set("Access-Control-Allow-Origin", "*").sendFile("client.js", { root: bundled("client") });
  });
  const mapSchema = mapJsonSchema();
  site.get("/map.schema.json", (_request, response) => {
    response.set("Access-Control-Allow-Origin", "*").json(mapSchema);
  });
  site.use(parts.activity);

  site.use((_request, response) => {
    response.status(404).type("text").send("Not found\n");
  });
  site.use((error: { status?: number }, _request: Request, response: Response, _next: NextFunction) => {
    response.set("Cache-Control", "no-store").sendStatus(error.status ?? 500);
  });
  return site;
}

import { readFileSync } from "node:fs";
import type { ServerResponse } from "node:http";
import { join } from "node:path";
import express, { type RequestHandler, Router } from "express";
import expressStaticGzip from "express-static-gzip";
import { cleanName } from "../../shared/protocol/names.ts";
import { bundled } from "../paths.ts";
import { StartupError } from "../startup-error.ts";
import { activityPolicy, liftRestrictions } from "./headers.ts";

const ENTITIES = new Map(Object.entries({ amp: "&", lt: "<", gt: ">", quot: '"', apos: "'", "#39": "'" }));

/** vite.config.ts has compressed the bundle, so nothing is compressed while people play. */
function precompressed(folder: string, setHeaders?: (response: ServerResponse) => void): RequestHandler {
  // A file either never changes or is never cached, so it needs no validator.
  const serveStatic = { acceptRanges: false, etag: false, lastModified: false, setHeaders };
  return expressStaticGzip(folder, { enableBrotli: true, orderPreference: ["br"], serveStatic });
}

/** Its name carries a hash of its content. */
function asHashedAsset(response: ServerResponse): void {
  response.setHeader("Cache-Control", "public, max-age=31536000, immutable");
  // It means something only to a page.
  response.removeHeader("Permissions-Policy");
}

export function ourActivity(cdnUrl: string): Router {
  const policy = activityPolicy(cdnUrl);
  // A worker is held to the policy of its own script, and not to the page's.
  const withPolicy: RequestHandler = (_request, response, next) => {
    response.set("Content-Security-Policy", policy);
    next();
  };
  return Router()
    .get("/", withPolicy, precompressed(bundled("activity")))
    .use("/assets", withPolicy, precompressed(bundled("activity", "assets"), asHashedAsset));
}

export function ownActivity(folder: string): Router {
  const files = express.static(folder, {
    setHeaders(response): void {
      liftRestrictions(response);
      // Which of a developer's files carry a hash is not known, so each is checked again before it is used.
      response.setHeader("Cache-Control", "no-cache");
    },
  });
  return Router().use(files);
}

function decodeEntities(html: string): string {
  return html.replace(/&(#?\w+);/g, (entity, name: string) => ENTITIES.get(name) ?? entity);
}

/** The name on the cards of a developer's game: its page's title. */
export function readGameName(folder: string): string {
  let page: string;
  try {
    page = readFileSync(join(folder, "index.html"), "utf8");
  } catch {
    throw new StartupError(
      `ACTIVITY_DIR must be the folder of a built game, but ${folder} has no readable index.html.`,
    );
  }
  if (/<script[^>]+src=["'][^"']+\.(tsx?|jsx)["']/i.test(page)) {
    throw new StartupError(
      `ACTIVITY_DIR must be the folder of a built game, but ${folder} holds its sources.`,
    );
  }
  const title = /<title[^>]*>([^<]*)<\/title>/i.exec(page)?.[1] ?? "";
  return cleanName(decodeEntities(title)) || "Game";
}

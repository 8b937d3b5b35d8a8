import type { ServerResponse } from "node:http";
import { type RequestHandler, Router } from "express";
import expressStaticGzip from "express-static-gzip";
import { bundled } from "../paths.ts";
import { activityPolicy, IMMUTABLE } from "./headers.ts";

/** vite.config.ts has compressed the bundle, so nothing is compressed while people play. */
function precompressed(folder: string, setHeaders?: (response: ServerResponse) => void): RequestHandler {
  // A file either never changes or is never cached, so it needs no validator.
  const serveStatic = { acceptRanges: false, etag: false, lastModified: false, setHeaders };
  return expressStaticGzip(folder, { enableBrotli: true, orderPreference: ["br"], serveStatic });
}

/** Its name carries a hash of its content. */
export function asHashedAsset(response: ServerResponse): void {
  response.setHeader("Cache-Control", IMMUTABLE);
  // It means something only to a page.
  response.removeHeader("Permissions-Policy");
}

/** For scripts too, since a worker is held to the policy of its own script, and not to the page's. */
export function withActivityPolicy(cdnUrl: string): RequestHandler {
  const policy = activityPolicy(cdnUrl);
  return (_request, response, next) => {
    response.set("Content-Security-Policy", policy);
    next();
  };
}

export function ourActivity(cdnUrl: string): Router {
  const withPolicy = withActivityPolicy(cdnUrl);
  return Router()
    .get("/", withPolicy, precompressed(bundled("activity")))
    .use("/assets", withPolicy, precompressed(bundled("activity", "assets"), asHashedAsset));
}

import { existsSync, readdirSync } from "node:fs";
import { extname } from "node:path";
import express, { type RequestHandler } from "express";

/** Best first. vite.config.ts writes these beside each script, style sheet and drawing. */
const SUFFIXES = { br: ".br", gzip: ".gz" } as const;

/** Serves a folder of files whose names carry a hash of their content. Nothing is compressed while people play. */
export function hashedAssets(folder: string): RequestHandler[] {
  const paths = new Set(existsSync(folder) ? readdirSync(folder).map((name) => `/${name}`) : []);
  const files = express.static(folder, {
    // A file that never changes needs no validator, and these are all fetched whole.
    acceptRanges: false,
    etag: false,
    lastModified: false,
    setHeaders(response): void {
      const { encoding, type } = response.locals;
      response.set({ "Cache-Control": "public, max-age=31536000, immutable", Vary: "Accept-Encoding" });
      if (encoding) response.type(type).set("Content-Encoding", encoding);
    },
  });
  const choose: RequestHandler = (request, response, next) => {
    const { path } = request;
    const [encoding, suffix] =
      Object.entries(SUFFIXES).find(
        ([name, end]) => paths.has(path + end) && request.acceptsEncodings(name),
      ) ?? [];
    if (suffix) {
      Object.assign(response.locals, { encoding, type: extname(path) });
      request.url = path + suffix;
    }
    next();
  };
  return [choose, files];
}

import { readFileSync } from "node:fs";
import { join } from "node:path";
import express, { Router } from "express";
import { cleanName } from "../../shared/protocol/names.ts";
import { bundled } from "../paths.ts";
import { StartupError } from "../startup-error.ts";

const ENTITIES: Readonly<Record<string, string>> = {
  amp: "&",
  lt: "<",
  gt: ">",
  quot: '"',
  apos: "'",
  "#39": "'",
};

/** Inside Discord the proxy replaces this. No `frame-ancestors`, since Discord must frame the page. */
function contentSecurityPolicy(cdnUrl: string): string {
  const images = `img-src 'self' data: blob: ${new URL(cdnUrl).origin}`;
  return `default-src 'self'; ${images}; style-src 'self' 'unsafe-inline'; object-src 'none'; base-uri 'none'`;
}

export function ourActivity(cdnUrl: string): Router {
  const site = Router();
  site.get("/", (_request, response) => {
    response.set("Content-Security-Policy", contentSecurityPolicy(cdnUrl));
    response.sendFile("index.html", { root: bundled("activity") });
  });
  site.use(
    "/assets",
    express.static(bundled("activity", "assets"), {
      // Their names carry a hash of their content.
      setHeaders: (response) => response.setHeader("Cache-Control", "public, max-age=31536000, immutable"),
    }),
  );
  return site;
}

/** Which of a developer's files carry a hash is not known, so each is checked again before it is used. */
export function ownActivity(folder: string): Router {
  return Router().use(
    express.static(folder, { setHeaders: (response) => response.setHeader("Cache-Control", "no-cache") }),
  );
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
  return (
    cleanName(
      title.replace(
        /&(#?\w+);/g,
        (entity, name: string) => (Object.hasOwn(ENTITIES, name) && ENTITIES[name]) || entity,
      ),
    ) || "Game"
  );
}

// Serves a developer's own Activity in place of ours: its built files, or its dev server.
import { readFile } from "node:fs/promises";
import type { IncomingMessage, ServerResponse } from "node:http";
import type { Socket } from "node:net";
import { join } from "node:path";
import type { Duplex } from "node:stream";
import compression from "compression";
import express, { type Response, Router } from "express";
import { createProxyServer, proxyUpgrade } from "httpxy";
import { cleanName } from "../../shared/protocol/names.ts";
import { StartupError } from "../startup-error.ts";
import { IMMUTABLE, liftRestrictions } from "./headers.ts";

export interface OwnActivity {
  /** For its cards: its page's title. */
  readonly name: string;
  readonly pages: Router;
  /** For a dev server's hot reloading. */
  upgrade?(request: IncomingMessage, stream: Duplex, head: Buffer): void;
}

const ENTITIES = new Map(Object.entries({ amp: "&", lt: "<", gt: ">", quot: '"', apos: "'", "#39": "'" }));
const DEV_SERVER_MS = 10_000;

/** As bundlers name files. A word must not pass for a hash, or a browser would keep that file after it had changed. */
const HASHED = [
  /[/\\]assets[/\\].*-(?=[\w-]{0,7}[A-Z\d])[\w-]{8}\.(js|css)$/,
  /[/\\]assets[/\\].*-(?=([\w-]*[A-Z]){3})[\w-]{8}\.\w+$/,
  /[.-](?=\d*[a-f])(?=[a-f]*\d)[\da-f]{8,}\.\w+$/,
];

function titleOf(page: string): string {
  const title = /<title[^>]*>([^<]*)<\/title>/i.exec(page)?.[1] ?? "";
  return (
    cleanName(title.replace(/&(#?\w+);/g, (entity, name: string) => ENTITIES.get(name) ?? entity)) || "Game"
  );
}

async function fromFolder(folder: string): Promise<OwnActivity> {
  const wrong = (cause: string): StartupError =>
    new StartupError(`ACTIVITY_DIR must be the folder of a built game, but ${folder} ${cause}.`);
  const page = await readFile(join(folder, "index.html"), "utf8").catch(() =>
    Promise.reject(wrong("has no readable index.html")),
  );
  if (/<script[^>]+src=["'][^"']+\.(tsx?|jsx)["']/i.test(page)) throw wrong("holds its sources");
  function setHeaders(response: ServerResponse, path: string): void {
    liftRestrictions(response);
    response.setHeader(
      "Cache-Control",
      HASHED.some((pattern) => pattern.test(path.slice(folder.length))) ? IMMUTABLE : "no-cache",
    );
  }
  // Discord's proxy edits a page's inline scripts, so pages go as they are.
  const compress = compression({
    filter: (request, response) =>
      !/html/.test(response.get("Content-Type") ?? "") && compression.filter(request, response),
  });
  return { name: titleOf(page), pages: Router().use(compress, express.static(folder, { setHeaders })) };
}

async function fromDevServer(target: string): Promise<OwnActivity> {
  const silent = `ACTIVITY_DIR names a dev server at ${target}, which does not answer. Start it first.`;
  const answer = await fetch(target, { signal: AbortSignal.timeout(DEV_SERVER_MS) }).catch(() =>
    Promise.reject(new StartupError(silent)),
  );
  const proxy = createProxyServer({ target, changeOrigin: true });
  return {
    name: titleOf(await answer.text()),
    pages: Router().use((request, response: Response) => {
      liftRestrictions(response);
      proxy
        .web(request, response)
        .catch(() =>
          response.headersSent ? response.destroy() : response.status(502).type("text").send(silent),
        );
    }),
    upgrade: (request, stream, head) =>
      void proxyUpgrade(target, request, stream as Socket, head, { changeOrigin: true }).catch(() =>
        stream.destroy(),
      ),
  };
}

/** Rejects with a `StartupError`. */
export function openOwnActivity(place: string): Promise<OwnActivity> {
  return /^https?:/.test(place) ? fromDevServer(place) : fromFolder(place);
}

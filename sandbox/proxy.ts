// Discord's proxy: everything that the Activity loads passes through here, under Discord's policy.

import { randomBytes } from "node:crypto";
import { type IncomingMessage, type OutgoingHttpHeaders, request, type ServerResponse } from "node:http";
import { connect } from "node:net";
import { type Duplex, pipeline } from "node:stream";
import { text } from "node:stream/consumers";
import type { World } from "./discord/world.ts";
import { carry } from "./network.ts";
import { sandboxText } from "./text.ts";

const CACHE_HEADERS = ["cache-control", "etag", "expires", "last-modified"];

/** Discord's policy, as it has been observed. Without a nonce it is a strict one, in case Discord tightens it again. */
function policy(host: string, cdnUrl: string, nonce: string | null): string {
  const also = (sources: string): string => (nonce === null ? "" : ` ${sources}`);
  return [
    "default-src 'self'",
    `script-src 'self'${also(`'unsafe-eval' 'nonce-${nonce}' blob:`)}`,
    `worker-src 'self'${also("blob:")}`,
    `style-src 'self' 'unsafe-inline'${also("blob:")}`,
    `img-src 'self' data: blob: ${cdnUrl}/`,
    `media-src 'self'${also(`data: blob: ${cdnUrl}/`)}`,
    "font-src 'self' data:",
    `connect-src 'self' ws://${host} ${cdnUrl}/${also("data: blob:")}`,
    "object-src 'none'",
  ].join("; ");
}

/** Discord lets a page's own inline scripts run, which the loaders of Godot and Unity rely on. */
function withNonce(page: string, nonce: string): string {
  return page.replace(/<script\b(?![^>]*\ssrc=)/gi, `<script nonce="${nonce}"`);
}

function mappedPath({ url = "/" }: IncomingMessage): string {
  return url.replace(/^\/\.proxy(\/|$|(?=\?))/, "/");
}

function addressOf({ hostname, port }: URL): { host: string; port: number } {
  return { host: hostname.replace(/^\[|\]$/g, ""), port: Number(port || 80) };
}

function explain(response: ServerResponse, advice: string): void {
  const style = "margin:0;height:100vh;display:grid;place-content:center;text-align:center;padding:0 2em";
  response.writeHead(502, { "content-type": "text/html; charset=utf-8", "cache-control": "no-store" });
  response.end(
    `<!doctype html><html lang="en"><title>${sandboxText.proxy.title}</title>` +
      `<body style="${style};background:#191722;color:#ece7f2;font:16px/1.5 system-ui">` +
      `<h1 style="font-size:1.3em;margin:0">${sandboxText.proxy.title}</h1><p>${advice}</p>`,
  );
}

export class ActivityProxy {
  readonly #world: World;
  readonly #isStrict: boolean;
  #target: URL | null = null;

  constructor(world: World, isStrict: boolean) {
    this.#isStrict = isStrict;
    this.#world = world;
  }

  pointAt(serverOrigin: string): void {
    const target = new URL(serverOrigin);
    if (target.protocol !== "http:") throw new Error(`The sandbox proxies plain HTTP only: ${serverOrigin}`);
    this.#target = target;
  }

  forward(incoming: IncomingMessage, response: ServerResponse): void {
    const target = this.#target;
    if (!target) {
      explain(response, sandboxText.proxy.unset);
      return;
    }
    const outgoing = request({
      ...addressOf(target),
      method: incoming.method,
      path: mappedPath(incoming),
      headers: { ...incoming.headers, host: target.host, connection: "close" },
      agent: false,
    });
    outgoing.on("response", (answer) => {
      const { connection: _connection, ...kept } = answer.headers;
      const headers: OutgoingHttpHeaders = kept;
      const nonce = this.#isStrict ? null : randomBytes(16).toString("base64");
      const isPage = answer.headers["content-type"]?.startsWith("text/html") ?? false;
      const isRewritten = nonce !== null && isPage && !answer.headers["content-encoding"];
      headers["content-security-policy"] = policy(incoming.headers.host ?? "", this.#world.cdnUrl, nonce);
      if (isPage) for (const name of CACHE_HEADERS) delete headers[name];
      if (isRewritten) delete headers["content-length"];
      response.writeHead(answer.statusCode ?? 502, headers);
      if (!isRewritten) return void pipeline(answer, response, () => outgoing.destroy());
      text(answer).then(
        (page) => response.end(withNonce(page, nonce)),
        () => response.destroy(),
      );
    });
    outgoing.on("error", () => {
      if (response.headersSent) response.destroy();
      else explain(response, sandboxText.proxy.down(target.origin));
    });
    response.on("close", () => outgoing.destroy());
    incoming.pipe(outgoing);
  }

  /** Replays the upgrade request to the target, then carries bytes both ways until either side closes. */
  tunnel(incoming: IncomingMessage, socket: Duplex, head: Buffer): void {
    const target = this.#target;
    if (!target) {
      socket.end("HTTP/1.1 502 Bad Gateway\r\n\r\n");
      return;
    }
    const upstream = connect({ ...addressOf(target), noDelay: true });
    const headers = Object.entries({ ...incoming.headers, host: target.host });
    const lines = headers.map(([name, value]) => `${name}: ${value}\r\n`).join("");
    upstream.write(`GET ${mappedPath(incoming)} HTTP/1.1\r\n${lines}\r\n`);
    upstream.write(head);
    upstream.on("error", () => socket.destroy());
    socket.on("close", () => upstream.destroy());
    carry(this.#world, socket, upstream);
  }
}

// Nothing here forbids framing. Discord must frame the page, and does not document from which origins its apps do.
// A framer gains little: no cookie signs anyone in.
import type { ServerResponse } from "node:http";
import type { RequestHandler } from "express";
import { isLoopback } from "../../shared/loopback.ts";

const HSTS_SECONDS = 180 * 24 * 3600;

/** Never cached, so that no proxy keeps an error, or a page that names old bundles. */
export const PLAIN_HEADERS = { "Cache-Control": "no-store", "X-Content-Type-Options": "nosniff" };
/** For a file whose name carries a hash of its content. */
export const IMMUTABLE = "public, max-age=31536000, immutable";
/** For what pages of other sites may read. */
export const ANY_ORIGIN = { "Access-Control-Allow-Origin": "*" };

const RESTRICTIONS = {
  "Content-Security-Policy": "default-src 'none'",
  "Permissions-Policy": "camera=(), geolocation=(), microphone=(), payment=(), usb=()",
  "Referrer-Policy": "no-referrer",
};

/** The strictest headers, which a route then loosens as far as it must. */
export function defaultHeaders(publicUrl: string): RequestHandler {
  const { protocol, hostname } = new URL(publicUrl);
  // A browser holds every port of a name to HTTPS, which on localhost would break other programs.
  const keepsToHttps = protocol === "https:" && !isLoopback(hostname);
  const headers = {
    ...PLAIN_HEADERS,
    ...RESTRICTIONS,
    ...(keepsToHttps && { "Strict-Transport-Security": `max-age=${HSTS_SECONDS}` }),
  };
  return (_request, response, next) => {
    response.set(headers);
    next();
  };
}

/** For a developer's own game, whose needs are not known. */
export function liftRestrictions(response: ServerResponse): void {
  for (const name of Object.keys(RESTRICTIONS)) response.removeHeader(name);
}

/** For our own page. Inside Discord, the proxy replaces it. */
export function activityPolicy(cdnUrl: string): string {
  return [
    "default-src 'self'",
    `img-src 'self' data: blob: ${new URL(cdnUrl).origin}`,
    "font-src 'self' data:",
    "media-src 'self' data: blob:",
    "style-src 'self' 'unsafe-inline'",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
  ].join("; ");
}

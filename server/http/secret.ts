import { createHash, timingSafeEqual } from "node:crypto";
import type { IncomingMessage } from "node:http";
import type { RequestHandler } from "express";
import { RelayError } from "../../shared/protocol/errors.ts";

/** Hashed first, so that the comparison takes the same time whatever the length of the guess. */
const digest = (text: string): Buffer => createHash("sha256").update(text).digest();

/** Whether the request has `Authorization: Bearer <secret>`. */
export function carriesSecret({ headers }: IncomingMessage, secret: string): boolean {
  const given = /^Bearer +(.*)$/i.exec(headers.authorization ?? "")?.[1] ?? "";
  return timingSafeEqual(digest(given), digest(secret));
}

export function requireAdminKey(key: string): RequestHandler {
  return (request, _response, next) => {
    if (!carriesSecret(request, key))
      throw new RelayError("unauthorized", "Send ADMIN_KEY as `Authorization: Bearer <key>`.");
    next();
  };
}

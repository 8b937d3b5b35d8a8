import { getBOMEncoding } from "@exodus/bytes/encoding-browser.js";

/** Reads UTF-8, or UTF-16 with its byte-order mark. Null for anything else, since a guess would change letters. */
export function decodeText(bytes: Uint8Array): string | null {
  try {
    return new TextDecoder(getBOMEncoding(bytes) ?? "utf-8", { fatal: true }).decode(bytes);
  } catch {
    return null;
  }
}

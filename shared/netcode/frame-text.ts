import { type ByteReader, malformed } from "../protocol/bytes.ts";

export const textBytes = (text: string): Uint8Array => new TextEncoder().encode(text);

/** Only the server sends JSON in a frame, so its shape needs no validation. */
export function readJson<Body extends object>(reader: ByteReader): Body {
  try {
    return { ...JSON.parse(new TextDecoder().decode(reader.bytes())) };
  } catch {
    throw malformed("a snapshot is not JSON");
  }
}

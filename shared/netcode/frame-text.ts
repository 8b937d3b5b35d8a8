import { type ByteReader, malformed } from "../protocol/bytes.ts";

const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];

export const textBytes = (text: string): Uint8Array => encoder.encode(text);
export const textOf = (bytes: Uint8Array): string => decoder.decode(bytes);

/** Only the server sends JSON in a frame, so its shape needs no validation. */
export function readJson<Body extends object>(reader: ByteReader): Body {
  try {
    return { ...JSON.parse(textOf(reader.bytes())) };
  } catch {
    throw malformed("a snapshot is not JSON");
  }
}

import { RelayError } from "../../shared/protocol/errors.ts";
import { type Metadata, type MetadataChanges, RESERVED_PREFIX } from "../../shared/protocol/lobby.ts";
import type { Limits } from "../limits.ts";

function checkSize(what: string, bytes: number, limit: number): void {
  if (bytes > limit) throw new RelayError("too-large", `${what} is ${bytes} bytes; the limit is ${limit}.`);
}

/** As it travels: in JSON, a control character takes six bytes. */
export function jsonBytes(value: object): number {
  return Buffer.byteLength(JSON.stringify(value));
}

/** Applies a client's changes to a copy, or refuses them all. A Map keeps keys such as `__proto__` plain. */
export function changeMetadata(
  current: Metadata,
  changes: MetadataChanges,
  limits: Limits,
  totalBytes: number,
): Metadata {
  const entries = new Map(Object.entries(current));
  for (const [key, value] of Object.entries(changes)) {
    if (key.startsWith(RESERVED_PREFIX)) {
      throw new RelayError("read-only", `Only the server writes metadata under "${RESERVED_PREFIX}".`);
    }
    checkSize("A metadata key", Buffer.byteLength(key), limits.metadataKeyBytes);
    checkSize(
      `The metadata value of ${JSON.stringify(key)}`,
      Buffer.byteLength(value ?? ""),
      limits.metadataValueBytes,
    );
    if (value === null) entries.delete(key);
    else entries.set(key, value);
  }
  const own = [...entries].filter(([key]) => !key.startsWith(RESERVED_PREFIX));
  if (own.length > limits.metadataKeys)
    throw new RelayError("too-large", `Metadata has at most ${limits.metadataKeys} keys.`);
  checkSize("The metadata in all", jsonBytes(Object.fromEntries(own)), totalBytes);
  return Object.fromEntries(entries);
}

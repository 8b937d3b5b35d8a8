/**
 * PostgreSQL refuses text with a NUL in it, and SQLite's driver reads such text only up to the NUL. So both
 * get the replacement character, as they do for half a surrogate pair. JSON spells a NUL out, and keeps it.
 */
export function storable(parameters: readonly unknown[]): unknown[] {
  return parameters.map((value) => (typeof value === "string" ? value.replaceAll("\0", "\ufffd") : value));
}

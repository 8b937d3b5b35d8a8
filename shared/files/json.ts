export type JsonReading =
  | { readonly ok: true; readonly json: unknown }
  | { readonly ok: false; readonly cause: string; readonly line?: number; readonly column?: number };

/** `JSON.parse`, with the line and column of a mistake where the engine tells its place. */
export function readJson(text: string): JsonReading {
  const source = text.replace(/^\ufeff+/, "");
  try {
    return { ok: true, json: JSON.parse(source) };
  } catch (error) {
    // The parser gives either an offset or a snippet of the file.
    const [cause = "", offset] = (error as Error).message.split(
      /(?: in JSON)? at position (\d+).*| is not valid JSON/,
    );
    const lines = source.slice(0, Number(offset)).split(/\r*\n|\r/);
    const place = offset === undefined ? {} : { line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1 };
    return { ok: false, cause: cause.replace(/\s+/g, " "), ...place };
  }
}

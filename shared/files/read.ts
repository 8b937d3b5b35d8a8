import type { FileFormat, FileReport } from "./format.ts";

/** The problems that any file can have, whatever its format. */
export type CommonProblemCode = "too-large" | "not-text";

function encodingOf(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if (first === 0xff && second === 0xfe) return "utf-16le";
  if (first === 0xfe && second === 0xff) return "utf-16be";
  // Without a mark, UTF-16 shows in the zero half of its first letter.
  if (first !== 0 && second === 0) return "utf-16le";
  return first === 0 && second ? "utf-16be" : "utf-8";
}

/** Reads text as editors save it: UTF-8 or UTF-16, with or without a byte-order mark. */
export function decodeText(bytes: Uint8Array): string {
  return new TextDecoder(encodingOf(bytes)).decode(bytes);
}

/** For callers that know a file's size before they read it. */
export function checkSize({ maxBytes }: FileFormat, bytes: number): FileReport | null {
  if (bytes <= maxBytes) return null;
  const values = [bytes, maxBytes].map((size) => String(Math.ceil(size / 1024)));
  return { ok: false, problems: [{ code: "too-large", values }] };
}

/** CRs before an LF are one line end, as a file converted twice has them. Each run is read once. */
function withPlainLineEnds(text: string): string {
  return text.replace(/\r+\n?/g, (run) => (run.endsWith("\n") ? "\n" : "\n".repeat(run.length)));
}

/** The one way in for a saved file, an upload or pasted text. */
export function checkFile(format: FileFormat, content: Uint8Array | string): FileReport {
  const tooLarge = checkSize(format, content.length);
  if (tooLarge !== null) return tooLarge;
  const text = typeof content === "string" ? content : decodeText(content);
  if (text.includes("\0")) return { ok: false, problems: [{ code: "not-text", values: [] }] };
  return format.check(withPlainLineEnds(text.replace(/^\ufeff+/, "")));
}

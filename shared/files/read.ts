import type { FileFormat, FileReport } from "./format.ts";
import { decodeText } from "./text.ts";

/** The problems that any file can have, whatever its format. */
export type CommonProblemCode = "too-large" | "not-text" | "not-unicode";

const refusal = (code: CommonProblemCode): FileReport => ({ ok: false, problems: [{ code, values: [] }] });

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

/** The text of a file of this format, or the report that it cannot be one. */
export function textOf(format: FileFormat, content: Uint8Array | string): string | FileReport {
  const tooLarge = checkSize(format, content.length);
  if (tooLarge !== null) return tooLarge;
  const text = typeof content === "string" ? content : decodeText(content);
  if (text?.includes("\0") ?? (content as Uint8Array).includes(0)) return refusal("not-text");
  return text ?? refusal("not-unicode");
}

/** The one way in for a saved file, an upload or pasted text. */
export function checkFile(format: FileFormat, content: Uint8Array | string): FileReport {
  const text = textOf(format, content);
  if (typeof text !== "string") return text;
  const report = format.check(withPlainLineEnds(text.replace(/^\ufeff+/, "")));
  // The clean text is what gets sent, stored and checked again.
  return (report.ok && checkSize(format, new TextEncoder().encode(report.cleanText).length)) || report;
}

/** What a terminal would obey rather than show: controls, and the marks that reorder or break a line. */
const UNPRINTABLE = /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu;

/** Spells those out as JSON does, so it also serves on a line of JSON, whose meaning it keeps. */
export function printable(line: string): string {
  return line.replace(UNPRINTABLE, (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

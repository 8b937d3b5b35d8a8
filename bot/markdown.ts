/** The blocks that Unicode sets aside for scripts that read from right to left. */
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

export const FIELD_LIMIT = 1024;
export const MEDALS = ["🥇", "🥈", "🥉"];

/** Makes someone's text show as they wrote it: no formatting, link, mention or emoji code comes of it. */
export function plain(text: string): string {
  const escaped = text
    .replace(/\p{Bidi_Control}/gu, "")
    .replace(/[\\*_~`|<>@#:[\]()-]|(?<=^\d+)\./gm, "\\$&");
  // Isolated, so that it does not reorder the rest of its line.
  return RIGHT_TO_LEFT.test(text) ? `\u2068${escaped}\u2069` : escaped;
}

/** Joins as many items as fit in `limit` characters, up to `most`, and says how many were left out. */
export function fitList(
  items: readonly string[],
  separator: string,
  limit: number,
  more: (count: number) => string,
  most = items.length,
): string {
  for (let shown = Math.min(most, items.length); ; shown--) {
    const rest = shown < items.length ? [more(items.length - shown)] : [];
    const text = [...items.slice(0, shown), ...rest].join(separator);
    if (text.length <= limit || shown === 0) return text;
  }
}

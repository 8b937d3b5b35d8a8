/** Names that must come out as they were written, whatever shows them. */
export const LITERAL_NAMES = [
  "**bold** _it_ `code` ||spy||",
  "# [a](https://b.c) :smile:",
  "@everyone <@1230000000000000001>",
  "<img src=x onerror=alert(1)>",
  '</text><rect width="999"/>&amp;',
  "1. back\\slash\\",
  "🦊 Fox 👩‍👩‍👧 🇧🇷 ❤️",
  "محمد (علي) 12",
  "שלום עולם!",
  "ދިވެހި 7",
  "さくら 한글 中文",
  "Łukasz Nguyễn Юля",
  "𝓐𝓭𝓪 ★",
  "प्रिया",
  "W".repeat(32),
];

/** What is typed, and what is left of it once it can neither reorder nor cover its neighbours. */
export const TAMED_NAMES = [
  ["\u202eevil\u202c\u2067 twin\u061c", "evil twin"],
  [`Z${"\u0351\u036b\u0343\u036a\u0302\u034f".repeat(9)}algo`, "Z\u0351\u036b\u0343\u036aalgo"],
  ["M".repeat(60), "M".repeat(32)],
];

export const AWKWARD_NAMES = [...LITERAL_NAMES.map((name) => [name, name]), ...TAMED_NAMES];

/** No vowels, so that a code spells nothing, and none of the signs that people mistake for one another. */
export const CODE_ALPHABET = "34679CDFGHJKMNPQRTVWXY";
export const CODE_LENGTH = 9;

/** A code as it is shown and stored, from however it was typed or pasted. */
export function formatCode(typed: string): string {
  const signs = typed
    .normalize("NFKC")
    .toUpperCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
  return signs.match(/.{1,3}/gu)?.join("-") ?? "";
}

const CODE = new RegExp(`^[${CODE_ALPHABET}]{${CODE_LENGTH}}$`);

export function looksLikeCode(text: string): boolean {
  return CODE.test(formatCode(text).replaceAll("-", ""));
}

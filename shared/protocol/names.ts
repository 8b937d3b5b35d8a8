export const MAX_NAME_LENGTH = 32;

/** One line of bounded length, without the controls that could reorder or hide the text around it. */
export function cleanName(raw: string, maxLength: number = MAX_NAME_LENGTH): string {
  const line = raw
    .replace(/\s+/g, " ")
    .replace(
      /[\p{Cc}\p{Cs}\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\u115f\u1160\u2800\u3164\uffa0]/gu,
      "",
    );
  if (/^[\s\p{Default_Ignorable_Code_Point}]*$/u.test(line)) return "";
  return [...line.trim()].slice(0, maxLength).join("").trim();
}

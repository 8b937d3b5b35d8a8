export const MAX_NAME_LENGTH = 32;

/** No script puts more than four marks on a letter. Taller piles would cover the lines above and below. */
const PILED_MARKS = /((?:[\p{Mn}\p{Me}]\p{Cf}*){4})[\p{Mn}\p{Me}\p{Cf}]+/gu;

/** One line of bounded length, without the controls that could reorder or hide the text around it. */
export function cleanName(raw: string, maxLength: number = MAX_NAME_LENGTH): string {
  const line = raw
    .replace(/\s+/g, " ")
    .replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}\u200b\u115f\u1160\u2800\u3164\uffa0]/gu, "")
    .replace(PILED_MARKS, "$1");
  if (/^[\s\p{Default_Ignorable_Code_Point}]*$/u.test(line)) return "";
  return [...line.trim()].slice(0, maxLength).join("").trim();
}

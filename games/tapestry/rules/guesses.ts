// How a guess is held against the word.

export type Verdict = "right" | "near" | "wrong";

export const MAX_GUESS_LENGTH = 40;
/** From this many letters, a guess may be two slips away and still be near. */
const LONG_WORD = 8;
const LIGATURES: Readonly<Record<string, string>> = { œ: "oe", æ: "ae", ß: "ss" };

/** Only the letters and digits, in lower case and without their accents. */
export function keyOf(text: string): string {
  const bare = text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f]|[^\p{L}\p{M}\p{N}]/gu, "");
  return bare.replace(/[œæß]/g, (letter) => LIGATURES[letter] ?? letter);
}

/** On one line, and with nothing invisible in it. */
export function tidied(text: string): string {
  return text
    .replace(/\s+/g, " ")
    .replace(/[\p{Cc}\p{Cs}\u200b\u202a-\u202e\u2066-\u2069]/gu, "")
    .normalize("NFC")
    .trim();
}

/** Whether so many letters added, dropped, changed or swapped make one the other. */
function isWithin(slips: number, a: string, b: string): boolean {
  if (a === b) return true;
  if (a !== "" && a[0] === b[0]) return isWithin(slips, a.slice(1), b.slice(1));
  const swapped = a.charAt(1) + a.charAt(0) + a.slice(2);
  const mended = [
    [a.slice(1), b],
    [a, b.slice(1)],
    [a.slice(1), b.slice(1)],
    [swapped, b],
  ] as const;
  return slips > 0 && mended.some(([first, second]) => isWithin(slips - 1, first, second));
}

/** One that has the word inside it is near too, since the others must not see it. */
export function judge(guess: string, word: string): Verdict {
  const [typed, wanted] = [keyOf(guess), keyOf(word)];
  if (typed === wanted) return "right";
  return typed !== "" &&
    (typed.includes(wanted) || isWithin(wanted.length >= LONG_WORD ? 2 : 1, typed, wanted))
    ? "near"
    : "wrong";
}

export const isLetter = (character: string): boolean => /[\p{L}\p{M}\p{N}]/u.test(character);

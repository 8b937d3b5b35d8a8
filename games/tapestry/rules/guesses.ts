// How a guess is held against the word.

export type Verdict = "right" | "near" | "wrong";

export const MAX_GUESS_LENGTH = 40;
/** From this many letters, a guess may be two slips away and still be near. */
const LONG_WORD = 8;
/** From this many letters, the start of the word is near. */
const LONG_START = 4;
const ARTICLE = /^(?:(?:an?|the|une?|les?|la|des|du|uma?|os?|as)\s+|l['’])/i;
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
    .replace(/[\p{Cc}\p{Cs}\u115f\u1160\u200b\u202a-\u202e\u2066-\u2069\u2800\u3164\uffa0]/gu, "")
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

const isPluralOf = (plural: string, one: string): boolean =>
  plural.startsWith(one) && /^(s|es|x)$/.test(plural.slice(one.length));

/** In any order. */
const lettersOf = (key: string): string => [...key].sort().join("");

/** Whatever would give the word away is near, since the others must not see it. */
export function judge(guess: string, word: string): Verdict {
  const wanted = keyOf(word);
  const readings = [guess, guess.replace(ARTICLE, "")].map(keyOf).filter((typed) => typed !== "");
  if (readings.some((typed) => typed === wanted || isPluralOf(typed, wanted))) return "right";
  const slips = wanted.length >= LONG_WORD ? 2 : 1;
  const isNear = (typed: string): boolean =>
    typed.includes(wanted) ||
    (typed.length >= LONG_START && wanted.startsWith(typed)) ||
    lettersOf(typed) === lettersOf(wanted) ||
    isWithin(slips, typed, wanted) ||
    isWithin(slips, typed.replace(/s$/, ""), wanted);
  return readings.some(isNear) ? "near" : "wrong";
}

export const isLetter = (character: string): boolean => /[\p{L}\p{M}\p{N}]/u.test(character);

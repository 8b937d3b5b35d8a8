import editDistance from "damerau-levenshtein";

const LONGEST_WORD = 64;

/** The word that was probably meant, if one is close enough. */
export function nearest(word: string, among: readonly string[]): string | undefined {
  if (word === "" || word.length > LONGEST_WORD) return undefined;
  const typed = word.trim().toLowerCase();
  let best: string | undefined;
  let bestDistance = Math.min(3, Math.floor((typed.length + 1) / 3)) + 1;
  for (const candidate of among) {
    if (Math.abs(candidate.length - typed.length) >= bestDistance) continue;
    const distance = editDistance(typed, candidate.toLowerCase()).steps;
    if (distance < bestDistance) [best, bestDistance] = [candidate, distance];
  }
  const isPartOfTyped = (each: string): boolean => each.length > 1 && typed.endsWith(each.toLowerCase());
  return best ?? among.find((each) => isPartOfTyped(each) || (typed.length > 2 && each.startsWith(typed)));
}

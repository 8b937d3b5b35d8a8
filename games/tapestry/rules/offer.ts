// Which three words a drawer is offered.
import type { Dice, Language } from "moulin/game";
import { keyOf } from "./guesses.ts";
import { words as en } from "./words/en.ts";
import { words as fr } from "./words/fr.ts";
import { words as ptBR } from "./words/pt-BR.ts";

const OFFERED = 3;

export const WORDS: Readonly<Record<Language, readonly string[]>> = { en, fr, "pt-BR": ptBR };

/** A short number for a word, so that an evening's words fit in its memory. */
export function tagOf(word: string): number {
  let hash = 0;
  for (const letter of word) hash = (Math.imul(hash, 131) + (letter.codePointAt(0) ?? 0)) >>> 0;
  return hash % 9_999_991;
}

/**
 * `drawnTags` stand for the evening's words, oldest first. `offered` are the words that this match has offered. Only
 * when the list has run out do its oldest words come back.
 */
export function offer(
  list: readonly string[],
  drawnTags: readonly number[],
  offered: readonly string[],
  random: Dice,
): string[] {
  const ages = new Map(drawnTags.map((tag, index) => [tag, index]));
  const fresh = list.filter((word) => !ages.has(tagOf(word)));
  if (fresh.length === 0)
    return list.toSorted((a, b) => (ages.get(tagOf(a)) ?? 0) - (ages.get(tagOf(b)) ?? 0)).slice(0, OFFERED);
  // An earlier drawer knows the words that they passed over, and "sunflower" in the gallery would spell out "flower".
  const wasOffered = (word: string): boolean => offered.some((other) => keyOf(other).includes(keyOf(word)));
  const drawnByLot = random.shuffle(fresh).slice(0, OFFERED + offered.length);
  return [...drawnByLot.filter((word) => !wasOffered(word)), ...drawnByLot.filter(wasOffered)].slice(
    0,
    OFFERED,
  );
}

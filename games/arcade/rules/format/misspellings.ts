// An unknown key is only a warning, but in a map that is refused it is often the cause.
import type { Finding } from "./finding.ts";
import { LIMITS } from "./limits.ts";
import { nearest } from "./nearest.ts";

const holderOf = ({ path }: Finding): string => path.slice(0, -1).join(".");
const keyOf = ({ path }: Finding): string => String(path.at(-1));

/** A missing key points to its misspelling. Other unknown keys join the mistakes if they have a suggestion. */
export function withMisspellings(mistakes: readonly Finding[], unknownKeys: readonly Finding[]): Finding[] {
  const strangers = new Map<string, Map<string, Finding>>();
  for (const each of unknownKeys.slice(0, LIMITS.examined)) {
    const beside = strangers.get(holderOf(each)) ?? new Map<string, Finding>();
    strangers.set(holderOf(each), beside.set(keyOf(each), each));
  }
  const explained = mistakes.map((each) => {
    if (each.code !== "missing") return each;
    const beside = strangers.get(holderOf(each));
    const misspelt = nearest(keyOf(each), [...(beside?.keys() ?? [])]);
    if (misspelt !== undefined) beside?.delete(misspelt);
    return { ...each, guess: { word: keyOf(each), among: misspelt === undefined ? [] : [misspelt] } };
  });
  const others = [...strangers.values()].flatMap((beside) => [...beside.values()]);
  return [...explained, ...others.filter(({ guess }) => guess && nearest(guess.word, guess.among))];
}

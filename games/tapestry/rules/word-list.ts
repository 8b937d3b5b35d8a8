// The host's own words, as people type them, paste them or save them from a spreadsheet.
import { type FileFormat, type FileProblem, unfenced } from "moulin/game";
import { keyOf, tidied } from "./guesses.ts";

export type ProblemCode = "word-too-long" | "too-few-words" | "too-many-words" | "no-letters";

const [FEWEST_WORDS, MOST_WORDS, LONGEST_WORD, MOST_PARTS] = [3, 2000, 30, 5];
const MOST_PROBLEMS = 5;

/** A title, or the first line of a spreadsheet's file. */
const HEADING = /^\s*(#+\s|sep=.\s*$)|:[\s,;*_"]*$/;
const ENTRY = /\s*"[^"]*"\s*(?=[,;]|$)|[^,;\t|，、；،]+/g;
/** Bullets, numbering, quotes, brackets and full stops. */
const AROUND = /^(?:[^\p{L}\p{N}]|\d+\s*[.)]|\d+\s+[-–]\s)+|[^\p{L}\p{M}\p{N}]+$/gu;

interface Entry {
  readonly word: string;
  readonly line: number;
}

function entriesOf(text: string): Entry[] {
  return unfenced(text)
    .split("\n")
    .flatMap((line, index) => {
      const found = HEADING.test(line) ? [] : (line.match(ENTRY) ?? []);
      return found.map((entry) => ({
        word: tidied(entry.replace(/[,;|，、；،"]/g, " ")).replace(AROUND, ""),
        line: index + 1,
      }));
    })
    .filter(({ word }) => word !== "");
}

function problemsAt(code: ProblemCode, entries: readonly Entry[]): FileProblem[] {
  return entries
    .slice(0, MOST_PROBLEMS)
    .map(({ word, line }) => ({ code, values: [[...word].slice(0, LONGEST_WORD).join("")], line }));
}

export const wordList: FileFormat = {
  kind: "tapestry-words",
  maxBytes: 64 * 1024,
  check(text) {
    const entries = entriesOf(text);
    const hasLetters = ({ word }: Entry): boolean => /\p{L}/u.test(word);
    const tooLong = entries.filter(
      ({ word }) => word.length > LONGEST_WORD || word.split(" ").length > MOST_PARTS,
    );
    const words = [...new Map(entries.filter(hasLetters).map(({ word }) => [keyOf(word), word])).values()];
    const problems = problemsAt("word-too-long", tooLong);
    if (tooLong.length === 0 && words.length < FEWEST_WORDS)
      problems.push({ code: "too-few-words", values: [String(FEWEST_WORDS)] });
    if (words.length > MOST_WORDS) problems.push({ code: "too-many-words", values: [String(MOST_WORDS)] });
    if (problems.length > 0) return { ok: false, problems, isOfKind: false };
    const warnings = problemsAt(
      "no-letters",
      entries.filter((entry) => !hasLetters(entry)),
    );
    // Nearly any text has words in it, a broken maze or map included.
    const isOfKind = !/[{}%]|#\S|^[.o+PFG\d\s]*$/.test(text);
    return {
      ok: true,
      isOfKind,
      cleanText: `${words.join("\n")}\n`,
      facts: { words: words.length },
      warnings,
    };
  },
};

// The host's own words, as people type them, paste them or save them from a spreadsheet.
import { type FileFormat, type FileProblem, unfenced } from "moulin/game";
import { keyOf, tidied } from "./guesses.ts";

export type ProblemCode = "word-too-long" | "too-few-words" | "too-many-words" | "no-letters" | "two-in-one";

const [FEWEST_WORDS, MOST_WORDS, LONGEST_WORD, MOST_PARTS] = [3, 2000, 30, 6];
const MOST_PROBLEMS = 5;

/** A title on a line of its own, or the first line of a spreadsheet's file. */
const HEADING = /^(#+\s|sep=.\s*$|[^,;:\t]*:[\s,;*_"]*$)/;
/** A title before the words of its line. */
const LABEL = /^[^,;:\t"]*\p{L}[*_\s]*:\s(?=.*[,;])/u;
const EMOJI_NAME = /<a?:\w+:\d+>|:\w+:/g;
/** Numbers, bullets and slashes that stand between the words of one line. */
const BETWEEN = /\s(?:\d+[.)]|[/•·])\s/g;
const ENTRY = /[^\S\t]*"[^"]*"\s*(?=[,;]|$)|[^,;\t|，、；،]+/g;
/** The last two of a written list, such as "owl and fox" in "cat, dog, owl and fox". */
const JOINED = /\s(?:and|et|e)\s/;
const LIST_MARK = /^(?:\[[x ]\]|[^\p{L}\p{N}]|\d+\s*[.):–-](?![\d-])(?!(?<=-)\S)|[a-z]\)|[a-z]\.\s)+/iu;
/** The lookbehind has a long run of signs tried once, and not from each of them. */
const TRAILING = /(?<![^\p{L}\p{M}\p{N}+#])[^\p{L}\p{M}\p{N}+#]+$/u;
/** A remark in brackets, which nobody could guess. */
const REMARK = /(?<=[\p{L}\p{N}])\s*\([^()]*\)/gu;
const BARE_NUMBER = /^\d+\s+(?=\S)/;

interface Entry {
  readonly word: string;
  readonly line: number;
}

function wordsOn(line: string): string[] {
  const text = line.replace(EMOJI_NAME, "").replace(REMARK, "");
  const found = HEADING.test(text.trimStart())
    ? []
    : (text.replace(LABEL, "").replace(BETWEEN, ",").match(ENTRY) ?? []);
  return found
    .map((entry) =>
      tidied(entry.replace(/[,;|，、；،"]/g, " "))
        .replace(LIST_MARK, "")
        .replace(TRAILING, ""),
    )
    .filter((word) => word !== "");
}

function entriesOf(text: string): Entry[] {
  const entries = unfenced(text)
    .split("\n")
    .flatMap((line, index) => wordsOn(line).map((word) => ({ word, line: index + 1 })));
  // One "101 Dalmatians" keeps its number.
  const isNumbered = entries.filter(({ word }) => BARE_NUMBER.test(word)).length > entries.length / 2;
  return isNumbered
    ? entries.map(({ word, line }) => ({ word: word.replace(BARE_NUMBER, ""), line }))
    : entries;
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
    // "Salt and pepper" may be meant as one, so it stays, and the host is told.
    const isJoined = ({ word, line }: Entry, index: number): boolean =>
      JOINED.test(word) && entries[index - 1]?.line === line && entries[index + 1]?.line !== line;
    const warnings = [
      ...problemsAt(
        "no-letters",
        entries.filter((entry) => !hasLetters(entry)),
      ),
      ...problemsAt("two-in-one", entries.filter(isJoined)),
    ];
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

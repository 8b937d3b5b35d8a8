import { startMatch } from "moulin/game/testing";
import { describe, expect, test } from "vitest";
import game from "../../../games/tapestry/game.ts";
import { keyOf } from "../../../games/tapestry/rules/guesses.ts";
import { tagOf, WORDS } from "../../../games/tapestry/rules/offer.ts";
import { wordList } from "../../../games/tapestry/rules/word-list.ts";

describe.each(Object.entries(WORDS))("the words in %s", (language, words) => {
  test("are at least 400, all different, and fit to be a host's list", () => {
    expect(words.length).toBeGreaterThanOrEqual(400);
    expect([new Set(words.map(keyOf)).size, new Set(words.map(tagOf)).size]).toEqual([
      words.length,
      words.length,
    ]);
    expect(wordList.check(words.join("\n")).cleanText).toBe(`${words.join("\n")}\n`);
  });

  test("are the ones offered when the host chooses that language", () => {
    const { choices } = startMatch(game, { options: { language } }).state;
    expect(choices.filter((word) => words.includes(word))).toHaveLength(3);
  });
});

describe("a host's list", () => {
  test.each([
    ["lines", "dragon\nhot-air balloon\ncrème brûlée"],
    ["commas", "dragon,hot-air balloon , crème brûlée,"],
    ["lines and commas, with a repeat", "dragon, dragon,\n\n\nhot-air balloon;\tcrème brûlée.\n"],
    ["bullets under a title", "Our words:\n- dragon\n• hot-air balloon\n* crème brûlée\n"],
    ["numbers", "# Party\n1. dragon\n2) hot-air balloon\n3 - crème brûlée\n"],
    ["a spreadsheet's quotes", 'sep=;\n"dragon";;\n"hot-air balloon";"crème brûlée";\n;;\n'],
    ["a title on the same line", "Things: dragon, hot-air balloon, crème brûlée"],
    ["numbers on one line", "1. dragon 2. hot-air balloon 3. crème brûlée"],
    ["bare numbers", "1 dragon\n2 hot-air balloon\n3 crème brûlée"],
    ["other marks", "1- dragon\nb) hot-air balloon\n- [x] crème brûlée"],
    ["slashes and bullets", "dragon / hot-air balloon • crème brûlée"],
    ["remarks and emoji", "dragon (big, green)\n1: hot-air balloon\ncrème brûlée :yum:"],
    ["JSON", '["dragon", "hot-air balloon", "crème brûlée"]'],
    ["a code block", "```\ndragon\nhot-air\u00a0 balloon\ncre\u0300me brûlée\n```"],
  ])("may be written as %s", (_form, text) => {
    expect(wordList.check(text)).toMatchObject({
      cleanText: "dragon\nhot-air balloon\ncrème brûlée\n",
      facts: { words: 3 },
    });
  });

  test.each([
    ["too-few-words", undefined, "cat\nCat\ndog\n"],
    ["word-too-long", 2, "cat\ndog cow hen pig owl fox ant\n"],
    ["too-many-words", undefined, Array.from({ length: 2001 }, (_, index) => `w${index}`).join()],
  ])("is refused as %s", (code, line, text) => {
    const { problems } = wordList.check(text);
    expect(problems.map((problem) => [problem.code, problem.line])).toEqual([[code, line]]);
  });

  test("keeps the numbers and signs that belong to a word", () => {
    const text = "2.5D\n101 Dalmatians\n3-point line\nC++\nThe Cat in the Red Hat\n";
    expect(wordList.check(text).cleanText).toBe(text);
  });

  test("names a last entry that may be two", () => {
    expect(wordList.check("cat, dog, owl and fox").warnings).toEqual([
      { code: "two-in-one", values: ["owl and fox"], line: 1 },
    ]);
  });

  test("names an entry that it leaves out", () => {
    expect(wordList.check("cat\n42\ndog\ncow").warnings).toEqual([
      { code: "no-letters", values: ["42"], line: 2 },
    ]);
  });
});
